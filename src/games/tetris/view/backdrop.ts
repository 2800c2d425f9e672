import type { Size } from '../../../core/geometry';
import type { ColourMode } from '../../../video/adapters';
import { canvasFor, type Canvas } from '../../../video/canvas';
import { GREY } from '../../../video/colour';
import { Frame } from '../../../video/frame';
import { drawStars, paintGradient } from '../../../video/paint';
import { MOON, NIGHT, SKYLINE } from './art';

export function paintNight(canvas: Canvas, colours: ColourMode): void {
  const { width, height } = canvas;
  const rows = 18 * Math.max(1, Math.round(height / 44));
  const skyline = SKYLINE.sprite((96 * rows) / 18, rows, colours);
  const moonRows = rows / 3;
  paintGradient(canvas, NIGHT.top, NIGHT.horizon, colours);
  canvas.sprite(MOON.sprite(2 * moonRows, moonRows, colours), width - 3 * moonRows, moonRows >> 1);
  for (let x = -12; x < width; x += skyline.width) canvas.sprite(skyline, x, height - rows);
}

/** The night over the domes, for all of a window but its key bar. */
export function backdropFrame({ width, height }: Size, colours: ColourMode): Frame {
  const frame = new Frame(width, height - 1);
  const area = { x: 0, y: 0, width, height: height - 1 };
  const canvas = canvasFor(area);
  paintNight(canvas, colours);
  canvas.drawOn(frame, 0, 0);
  drawStars(frame, { ...area, height: height >> 1 }, { count: (width * height) >> 6, fg: GREY });
  return frame;
}
