import { range } from '../../../core/numbers';
import { below, createRandom, scrambleText, shuffled, type Random } from '../../../core/random';
import { HEADINGS, MAP_SIZE, beside } from '../rules/level';
import { armsAt, crossingsOf, flawsOf, pieceAt } from '../rules/streets';

/** Streets across and down, by level number. Later levels repeat the last three. */
const GRIDS = [
  [1, 2],
  [2, 2],
  [2, 2],
  [2, 3],
  [2, 3],
  [2, 4],
  [3, 3],
];

/** Evenly spread, each nudged by a block at most. */
function positions(random: Random, count: number, room: number): number[] {
  const gap = room / (count + 1);
  return range(1, count).map((index) => Math.floor(index * gap) + (gap > 4 ? below(random, 3) - 1 : 0));
}

/** Only ASCII letters count, so that a wrong encoding cannot change the streets. Crossings stay in line for the cursor. */
export function generatedMap(number: number, name: string): string[] {
  const random = createRandom(scrambleText(name.replace(/[^a-z]/gi, ''), number));
  const [across, down] = GRIDS[number <= GRIDS.length ? number - 1 : GRIDS.length - 1 - (number % 3)];
  const [ys, xs] = [positions(random, across, MAP_SIZE.height), positions(random, down, MAP_SIZE.width)];
  let rows = range(0, MAP_SIZE.height - 1).map((y) =>
    range(0, MAP_SIZE.width - 1)
      .map((x) => ' |-+'[Number(xs.includes(x)) + 2 * Number(ys.includes(y))])
      .join(''),
  );
  // A few streets are closed, as long as every crossing stays one and the rest holds together.
  for (const crossing of shuffled(random, crossingsOf(rows)).slice(0, (across * down) / 3)) {
    const heading = HEADINGS[below(random, 4)];
    const grid = rows.map((row) => [...row]);
    for (let at = beside(crossing, heading); '-|'.includes(pieceAt(rows, at)); at = beside(at, heading))
      grid[at.y][at.x] = ' ';
    const closed = grid.map((row) => row.join(''));
    if (!flawsOf(closed).length && crossingsOf(rows).every((at) => armsAt(closed, at).length > 2)) rows = closed;
  }
  return rows;
}
