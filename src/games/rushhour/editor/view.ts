import type { Point, Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import { clamp } from '../../../core/numbers';
import { phrase, t, translated } from '../../../text/language';
import { shortened } from '../../../text/width';
import { BLACK, GREY, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt, middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE, type Frame, type Style } from '../../../video/frame';
import { BELOW_STATUS, areaBelowStatus } from '../../view';
import { MAP_SIZE, type Town } from '../rules/level';
import { LIFT_BRIDGE, signAt, switchesOf, townOf } from '../rules/signs';
import { piecesOf } from '../rules/streets';
import type { Projection } from '../view/projection';
import { textCameraOn } from '../view/text/camera';
import type { Plan } from '../view/ways/plan';
import { WHOLE_MAP, drawBlockMap, drawTextMap, type Sketch } from './map-pictures';
import type { PixelMap } from './pixels/map';
import { networkOf, planOf } from './plan';
import type { MapEditorState } from './state';

const SCENERY_NAMES: Record<NonNullable<Town['scenery']>, string> = {
  village: phrase('village|#scenery'),
  park: phrase('park|#scenery'),
  autumn: phrase('autumn|#scenery'),
  winter: phrase('winter|#scenery'),
  beach: phrase('beach|#scenery'),
  industry: phrase('industry|#scenery'),
  downtown: phrase('downtown|#scenery'),
  night: phrase('night|#scenery'),
};

function sceneryLabel(scenery: Town['scenery']): string {
  return t('Scenery (S): {name}', { name: scenery ? translated(SCENERY_NAMES[scenery]) : t('none|#scenery') });
}

function statusOf({ cursor, isPenDown, flaws }: MapEditorState): [text: string, colour: Colour] {
  const flaw = flaws.find(({ x, y }) => x === cursor.x && y === cursor.y) ?? flaws[0];
  if (isPenDown) return [t('The pen is down: move to draw, and lift it with Space.'), GREY];
  return flaw ? [flaw.message, LIGHT_RED] : [t('The map is sound.'), LIGHT_GREEN];
}

/** Shows a map as the town that it will be, with its signs, its crossings' numbers and its flaws. */
export class MapEditorView {
  window = areaBelowStatus(STANDARD_SIZE);
  private camera: Projection = textCameraOn(areaBelowStatus(STANDARD_SIZE), WHOLE_MAP);

  private readonly plan = new Memo<Plan>();
  private pixelMap?: PixelMap;

  blockAt(clicked: Point): Point {
    const cell = this.camera.cellAt(middleOfCell(BELOW_STATUS, clicked));
    return {
      x: clamp(Math.floor(cell.x / 2), 0, MAP_SIZE.width - 1),
      y: clamp(Math.floor(cell.y / 2), 0, MAP_SIZE.height - 1),
    };
  }

  /** Of some blocks, from the frame's corner. */
  dotsOf({ x, y, width, height }: Rect): Rect {
    const dots = this.camera.dotsOf({ x: 2 * x, y: 2 * y, width: 2 * width, height: 2 * height });
    return { ...dots, y: dots.y + DOTS_PER_LINE * this.window.y };
  }

  draw(frame: Frame, state: MapEditorState): void {
    const { rows, cursor, flaws } = state;
    const town = townOf(rows);

    const area = areaBelowStatus(frame);
    const camera = this.drawMap(frame, state, town);
    this.camera = camera;
    this.window = area;
    const mark = (at: Point, text: string, style: Style): void => {
      const { x, y } = camera.dotOf({ x: 2 * at.x + 1, y: 2 * at.y + 1 });
      frame.centred(area.y + lineAt(y - 1), text, style, Math.round(x));
    };
    const unnumbered = town.signs?.filter(({ sign }) => sign !== LIFT_BRIDGE) ?? [];
    for (const at of unnumbered) mark(at, `(${at.sign})`, { fg: BLACK, bg: YELLOW });
    switchesOf(town).forEach((at, number) =>
      mark(at, `${signAt(town, at) || '+'}${number}`, { fg: BLACK, bg: LIGHT_GREEN }),
    );
    if (piecesOf(town.map).length)
      for (const flaw of flaws) mark(flaw, `!${signAt(town, flaw)}!`, { fg: WHITE, bg: RED });
    const [text, fg] = statusOf(state);
    // In a low window this lies on the map's last row, so it moves up when the cursor goes there.
    const isInTheWay = camera.dotOf({ x: 0, y: 2 * cursor.y + 2 }).y > DOTS_PER_LINE * (area.height - 1);
    const line = isInTheWay ? 1 : frame.height - 2;
    const status = ` ${shortened(text, frame.width - 2)} `;
    const scenery = ` ${cursor.x + 1},${cursor.y + 1}  ${sceneryLabel(state.scenery)} `;
    const left = frame.width - scenery.length;
    frame.text(0, line, status, { fg, bg: BLACK });
    if (status.length <= left) frame.text(left, line, scenery, { fg: GREY, bg: BLACK });
  }

  private drawMap(frame: Frame, state: MapEditorState, town: Town): Projection {
    if (frame.look.kind === 'text') return drawTextMap(frame, this.sketchOf(state, town));
    if (frame.look.kind === 'blocks') return drawBlockMap(frame, this.sketchOf(state, town));
    this.pixelMap ??= new (require('./pixels/map') as typeof import('./pixels/map')).PixelMap();
    return this.pixelMap.draw(frame, state);
  }

  private sketchOf(state: MapEditorState, town: Town): Sketch {
    const plan = this.plan.get([state.rows], () => planOf(town, networkOf(state.rows)));
    return { ...state, rows: town.map, plan };
  }
}
