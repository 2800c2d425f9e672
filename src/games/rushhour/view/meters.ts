import type { Point, Rect } from '../../../core/geometry';
import { clamp, sum } from '../../../core/numbers';
import { t } from '../../../text/language';
import { BLACK, BROWN, GREY, LIGHT_RED, RED, WHITE, type Colour } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import { BLINK, type Frame } from '../../../video/frame';
import { dangerColour } from '../../../video/status';
import type { Projection } from './projection';
import { DOWN, LEFT, RIGHT, UP, beside, reverse } from '../rules/level';
import { pointOf, type Lane } from '../rules/network';
import { MOST_AT_ENTRY, MOST_IN_ALL, WARNING_AT_ENTRY, type RushState } from '../rules/rules';
import type { Traffic } from '../rules/traffic';

/** How near the town is to a jam, from 0 to 1, by whichever of the two limits is nearer. */
export function jamShare({ waiting }: Traffic): number {
  return Math.max(Math.max(...waiting) / (MOST_AT_ENTRY + 1), sum(waiting) / (MOST_IN_ALL + 1));
}

/** The first cell of an entry's street that is on the canvas, and how many of its cells lie before that. */
function firstInView(camera: Projection, { cells, firstHeading }: Lane): { at: Point; hidden: number } {
  const hidden = Math.max(
    0,
    cells.findIndex((cell) => camera.shows(pointOf(cell))),
  );
  let at = pointOf(cells[hidden]);
  while (camera.shows(beside(at, reverse(firstHeading)))) at = beside(at, reverse(firstHeading));
  return { at, hidden };
}

/** Where a meter of this length stands: at the edge of the area, on the kerb to the drivers' right. */
function meterCorner(area: Rect, camera: Projection, at: Point, heading: number, length: number): Point {
  const near = camera.dotOf(at);
  const far = camera.dotOf({ x: at.x + 1, y: at.y + 1 });
  const corners: Record<number, Point> = {
    [RIGHT]: { x: 0, y: lineAt(far.y + 1) },
    [LEFT]: { x: area.width - length, y: lineAt(near.y) - 1 },
    [UP]: { x: far.x + 1, y: area.height - 1 },
    [DOWN]: { x: near.x - length - 1, y: 0 },
  };
  const { x, y } = corners[heading];
  return { x: area.x + clamp(x, 0, area.width - length), y: area.y + clamp(y, 0, area.height - 1) };
}

/** A bar that fills behind its own name. */
function drawMeter(
  frame: Frame,
  x: number,
  y: number,
  length: number,
  share: number,
  colour: Colour,
  name: string,
): void {
  const label = name.padStart((length + name.length) / 2).padEnd(length);
  const filled = Math.min(length, Math.ceil(share * length));
  frame.text(x, y, label, { fg: GREY, bg: BLACK });
  // A card may turn the red dark.
  const fg = colour === LIGHT_RED && frame.look.kind === 'text' ? WHITE : BLACK;
  frame.text(x, y, label.slice(0, filled), { fg, bg: colour });
}

/** At each entry, a meter for the cars that stand in line out of sight. When it is full, that is the jam. */
export function drawMeters(
  frame: Frame,
  area: Rect,
  camera: Projection,
  { traffic, rushEntry, phase }: RushState,
): void {
  const { network, waiting, cars } = traffic;
  const length = camera.cellSize.width < 4 ? 5 : 9;
  network.entries.forEach((laneNumber, entry) => {
    const lane = network.lanes[laneNumber];
    const { at, hidden } = firstInView(camera, lane);
    const hiddenCells = lane.cells.slice(0, hidden);
    const standing = cars.filter(({ route, waited }) => waited && hiddenCells.includes(route[0])).length;
    const share = (standing + waiting[entry]) / (hidden + MOST_AT_ENTRY + 1);
    const isRush = entry === rushEntry && phase !== 'ready';
    const { x, y } = meterCorner(area, camera, at, lane.firstHeading, length + 1);
    const isAlarm = waiting[entry] >= WARNING_AT_ENTRY;
    const name = isAlarm ? `${Math.min(waiting[entry], MOST_AT_ENTRY + 1)}/${MOST_AT_ENTRY + 1}` : t('queue');
    const arrow = '→↑←↓'[lane.firstHeading];
    frame.text(x, y, isAlarm ? '!' : arrow, isAlarm ? { fg: WHITE, bg: RED, flags: BLINK } : { fg: WHITE, bg: BLACK });
    drawMeter(frame, x + 1, y, length, share, isAlarm ? LIGHT_RED : dangerColour(share), name);
    const labelLine = y + (lane.firstHeading === RIGHT || lane.firstHeading === DOWN ? 1 : -1);
    if (isRush) frame.text(x, labelLine, arrow + (length < 9 ? t('RUSH!') : t('RUSH HOUR')), { fg: BLACK, bg: BROWN });
  });
}
