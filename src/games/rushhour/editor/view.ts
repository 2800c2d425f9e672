import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { t } from '../../../text/language';
import { shortened } from '../../../text/width';
import { BLACK, GREY, LIGHT_GREEN, LIGHT_RED, RED, WHITE, type Colour } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt, middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE, type Frame, type Style } from '../../../video/frame';
import { BELOW_STATUS, areaBelowStatus } from '../../view';
import { MAP_SIZE } from '../rules/level';
import { crossingsOf, piecesOf, type Flaw } from '../rules/streets';
import type { Projection } from '../view/projection';
import { textCameraOn } from '../view/text/camera';
import { WHOLE_MAP, drawBlockMap, drawTextMap, type Sketch } from './map-pictures';

export interface MapEditorState extends Sketch {
  flaws: Flaw[];
}

function statusOf({ cursor, isPenDown, flaws }: MapEditorState): [text: string, colour: Colour] {
  const flaw = flaws.find(({ x, y }) => x === cursor.x && y === cursor.y) ?? flaws[0];
  if (isPenDown) return [t('The pen is down: move to draw, and lift it with Space.'), GREY];
  return flaw ? [flaw.message, LIGHT_RED] : [t('The map is sound.'), LIGHT_GREEN];
}

/** Shows a map as the town that it will be, with its crossings' numbers and its flaws. */
export class MapEditorView {
  private camera: Projection = textCameraOn(areaBelowStatus(STANDARD_SIZE), WHOLE_MAP);

  blockAt(clicked: Point): Point {
    const cell = this.camera.cellAt(middleOfCell(BELOW_STATUS, clicked));
    return {
      x: clamp(Math.floor(cell.x / 2), 0, MAP_SIZE.width - 1),
      y: clamp(Math.floor(cell.y / 2), 0, MAP_SIZE.height - 1),
    };
  }

  draw(frame: Frame, state: MapEditorState): void {
    const { rows, cursor, flaws } = state;
    const area = areaBelowStatus(frame);
    const camera = frame.look.kind === 'text' ? drawTextMap(frame, state) : drawBlockMap(frame, state);
    this.camera = camera;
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
}
