import type { Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { t } from '../../../text/language';
import { shortened, textWidth } from '../../../text/width';
import { BLACK, GREY, LIGHT_GREEN } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame, Style } from '../../../video/frame';
import type { Look } from '../../../video/look';
import type { Roster } from '../../view';
import type { RushState } from '../rules/state';
import { cursorColour } from './lights';
import type { Projection } from './projection';

/** A colour card has no bright backgrounds, so there the letters take the cursor's colour. */
function playerStyle(seat: number, { kind, colours }: Look): Style {
  const colour = cursorColour(seat, colours);
  return kind === 'text' && colours !== 'mono' ? { fg: colour, bg: BLACK } : { fg: BLACK, bg: colour };
}

/** Names the players, the robots and the wardens, beside the crossings that they are at. */
export function drawTags(frame: Frame, area: Rect, camera: Projection, state: RushState, roster?: Roster): void {
  const { robots, wardens, traffic } = state;
  const helpers = [
    ...robots.map((at) => ({ at, tag: t('Autopilot'), fg: GREY })),
    ...wardens.map((at) => ({ at, tag: t('Warden'), fg: LIGHT_GREEN })),
  ];
  for (const { at, tag, fg } of helpers) {
    const { x, y, width, height } = camera.blockRect(traffic.network.crossings[at]);
    const left = Math.min(x + width + (camera.isRoomy ? 3 : 1), area.width - tag.length);
    frame.text(area.x + left, area.y + Math.min(y + height + 1, area.height - 1), tag, { fg, bg: BLACK });
  }
  drawPlayerTags(frame, area, camera, state, roster);
}

/** Each seat has a corner of its cursor, in reading order. */
export function drawPlayerTags(frame: Frame, area: Rect, camera: Projection, state: RushState, roster?: Roster): void {
  const { cursors, traffic } = state;
  const { cursorReach: reach, cellSize } = camera;
  cursors.forEach((at, seat) => {
    const isOwn = cursors.length === 1 || seat === roster?.seat;
    const name = isOwn ? t('You') : shortened(roster?.names[seat] ?? `P${seat + 1}`, 10);
    const { x, y } = camera.cornerOf(traffic.network.crossings[at]);
    const column = seat % 2 ? x + 2 * cellSize.width + reach.width : x - reach.width - name.length;
    const line = lineAt(seat < 2 ? y - reach.height : y + 2 * cellSize.height + reach.height - 1);
    const left = clamp(Math.round(column), 0, area.width - textWidth(name));
    frame.text(area.x + left, area.y + clamp(line, 0, area.height - 1), name, playerStyle(seat, frame.look));
  });
}
