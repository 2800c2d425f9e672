#strict 2

// x and y are hundredths of a pixel, counted from the layer's ox and oy.
func ScriptAlgoChamber(int x, int y, int width, int height)
{
  return Distance(0, 0, x / width, y / height) < 100;
}
