import { range } from '../../core/numbers';
import { pick, shuffled, type Random } from '../../core/random';
import type { FoeName, PathName, ScriptEvent } from './rules/arcade/script';
import { GRID, LEVEL_HEIGHT, type Level } from './rules/level';

/** A kind of wave, which takes one of these paths each time. */
export type Squad = [count: number, foe: FoeName, ...paths: PathName[]];

export interface Recipe {
  power: number;
  /** From one wave to the next, of which 120 are a second. */
  gap: number;
  squads: Squad[];
  /** The rows of the grid in which waves come in, if not in all. */
  rows?: number[];
}

/** More than anyone can destroy in a task's time. */
const WAVES = 140;
const WAVES_PER_SHIELD = 10;
const INNER_ROWS = range(1, LEVEL_HEIGHT / GRID.height - 2);

/** All squads come in each round, in a new order, so that no day is much harder than another. */
export function dailyLevel(random: Random, { power, gap, squads, rows = INNER_ROWS }: Recipe): Level {
  const rounds = range(1, Math.ceil(WAVES / squads.length));
  const order = rounds.flatMap(() => shuffled(random, squads));
  const events = order.flatMap(([count, foe, ...paths], index): ScriptEvent[] => {
    const x = gap * index;
    const y = GRID.height * pick(random, rows);
    const wave: ScriptEvent = { kind: 'wave', x, y, count, foe, path: pick(random, paths) };
    return (index + 1) % WAVES_PER_SHIELD ? [wave] : [wave, { kind: 'gift', x, y, gift: 'shield' }];
  });
  const arcade = { hasUnits: false, power, tip: '', events };
  return { name: '', author: '', width: gap * order.length, enemies: [], arcade };
}
