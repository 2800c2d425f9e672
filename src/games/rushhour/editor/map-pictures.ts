import { contains, type Point, type Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import { attribute } from '../../../video/attributes';
import { BLACK, BLUE, mixed } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { Pane } from '../../../video/pane';
import { areaBelowStatus } from '../../view';
import { MAP_SIZE, type Level, type Town } from '../rules/level';
import { townArt, type TownArt } from '../view/art';
import { cameraOn } from '../view/camera';
import { drawCursor } from '../view/lights';
import type { Projection } from '../view/projection';
import { textCameraOn } from '../view/text/camera';
import { drawFrame } from '../view/text/cursor';
import { drawTown } from '../view/text/town';
import { textTownArt, type TextTownArt } from '../view/text/town-art';
import { paintTown } from '../view/town';
import type { Plan } from '../view/ways/plan';

export const WHOLE_MAP: Rect = { x: 0, y: 0, width: 2 * MAP_SIZE.width, height: 2 * MAP_SIZE.height };

const blockArt = new Memo<TownArt>();
const textArt = new Memo<TextTownArt>();
/** A large window shows more than the map, where nothing can be drawn. */
const OUTSIDE = attribute(BLUE, BLACK);

/** What level.txt says of a level's picture. */
export type Looks = Pick<Level, 'name' | 'palette' | 'backItem' | 'gfx'>;

export interface Sketch extends Pick<Town, 'scenery'> {
  looks: Looks;
  plan: Plan;
  rows: string[];
  cursor: Point;
  isPenDown: boolean;
}

export function drawBlockMap(frame: Frame, { rows, cursor, isPenDown, looks, scenery, plan }: Sketch): Projection {
  const { palette, backItem } = looks;
  const art = blockArt.get([palette, backItem, scenery], () => townArt(palette, backItem, scenery));
  const { colours } = frame.look;
  const area = areaBelowStatus(frame);
  const camera = cameraOn(frame.canvasFor(area), WHOLE_MAP);
  const inside = { ...camera.corner, width: camera.cell * WHOLE_MAP.width, height: camera.cell * WHOLE_MAP.height };
  paintTown(rows, camera, art, colours, plan);
  camera.canvas.recolour((colour, place) => {
    if (contains(inside, place)) return colour;
    return colours === 'rgb' ? mixed(colour, BLACK, 0.6) : BLUE;
  });
  drawCursor(camera.canvas, camera, cursor, Number(isPenDown), { width: 2, height: 2 }, colours);
  frame.addLayer(camera.canvas, area.x, area.y);
  return camera;
}

export function drawTextMap(frame: Frame, { rows, cursor, isPenDown, looks, scenery, plan }: Sketch): Projection {
  const { palette, backItem } = looks;
  const art = textArt.get([palette, backItem, scenery], () => textTownArt(palette, backItem, scenery));
  const area = areaBelowStatus(frame);
  const pane = new Pane(frame, area);
  const camera = textCameraOn(area, WHOLE_MAP);
  const inside = camera.rectOf(WHOLE_MAP);
  drawTown(pane, camera, rows, art, plan);
  for (let y = 0; y < pane.height; y++)
    for (let x = 0; x < pane.width; x++) if (!contains(inside, { x, y })) pane.put(x, y, '/', OUTSIDE);
  drawFrame(pane, camera.blockRect(cursor), Number(isPenDown));
  return camera;
}
