import { routesFrom } from './cursor';
import type { Traffic } from './traffic';

/** How much a switch would help at each crossing, as someone who watches the queues would judge it. */
function gains({ network, cars, waiting, lights }: Traffic): number[] {
  const { lanes, crossings, entries } = network;
  const [needs, loads] = [lanes.map(() => 0), lanes.map(() => 0)];
  for (const { lane, route, waited } of cars) {
    loads[lane]++;
    const whileMoving = route.length < 6 ? 1 : 0.3;
    needs[lane] += waited ? 1 + waited / 80 : whileMoving;
  }
  // Cars off the screen are what loses a level, and a full street backs up into the next.
  entries.forEach((lane, entry) => (needs[lane] += 1.5 * waiting[entry]));
  lanes.forEach(({ cells }, lane) => (needs[lane] += loads[lane] >= cells.length - 1 ? 3 : 0));
  return crossings.map(({ ins }, index) =>
    ins.reduce(
      (sum: number, lane, heading) =>
        lane === null ? sum : sum + needs[lane] * (heading % 2 === lights[index].axis ? -2 : 1),
      0,
    ),
  );
}

/** A switch costs time, so it must be worth this much. */
const WORTHWHILE = 2;
const SHORTEST_GREEN = 10;

/** The crossing that is best to switch, if any is worth it. `effort` is the actions that it takes to get there. */
export function worstCrossing(traffic: Traffic, effort: (crossing: number) => number = () => 0): number | undefined {
  const values = gains(traffic).map((gain, crossing) =>
    traffic.lights[crossing].age < SHORTEST_GREEN ? 0 : (gain - WORTHWHILE) / (2 + effort(crossing)),
  );
  const best = Math.max(...values);
  return best > 0 ? values.indexOf(best) : undefined;
}

/** The headings from a cursor to that crossing, which are none if it is there. */
export function routeToWorst(traffic: Traffic, cursor: number, avoided: number[] = []): number[] | undefined {
  const routes = routesFrom(traffic.network.moves, cursor);
  return routes.get(
    worstCrossing(traffic, (crossing) =>
      avoided.includes(crossing) ? Infinity : (routes.get(crossing)?.length ?? Infinity),
    ) ?? -1,
  );
}
