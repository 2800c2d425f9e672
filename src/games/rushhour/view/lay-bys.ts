import type { Point, Rect, Size } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import { t } from '../../../text/language';
import { attribute, type Attribute } from '../../../video/attributes';
import { BLACK, BLUE, BROWN, DARK_GREY, GREY, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import { isLit, type Look } from '../../../video/look';
import type { Pane } from '../../../video/pane';
import { TextArt } from '../../../video/text-art';
import { comingRush } from '../rules/arrivals';
import { DOWN, LEFT, RIGHT, UP } from '../rules/level';
import { pointOf, type Lane } from '../rules/network';
import { MOST_AT_ENTRY, TICKS_PER_SECOND } from '../rules/rules';
import type { RushState } from '../rules/state';
import { isAlarmLit, isJamming } from './alarm';
import { ALARM, ALARM_BETWEEN_BEATS, drawLabel } from './notices/label';
import type { Projection } from './projection';
import { PARKED_LENGTH, drawParkedCar } from './tiny-cars';

const CARS_IN_A_ROW = 3;
const ROWS = MOST_AT_ENTRY / CARS_IN_A_ROW;

const PAINTS = [attribute(WHITE, BLACK), attribute(GREY, BLACK)];
const ALARMED_PAINTS = [attribute(LIGHT_RED, BLACK), attribute(YELLOW, BLACK, 'normal')];
const FREE_PLACE = attribute(DARK_GREY, BLACK);
const PAVING: Attribute = { ...FREE_PLACE, colour: { fg: GREY, bg: DARK_GREY } };
const QUEUE = attribute(WHITE, BLUE, 'inverse');
const RUSH = attribute(WHITE, BROWN, 'inverse');
const COMING_RUSH = attribute(YELLOW, BLACK);

const SMALL_CAR = new TextArt({ b: PAINTS[0] }, ['■▬', 'bb', '█o']);
const LARGE_CAR = new TextArt({ b: PAINTS[0] }, ['▄◘▄ ', 'bbb ', 'o█o ']);

/** Beyond the kerb to the drivers' right, where their street comes into the map or into view. */
function layByRect(pane: Pane, camera: Projection, { cells, firstHeading }: Lane, { width, height }: Size): Rect {
  const first = pointOf(cells[0]);
  const near = camera.dotOf(first);
  const far = camera.dotOf({ x: first.x + 1, y: first.y + 1 });
  const corners: Record<number, Point> = {
    [RIGHT]: { x: near.x, y: lineAt(far.y) + 1 },
    [LEFT]: { x: far.x - width, y: lineAt(near.y) - 1 - height },
    [UP]: { x: far.x + 1, y: lineAt(far.y) - height },
    [DOWN]: { x: near.x - 1 - width, y: lineAt(near.y) },
  };
  const { x, y } = corners[firstHeading];
  return { x: clamp(x, 0, pane.width - width), y: clamp(y, 0, pane.height - height), width, height };
}

/** A lay-by fills from the corner that is nearest to the start of the street. */
function placesIn(rect: Rect, heading: number, carLength: number): Point[] {
  return range(0, MOST_AT_ENTRY - 1).map((place) => {
    const column = place % CARS_IN_A_ROW;
    const row = Math.floor(place / CARS_IN_A_ROW);
    return {
      x: rect.x + carLength * (heading < LEFT ? column : CARS_IN_A_ROW - 1 - column),
      y: rect.y + (heading === RIGHT || heading === DOWN ? row : ROWS - 1 - row),
    };
  });
}

function drawTextPlaces(
  pane: Pane,
  rect: Rect,
  heading: number,
  car: TextArt,
  waiting: number,
  isAlarm: boolean,
): void {
  const paints = isAlarm ? ALARMED_PAINTS : PAINTS;
  pane.fill(' ', FREE_PLACE, rect);
  placesIn(rect, heading, car.width).forEach(({ x, y }, place) => {
    // The middle row is set off, so that no roof touches the car above it.
    const indent = (y - rect.y) % 2 && car === LARGE_CAR ? 2 : 0;
    if (place < waiting) pane.draw(car, x + indent, y, paints[place % paints.length]);
    else pane.put(x + indent + 1, y, '·', FREE_PLACE);
  });
}

function drawPavedPlaces(pane: Pane, rect: Rect, heading: number, waiting: number): void {
  pane.fill(' ', PAVING, rect);
  placesIn(rect, heading, PARKED_LENGTH).forEach(({ x, y }, place) => {
    if (place < waiting) drawParkedCar(pane, { x, y }, place);
    else pane.text(x, y, '└─┘', PAVING);
  });
}

type Sign = [text: string, style: Attribute];

function signsAt(entry: number, state: RushState, look: Look, isRoomy: boolean): Sign[] {
  const signs = rushSignsAt(entry, state, look, isRoomy);
  const count = state.traffic.waiting[entry];
  const isAlarm = isJamming(state.traffic, entry);
  const alarm = isAlarmLit(state, look) ? ALARM : ALARM_BETWEEN_BEATS;
  return count ? [[t('Queue {count}', { count }), isAlarm ? alarm : QUEUE], ...signs] : signs;
}

export function isRushAt(entry: number, state: RushState): boolean {
  return entry === state.rushEntry && state.phase !== 'ready';
}

/** The seconds until the rush comes to this entry, if it is announced, and whether its sign is lit. */
export function countdownAt(
  entry: number,
  state: RushState,
  look: Look,
): { seconds: number; isLit: boolean } | undefined {
  const coming = comingRush(state);
  if (coming?.entry !== entry || state.phase === 'jammed') return undefined;
  return {
    seconds: Math.ceil(coming.ticks / TICKS_PER_SECOND),
    isLit: isLit(look, coming.ticks, TICKS_PER_SECOND / 2),
  };
}

function rushSignsAt(entry: number, state: RushState, look: Look, isRoomy: boolean): Sign[] {
  const signs: Sign[] = [];
  const coming = countdownAt(entry, state, look);
  if (isRushAt(entry, state)) signs.push([isRoomy ? t('RUSH HOUR') : t('RUSH'), RUSH]);
  if (coming) {
    const countdown = t('RUSH in {seconds}', { seconds: coming.seconds });
    signs.push([countdown, coming.isLit ? RUSH : COMING_RUSH]);
  }
  return signs;
}

function textCarFor({ isRoomy }: Projection): TextArt {
  return isRoomy ? LARGE_CAR : SMALL_CAR;
}

function sizeOf({ look }: Pane, camera: Projection): Size {
  if (look.kind === 'blocks') return { width: CARS_IN_A_ROW * PARKED_LENGTH, height: ROWS };
  return { width: CARS_IN_A_ROW * textCarFor(camera).width + Number(camera.isRoomy), height: ROWS };
}

/** At each entry, the cars that cannot get in. One more than a lay-by holds is the jam. */
export function drawLayBys(pane: Pane, camera: Projection, { traffic }: RushState): void {
  const { network, waiting } = traffic;
  network.entries.forEach((laneNumber, entry) => {
    if (!waiting[entry]) return;
    const lane = network.lanes[laneNumber];
    const rect = layByRect(pane, camera, lane, sizeOf(pane, camera));
    if (pane.look.kind === 'blocks') drawPavedPlaces(pane, rect, lane.firstHeading, waiting[entry]);
    else drawTextPlaces(pane, rect, lane.firstHeading, textCarFor(camera), waiting[entry], isJamming(traffic, entry));
  });
}

/** The length of each queue, and where the rush is. */
export function drawEntrySigns(pane: Pane, camera: Projection, state: RushState): void {
  const { network, waiting } = state.traffic;
  network.entries.forEach((laneNumber, entry) => {
    const lane = network.lanes[laneNumber];
    const heading = lane.firstHeading;
    const rect = layByRect(pane, camera, lane, sizeOf(pane, camera));
    const rows = waiting[entry] ? ROWS : 0;
    const line = heading === RIGHT || heading === DOWN ? rect.y + rows : rect.y + ROWS - 1 - rows;
    // They share a line, since a second one may lie on a street.
    const signs = signsAt(entry, state, pane.look, camera.isRoomy);
    const width = signs.map(([text]) => text).join(' ').length;
    let column = clamp(heading < LEFT ? rect.x + 1 : rect.x + rect.width - width - 1, 0, pane.width - width);
    for (const [text, style] of signs) {
      drawLabel(pane, column, line, text, style);
      column += text.length + 1;
    }
  });
}
