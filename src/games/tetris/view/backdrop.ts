import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { GREY } from '../../../video/colour';
import { Frame } from '../../../video/frame';
import { drawStars, paintGradient } from '../../../video/paint';
import { MOON, NIGHT, SKYLINE } from './art';

export function paintNight(canvas: Canvas, colours: ColourMode): void {
  const { width, height } = canvas;
  const rows = 18 * Math.max(1, Math.round(height / 44));
  const skyline = { y: height - rows, width: (48 * rows) / 18, height: rows };
  const moon = rows / 3;
  paintGradient(canvas, NIGHT.top, NIGHT.horizon, colours);
  canvas.draw(MOON, { x: width - 1.5 * moon, y: moon >> 1, width: moon, height: moon }, colours);
  for (let x = -6; x < width; x += skyline.width) canvas.draw(SKYLINE, { ...skyline, x }, colours);
}

/** The night over the domes, for all of a window but its key bar. */
export function backdropFrame({ width, height, look }: Frame): Frame {
  const frame = new Frame(width, height - 1, look);
  const area = { x: 0, y: 0, width, height: height - 1 };
  const canvas = frame.canvasFor(area);
  paintNight(canvas, look.colours);
  frame.addLayer(canvas, 0, 0);
  drawStars(frame, { ...area, height: height >> 1 }, canvas, { count: (width * height) >> 6, fg: GREY });
  return frame;
}
