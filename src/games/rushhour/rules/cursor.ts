import type { Point } from '../../../core/geometry';
import { HEADINGS, HEADING_LETTERS, STEPS, type Connection } from './level';

/** By crossing and heading, where the cursor goes. */
export type Moves = (number | null)[][];

function along(from: Point, to: Point, heading: number): number {
  return (to.x - from.x) * STEPS[heading].x + (to.y - from.y) * STEPS[heading].y;
}

export function cursorMoves(crossings: Point[], connections: Connection[]): Moves {
  const moves: Moves = crossings.map((from) =>
    HEADINGS.map((heading) => {
      const inLine = crossings.filter((to) => along(from, to, heading) > 0 && along(from, to, (heading + 1) % 4) === 0);
      const [nearest] = inLine.sort((a, b) => along(from, a, heading) - along(from, b, heading));
      return nearest ? crossings.indexOf(nearest) : null;
    }),
  );
  for (const { from, direction, to } of connections)
    if (moves[from] && moves[to]) moves[from][HEADING_LETTERS.indexOf(direction)] = to;
  return moves;
}

/** For each crossing that can be reached, the headings that lead there. */
export function routesFrom(moves: Moves, start: number): Map<number, number[]> {
  const routes = new Map<number, number[]>([[start, []]]);
  for (const [at, route] of routes) {
    for (const heading of HEADINGS) {
      const next = moves[at][heading];
      if (next !== null && !routes.has(next)) routes.set(next, [...route, heading]);
    }
  }
  return routes;
}

/** The crossings that the cursor cannot reach from crossing 0 or cannot leave for it, and connections that mend that. */
export function strandedCrossings(
  crossings: Point[],
  connections: Connection[],
): { stranded: number[]; mends: Connection[] } {
  const numbers = [...crossings.keys()];
  const mends: Connection[] = [];
  let stranded: number[] | undefined;
  for (;;) {
    const moves = cursorMoves(crossings, [...connections, ...mends]);
    const routes = numbers.map((number) => routesFrom(moves, number));
    stranded ??= numbers.filter((number) => !routes[0].has(number) || !routes[number].has(0));
    let best: (Connection & { cost: number }) | undefined;
    for (const from of numbers)
      for (const to of numbers.filter((other) => !routes[from].has(other)))
        for (const heading of HEADINGS.filter((each) => moves[from][each] === null)) {
          const [ahead, aside] = [heading, (heading + 1) % 4].map((each) =>
            along(crossings[from], crossings[to], each),
          );
          const cost = Math.abs(ahead) + 2 * Math.abs(aside) + (ahead > 0 ? 0 : 100);
          if (!best || cost < best.cost) best = { from, direction: HEADING_LETTERS[heading], to, cost };
        }
    if (!best) return { stranded, mends };
    mends.push({ from: best.from, direction: best.direction, to: best.to });
  }
}
