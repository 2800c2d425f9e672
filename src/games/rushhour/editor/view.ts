import { contains, type Point, type Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { t } from '../../../text/language';
import { shortened } from '../../../text/width';
import type { ColourMode } from '../../../video/look';
import { BLACK, BLUE, GREY, LIGHT_GREEN, LIGHT_RED, RED, WHITE, mixed, type Colour } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt, middleOfCell } from '../../../video/dots';
import { Frame, STANDARD_SIZE, type Style } from '../../../video/frame';
import { BELOW_STATUS, areaBelowStatus } from '../../view';
import { townArt } from '../view/art';
import { cameraOn, type Camera } from '../view/camera';
import { MAP_SIZE } from '../rules/level';
import { drawCursor } from '../view/lights';
import { crossingsOf, piecesOf, type Flaw } from '../rules/streets';
import { drawMonoTown, paintTown } from '../view/town';

const WHOLE_MAP: Rect = { x: 0, y: 0, width: 2 * MAP_SIZE.width, height: 2 * MAP_SIZE.height };

export interface MapEditorState {
  rows: string[];
  cursor: Point;
  isPenDown: boolean;
  flaws: Flaw[];
}

function statusOf({ cursor, isPenDown, flaws }: MapEditorState): [text: string, colour: Colour] {
  const flaw = flaws.find(({ x, y }) => x === cursor.x && y === cursor.y) ?? flaws[0];
  if (isPenDown) return [t('The pen is down: move to draw, and lift it with Space.'), GREY];
  return flaw ? [flaw.message, LIGHT_RED] : [t('The map is sound.'), LIGHT_GREEN];
}

function cameraFor(frame: Frame): Camera {
  return cameraOn(frame.canvasFor(areaBelowStatus(frame)), WHOLE_MAP);
}

/** Shows a map as the town that it will be, with its crossings' numbers and its flaws. */
export class MapEditorView {
  private readonly art = townArt(1, 2);
  private camera = cameraFor(new Frame(STANDARD_SIZE.width, STANDARD_SIZE.height));

  blockAt(clicked: Point): Point {
    const cell = this.camera.cellAt(middleOfCell(BELOW_STATUS, clicked));
    return {
      x: clamp(Math.floor(cell.x / 2), 0, MAP_SIZE.width - 1),
      y: clamp(Math.floor(cell.y / 2), 0, MAP_SIZE.height - 1),
    };
  }

  draw(frame: Frame, state: MapEditorState, colours: ColourMode): void {
    const { rows, cursor, flaws } = state;
    const area = areaBelowStatus(frame);
    const camera = cameraFor(frame);
    paintTown(rows, camera, this.art, colours);
    this.camera = camera;
    this.shadeOutside(colours);
    drawCursor(camera.canvas, camera, cursor, Number(state.isPenDown), -2, colours);
    frame.addLayer(camera.canvas, area.x, area.y);
    if (colours === 'mono') drawMonoTown(frame, area, rows, camera, 2);
    const mark = (at: Point, text: string, style: Style): void => {
      const { x, y } = camera.dotOf({ x: 2 * at.x + 1, y: 2 * at.y + 1 });
      frame.centred(area.y + lineAt(y - 1), text, style, x);
    };
    crossingsOf(rows).forEach((at, number) => mark(at, `#${number}`, { fg: BLACK, bg: LIGHT_GREEN }));
    if (piecesOf(rows).length) for (const flaw of flaws) mark(flaw, '!!', { fg: WHITE, bg: RED });
    const [text, fg] = statusOf(state);
    // In a low window this lies on the map's last row, so it moves up when the cursor goes there.
    const isInTheWay = camera.dotOf({ x: 0, y: 2 * cursor.y + 2 }).y > DOTS_PER_LINE * (area.height - 1);
    frame.text(0, isInTheWay ? 1 : frame.height - 2, ` ${shortened(text, frame.width - 2)} `, { fg, bg: BLACK });
  }

  /** A large window shows more than the map, where nothing can be drawn. */
  private shadeOutside(colours: ColourMode): void {
    const near = this.camera.dotOf(WHOLE_MAP);
    const far = this.camera.dotOf({ x: WHOLE_MAP.width, y: WHOLE_MAP.height });
    const inside = { ...near, width: far.x - near.x, height: far.y - near.y };
    this.camera.canvas.recolour((colour, place) => {
      if (contains(inside, place)) return colour;
      return colours === 'rgb' ? mixed(colour, BLACK, 0.6) : BLUE;
    });
  }
}
