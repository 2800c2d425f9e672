import type { Point, Rect } from '../../../core/geometry';
import { isLit, type Look } from '../../../video/look';
import { LIGHT_RED, WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { ink } from '../../../video/ink';
import { DOWN, LEFT, RIGHT, UP } from '../rules/level';
import { pointOf } from '../rules/network';
import { carsToJam, isNearJam, type RushState } from '../rules/rules';
import type { Traffic } from '../rules/traffic';

const GLOW = ink(0xf02018, LIGHT_RED, WHITE);

/** The alarm beats faster with each car. */
function isAlarmLit({ traffic, clock }: RushState, look: Look): boolean {
  return isLit(look, clock, 6 + 4 * Math.max(1, carsToJam(traffic)));
}

function worstEntry({ waiting }: Traffic): number {
  return waiting.indexOf(Math.max(...waiting));
}

/** The cells of the street that is about to jam, from the edge up to the light that it waits at, while the alarm is lit. */
export function jammingStreet(state: RushState, look: Look): Point[] {
  const { traffic, phase } = state;
  if (!isNearJam(traffic) || (!isAlarmLit(state, look) && phase !== 'jammed')) return [];
  const { lanes, entries } = traffic.network;
  return lanes[entries[worstEntry(traffic)]].cells.map(pointOf);
}

/** A pulsing edge on the side where the cars pile up. */
export function drawAlarm(frame: Frame, area: Rect, state: RushState): void {
  const { traffic, phase } = state;
  if (!isNearJam(traffic) || phase === 'jammed') return;
  const { lanes, entries } = traffic.network;
  const { firstHeading } = lanes[entries[worstEntry(traffic)]];
  const edges: Record<number, Rect> = {
    [RIGHT]: { ...area, width: 2 },
    [LEFT]: { ...area, x: area.x + area.width - 2, width: 2 },
    [DOWN]: { ...area, height: 1 },
    [UP]: { ...area, y: area.y + area.height - 1, height: 1 },
  };
  if (isAlarmLit(state, frame.look)) frame.fill(edges[firstHeading], '▒', { fg: GLOW[frame.look.colours] });
}
