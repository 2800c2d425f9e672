import type { Point, Rect } from '../../../../core/geometry';
import { clamp, range } from '../../../../core/numbers';
import { BLACK, GREY, LIGHT_CYAN } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { ARENA, arenaY, isInArena } from '../../rules/arcade/field';
import { PATHS } from '../../rules/arcade/paths';
import type { WaveEvent } from '../../rules/arcade/script';
import { gapAt, type Terrain } from '../../rules/arcade/terrain';
import { GRID } from '../../rules/level';
import { ROWS } from '../places';
import { nameOf } from './names';

// A wave's path is drawn over the whole grid, as if that were the screen of the game.

/** By then every wave has left. */
const LAST_TICK = 480;
const TICKS_PER_DOT = 3;
const TICKS_PER_ARROW = 24;
const ROW_HEIGHT = arenaY(GRID.height) - arenaY(0);

/** Where a member is at an age, unless that is outside. A rammer's dash depends on the ship, and is left out. */
function placeOf(wave: WaveEvent, terrain: Terrain, member: number, age: number): Point | undefined {
  const { path, count } = wave;
  if (age < 0) return undefined;
  const place = PATHS[path].place(age, { path, y: arenaY(wave.y), member, count });
  if (!isInArena(place)) return undefined;
  const { top, bottom } = gapAt(terrain, wave.x, ARENA.width);
  if (path === 'floor') return { ...place, y: bottom - ROW_HEIGHT / 2 };
  return path === 'ceiling' ? { ...place, y: top + ROW_HEIGHT / 2 } : place;
}

function arrowFor(from: Point, to: Point): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? '↓' : '↑';
  return across > 0 ? '→' : '←';
}

/** The members at a moment when as many as can be are in sight. */
export function formationOf(wave: WaveEvent, terrain: Terrain): Point[] {
  const moments = range(0, LAST_TICK).map((tick) =>
    range(0, wave.count - 1).flatMap(
      (member) => placeOf(wave, terrain, member, tick - member * PATHS[wave.path].gap) ?? [],
    ),
  );
  const most = Math.max(...moments.map((members) => members.length));
  const fullest = moments.filter((members) => members.length === most);
  return fullest[fullest.length >> 1];
}

/** The row of the grid, with a fraction, that stands for a height of the arena. */
export function rowOf(y: number): number {
  return (y - arenaY(0)) / ROW_HEIGHT + 0.5;
}

/** Visits each member's step of one tick, once in so many ticks. */
export function traceFlight(
  wave: WaveEvent,
  terrain: Terrain,
  every: number,
  visit: (from: Point, to: Point) => void,
): void {
  for (let member = 0; member < wave.count; member++)
    for (let age = 0; age < LAST_TICK; age += every) {
      const from = placeOf(wave, terrain, member, age);
      const to = placeOf(wave, terrain, member, age + 1);
      if (from && to) visit(from, to);
    }
}

export function drawFlight(frame: Frame, grid: Rect, wave: WaveEvent, terrain: Terrain): void {
  const cellOf = ({ x, y }: Point): [x: number, y: number] => {
    const line = clamp(Math.floor((rowOf(y) * grid.height) / ROWS), 0, grid.height - 1);
    return [grid.x + Math.floor((x * grid.width) / ARENA.width), grid.y + line];
  };
  const trace = (every: number, glyphFor: (from: Point, to: Point) => string): void =>
    traceFlight(wave, terrain, every, (from, to) =>
      frame.text(...cellOf(from), glyphFor(from, to), { fg: LIGHT_CYAN }),
    );
  trace(TICKS_PER_DOT, () => '·');
  trace(TICKS_PER_ARROW, arrowFor);
  const letter = nameOf(wave.foe)[0].toUpperCase();
  for (const member of formationOf(wave, terrain)) frame.text(...cellOf(member), letter, { fg: BLACK, bg: GREY });
}
