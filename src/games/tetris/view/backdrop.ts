import type { Canvas } from '../../../video/canvas';
import { GREY } from '../../../video/colour';
import { Frame } from '../../../video/frame';
import type { ColourMode } from '../../../video/look';
import { drawStars } from '../../../video/paint';
import type { Place, Stage } from './journey';
import { paintStrait, paintTown } from './scenery/land';
import { PALETTES } from './scenery/palettes';
import { paintSky } from './scenery/sky';

const STARRY: Stage[] = ['night', 'festival'];

export function paintScene(canvas: Canvas, colours: ColourMode, place: Place, stage: Stage): void {
  const scale = Math.max(1, Math.round(canvas.height / 44));
  const easel = { canvas, colours, scale, palette: PALETTES[place][stage] };
  paintSky(easel, place, stage);
  if (place === 'town') paintTown(easel, stage);
  else paintStrait(easel, stage);
}

/** A scene for all of a window but its key bar. */
export function backdropFrame({ width, height, look }: Frame, place: Place, stage: Stage): Frame {
  const frame = new Frame(width, height - 1, look);
  const area = { x: 0, y: 0, width, height: height - 1 };
  const canvas = frame.canvasFor(area);
  paintScene(canvas, look.colours, place, stage);
  frame.addLayer(canvas, 0, 0);
  const stars = { count: (width * height) >> 6, fg: GREY };
  if (STARRY.includes(stage)) drawStars(frame, { ...area, height: Math.floor(0.4 * height) }, canvas, stars);
  return frame;
}
