import { overlap, type Point, type Rect } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { isKnown } from '../../../landscape/materials';
import { named } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { BLACK, GREY, YELLOW } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../video/dots';
import type { Frame, Style } from '../../../video/frame';
import type { Explored } from './lamp';
import { RING_RADIUS } from './poses';
import type { Round } from '../rules/state';
import { BOULDER, FIXED_MATERIALS, cellAt, materialAt, type Terrain } from '../rules/terrain';
import { ALARM } from './text/art';

/** A patch needs this many cells on each side of the one that carries its name. */
const ROOM = 1;
/** In cells. */
const CLEARANCE = 2;

/** For words that warn. */
export function alarmStyle({ look }: Frame): Style {
  return look.colours === 'mono' ? ALARM.mono : ALARM.colour;
}

function isStandard(name: string): boolean {
  return isKnown(name) || FIXED_MATERIALS.some((material) => material.name === name);
}

function isAmid(terrain: Terrain, { x, y }: Point): boolean {
  const cell = cellAt(terrain, x, y);
  const across = range(-ROOM, ROOM).every((step) => cellAt(terrain, x + step, y) === cell);
  return across && cellAt(terrain, x, y - 1) === cell;
}

/** Among characters, a word that touches a beetle or the ring of a blast would become a part of it. In pixels it hides them. */
function isCrowded({ beetles, fuse }: Round, { x, y }: Point): boolean {
  if (fuse && Math.abs(Math.sqrt((x - fuse.x) ** 2 + (y - fuse.y) ** 2) - RING_RADIUS) < CLEARANCE) return true;
  return beetles.some(
    (beetle) =>
      beetle.mood !== 'dead' && Math.abs(x - beetle.x) <= 2 * CLEARANCE && Math.abs(y - beetle.y) <= CLEARANCE,
  );
}

/** Names each material in view once, since a scenario may have any, and marks those that kill. No name touches another, or what is `covered`. */
export function drawLabels(
  frame: Frame,
  area: Rect,
  round: Round,
  explored: Explored,
  corner: Point,
  cell: number,
  covered: Rect[],
): void {
  const { terrain, miner } = round;
  const isText = frame.look.kind === 'text';
  const labelled = new Set(['Earth', 'Vehicle']);
  const taken = [...covered];
  // Among other characters, a word needs room.
  const gap = isText ? ' ' : '';
  const first = { x: Math.ceil(corner.x / cell) + ROOM, y: Math.ceil(corner.y / cell) };
  // From the bottom, because the map lies over the top.
  for (let y = Math.floor((corner.y + DOTS_PER_LINE * area.height) / cell) - 2; y >= first.y; y--) {
    for (let x = first.x; cell * (x + ROOM + 1) <= corner.x + area.width; x++) {
      const { name, kind, hurts } = materialAt(terrain, x, y);
      const isByMiner = Math.abs(x - miner.x) < 3 && Math.abs(y - miner.y) < 3;
      // Pixels tell the standard materials apart without a word.
      if (frame.look.kind === 'pixels' && !hurts && isStandard(name)) continue;
      // A boulder lies alone, so in text its name goes under it.
      const isBoulder = isText && cellAt(terrain, x, y) === BOULDER;
      if (kind === 'open' || labelled.has(name) || isByMiner || !explored.has(x, y)) continue;
      if (!isBoulder && !isAmid(terrain, { x, y })) continue;
      if (frame.look.kind !== 'blocks' && isCrowded(round, { x, y })) continue;
      const middle = area.x + cell * (x + 0.5) - corner.x;
      const line = area.y + lineAt(cell * (y + Number(isBoulder)) - corner.y);
      const text = hurts ? ` ${named(name)}! ` : gap + named(name) + gap;
      const width = textWidth(text);
      const place = { x: middle - width / 2, y: line, width, height: 1 };
      if (taken.some((other) => overlap(other, place))) continue;
      labelled.add(name);
      taken.push(place);
      const style = hurts ? alarmStyle(frame) : { fg: name === 'Gold' ? YELLOW : GREY, bg: BLACK };
      frame.centred(line, text, style, middle);
    }
  }
}
