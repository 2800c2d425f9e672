import type { Point } from '../../../../../core/geometry';
import { shuffled } from '../../../../../core/random';
import { drop } from '../mine/finds';
import { tilesOf, withMargin } from '../mine/places';
import { furnish } from '../mine/shrine';
import type { Mine, Shrine } from '../state';
import { EARTH, indexOf } from '../tiles';
import { cavePlan } from './caves';
import { placeFor } from './placing';
import { PUZZLES, type Puzzle } from './puzzles';
import type { Stratum } from './strata';

/** In tiles: how far to the side of the way in each shrine lies. The first is found at once. */
const ASIDE = [8, 16, 16];

/** The key is set into the roof, beside the door. A plan without a solution makes a wild shrine. */
export function buildShrine(mine: Mine, { rows, solution }: Puzzle, { x, y }: Point): Shrine {
  const { terrain } = mine;
  const door = { x: x + rows[0].indexOf('D'), y };
  const rect = { x, y, width: rows[0].length, height: rows.length };
  const shrine = {
    ...rect,
    rows,
    door,
    solution,
    isWild: !solution,
    steps: '',
    resets: 0,
    isStirring: false,
    isSolved: false,
  };
  for (const at of tilesOf(withMargin(rect))) {
    terrain.cells[indexOf(terrain, at)] = EARTH;
    terrain.underground[indexOf(terrain, at)] = 1;
  }
  furnish(mine, shrine);
  drop(mine, 'key', { x: door.x + 1, y });
  mine.shrines.push(shrine);
  return shrine;
}

/** They are built first, so each finds room. The second is wild, and the third has the harder puzzle. */
export function buildShrines(mine: Mine, strata: Stratum[]): void {
  const known = PUZZLES[mine.stage.number - 1];
  const drawn = shuffled(mine.random, known).slice(0, strata.length - 1);
  const puzzles = known.filter((puzzle) => drawn.includes(puzzle));
  const cave = { rows: cavePlan(mine.stage, mine.random), solution: '' };
  puzzles.toSpliced(1, 0, cave).forEach((puzzle, index) => {
    const size = { width: puzzle.rows[0].length, height: puzzle.rows.length };
    const corner = placeFor(mine, size, strata[index], ASIDE[index])!;
    buildShrine(mine, puzzle, corner);
  });
}
