import type { Point } from '../../../../../core/geometry';
import { phrase, translated } from '../../../../../text/language';
import { BLACK, LIGHT_CYAN, LIGHT_GREEN, PINK, YELLOW } from '../../../../../video/colour';
import type { Mine } from '../../../rules/expedition/state';
import { gap, indexOf } from '../../../rules/expedition/tiles';
import { alarmStyle } from '../../labels';
import { stepsBetween, type Goal } from './goal';
import type { Overlay } from './overlay';

export const GOAL_COLOURS = {
  shrine: LIGHT_CYAN,
  gate: YELLOW,
  chest: YELLOW,
  charm: LIGHT_GREEN,
  relic: PINK,
  hut: LIGHT_GREEN,
  air: LIGHT_CYAN,
};
const GOAL_NAMES: Record<Goal['kind'], string> = {
  shrine: phrase('Shrine'),
  gate: phrase('Gate'),
  chest: phrase('Chest'),
  charm: phrase('Charm'),
  relic: phrase('Relic'),
  hut: phrase('Hut'),
  air: phrase('Fresh air'),
};
/** Where a marker goes if its own place is taken: so many lines, or widths of a marker, along its edge. */
const DETOURS = [0, 1, -1, 2, -2];
const MARKER_WIDTH = 16;

/** Where the line from the miner to a goal leaves the picture. */
function edgeTowards(overlay: Overlay, from: Point, to: Point): { places: Point[]; way: Point } {
  const { area } = overlay;
  const across = to.x - from.x;
  const down = to.y - from.y;
  const shareAcross = Math.abs(((across < 0 ? area.x : area.x + area.width - 1) - from.x) / across);
  const shareDown = Math.abs(((down < 0 ? area.y : area.y + area.height - 1) - from.y) / down);
  const isAtSide = down === 0 || shareAcross < shareDown;
  const share = isAtSide ? shareAcross : shareDown;
  const x = Math.round(from.x + share * across);
  const y = Math.round(from.y + share * down);
  const way = isAtSide ? { x: across > 0 ? 1 : -1, y: 0 } : { x: 0, y: down > 0 ? 1 : -1 };
  const lines = overlay.signs?.size.height ?? 1;
  const places = isAtSide
    ? DETOURS.map((detour) => ({ x, y: y + lines * detour }))
    : DETOURS.flatMap((detour) =>
        [0, 1].map((inset) => ({ x: x + MARKER_WIDTH * detour, y: y - lines * inset * Math.sign(down) })),
      );
  return { places, way };
}

function labelOf(text: string, way?: Point): string {
  if (!way) return ` ${text} `;
  if (way.x > 0) return ` ${text} ► `;
  return ` ${way.x ? '◄' : '▲▼'[Number(way.y > 0)]} ${text} `;
}

/** At the edge of the picture, in the dark, or over the place itself, until he stands beside it. */
export function drawMarker(overlay: Overlay, { miner, seen, terrain }: Mine, goal: Goal): void {
  const { kind, at, isUrgent } = goal;
  const { signs } = overlay;
  const name = translated(GOAL_NAMES[kind]);
  const steps = stepsBetween(miner, at);
  const style = isUrgent ? alarmStyle(overlay.frame) : { fg: BLACK, bg: GOAL_COLOURS[kind] };
  const cell = overlay.cellOf(at);
  const post = ({ places, way }: { places: Point[]; way?: Point }): void => {
    if (!signs) return void overlay.write(labelOf(`${name} ${steps}`, way), style, places);
    const place = overlay.claim(signs.size, places);
    if (place) signs.drawBoard(place, goal, steps, way);
  };
  if (!overlay.shows(at)) post(edgeTowards(overlay, overlay.cellOf(miner), cell));
  else if (kind === 'hut') overlay.tag({ x: at.x, y: at.y - 2 }, name, style, goal);
  else if (!seen[indexOf(terrain, at)]) post({ places: [cell, { x: cell.x, y: cell.y - 1 }] });
  else if (gap(miner, at) > 1) overlay.tag(at, name, style, goal);
}
