import type { Point } from '../../../../../core/geometry';
import { t } from '../../../../../text/language';
import { BLACK, LIGHT_GREEN, PINK, YELLOW } from '../../../../../video/colour';
import type { Style } from '../../../../../video/frame';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import { DAYS } from '../../../rules/expedition/shop';
import type { ExpeditionState, Mine } from '../../../rules/expedition/state';
import { indexOf } from '../../../rules/expedition/tiles';
import { alarmStyle } from '../../labels';
import { findName } from '../names';
import type { Overlay } from './overlay';

/** A place that the miner should get to. */
export interface Goal {
  kind: 'key' | 'relic' | 'hut';
  at: Point;
  isUrgent?: boolean;
}

export const GOAL_COLOURS = { key: YELLOW, relic: PINK, hut: LIGHT_GREEN };
/** Where a marker goes if its own place is taken: so many lines, or widths of a marker, along its edge. */
const DETOURS = [0, 1, -1, 2, -2];
const MARKER_WIDTH = 16;

function stepsBetween(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export function shouldSell({ day }: ExpeditionState, { miner, abilities }: Mine): boolean {
  return day < DAYS && miner.bag.length >= abilities.bagPlaces;
}

export function goalsOf(state: ExpeditionState, mine: Mine, isAirLow: boolean): Goal[] {
  const hut: Goal = { kind: 'hut', at: mine.hut };
  if (mine.curse || (isAirLow && mine.queen !== 'awake')) return [{ ...hut, isUrgent: true }];
  const kind = isCageOpen(mine) ? 'relic' : 'key';
  const prizes = mine.finds.filter((find) => find.kind === kind).map((at): Goal => ({ kind, at }));
  return shouldSell(state, mine) ? [hut, ...prizes] : prizes;
}

/** Where the line from the miner to a goal leaves the picture. */
function drawAtEdge(overlay: Overlay, from: Point, to: Point, text: string, style: Style): void {
  const { area } = overlay;
  const across = to.x - from.x;
  const down = to.y - from.y;
  const shareAcross = Math.abs(((across < 0 ? area.x : area.x + area.width - 1) - from.x) / across);
  const shareDown = Math.abs(((down < 0 ? area.y : area.y + area.height - 1) - from.y) / down);
  const isAtSide = down === 0 || shareAcross < shareDown;
  const share = isAtSide ? shareAcross : shareDown;
  const x = Math.round(from.x + share * across);
  const y = Math.round(from.y + share * down);
  const arrow = isAtSide ? '◄►'[Number(across > 0)] : '▲▼'[Number(down > 0)];
  const places = isAtSide
    ? DETOURS.map((detour) => ({ x, y: y + detour }))
    : DETOURS.flatMap((detour) =>
        [0, 1].map((inset) => ({ x: x + MARKER_WIDTH * detour, y: y - inset * Math.sign(down) })),
      );
  overlay.write(arrow === '►' ? ` ${text} ${arrow} ` : ` ${arrow} ${text} `, style, places);
}

/** A goal in the picture needs a marker only while it lies in the dark. */
export function drawMarkers(overlay: Overlay, { miner, seen, terrain }: Mine, goals: Goal[]): void {
  for (const { kind, at, isUrgent } of goals) {
    const name = kind === 'hut' ? t('Hut') : findName(kind);
    const text = `${name} ${stepsBetween(miner, at)}`;
    const style = isUrgent ? alarmStyle(overlay.frame) : { fg: GOAL_COLOURS[kind], bg: BLACK };
    const cell = overlay.cellOf(at);
    if (!overlay.shows(at)) drawAtEdge(overlay, overlay.cellOf(miner), cell, text, style);
    else if (kind === 'hut') overlay.tag({ x: at.x, y: at.y - 2 }, name, style);
    else if (!seen[indexOf(terrain, at)]) overlay.write(` ${text} `, style, [cell, { x: cell.x, y: cell.y - 1 }]);
  }
}
