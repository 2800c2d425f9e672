import { boatAt } from './boats';
import { routesFrom } from './cursor';
import type { Traffic } from './state';

/** How someone who watches the queues weighs them. The robots' is part of the rules, and the bot has its own. */
export interface Judgement {
  /** A car that stands counts 1, and 1 more for each so many beats. */
  beatsPerCar: number;
  /** What a moving car counts while it is far from the light. */
  farCar: number;
  /** What each car off the screen counts, since those lose a level, and a full street, which backs up into the next. */
  carOutside: number;
  fullStreet: number;
  /** A switch costs time, so it must be worth this much, and wait for so many beats of green. */
  worthwhile: number;
  shortestGreen: number;
}

/** In waiting cars. */
const BOAT_WORTH = 6;

/** How much a switch would help at each crossing. */
function gains(traffic: Traffic, judgement: Judgement): number[] {
  const { network, cars, waiting, lights } = traffic;
  const { beatsPerCar, farCar, carOutside, fullStreet } = judgement;
  const { lanes, crossings, entries } = network;
  const [needs, loads] = [lanes.map(() => 0), lanes.map(() => 0)];
  for (const { lane, route, waited } of cars) {
    loads[lane]++;
    const whileMoving = route.length < 6 ? 1 : farCar;
    needs[lane] += waited ? 1 + waited / beatsPerCar : whileMoving;
  }
  entries.forEach((lane, entry) => (needs[lane] += carOutside * waiting[entry]));
  lanes.forEach(({ cells }, lane) => (needs[lane] += loads[lane] >= cells.length - 1 ? fullStreet : 0));
  return crossings.slice(0, network.moves.length).map(({ ins, kind }, index) => {
    const forCars = ins.reduce(
      (sum: number, lane, heading) =>
        lane === null ? sum : sum + needs[lane] * (heading % 2 === lights[index].axis ? -2 : 1),
      0,
    );
    return kind === 'bridge' ? gainOfLifting(traffic, index, forCars) : forCars;
  });
}

/** A bridge closes by itself, so only lifting it is of use. */
function gainOfLifting(traffic: Traffic, bridge: number, forCars: number): number {
  const boat = boatAt(traffic, bridge, 1);
  const isDown = traffic.network.routes[boat?.route ?? 0].axis !== traffic.lights[bridge].axis;
  return boat && isDown ? BOAT_WORTH + boat.waited / 2 + forCars / 2 : 0;
}

/** The crossing that is best to switch, if any is worth it. `effort` is the actions that it takes to get there. */
export function worstCrossing(
  traffic: Traffic,
  judgement: Judgement,
  effort: (crossing: number) => number = () => 0,
): number | undefined {
  const values = gains(traffic, judgement).map((gain, crossing) =>
    traffic.lights[crossing].age < judgement.shortestGreen ? 0 : (gain - judgement.worthwhile) / (2 + effort(crossing)),
  );
  const best = Math.max(...values);
  return best > 0 ? values.indexOf(best) : undefined;
}

/** The headings from a cursor to that crossing, which are none if it is there. */
export function routeToWorst(
  traffic: Traffic,
  judgement: Judgement,
  cursor: number,
  avoided: number[] = [],
): number[] | undefined {
  const routes = routesFrom(traffic.network.moves, cursor);
  const effort = (crossing: number): number => {
    const route = avoided.includes(crossing) ? undefined : routes.get(crossing);
    return route?.length ?? Infinity;
  };
  const worst = worstCrossing(traffic, judgement, effort);
  return worst === undefined ? undefined : routes.get(worst);
}
