import { range, sum } from '../../../core/numbers';
import { boatAt } from '../rules/boats';
import { worstCrossing, type Judgement } from '../rules/queues';
import { isNearJam } from '../rules/rules';
import type { RushState, Traffic, TwistId } from '../rules/state';
import { FULL_QUEUE, ambulanceIn, detourHeading, queueAt } from '../rules/twists';

/** The crossing to switch now, if any. */
type Tactic = (state: RushState, judgement: Judgement) => number | undefined;

/** In a detour, what an entry is worth beside one car that is in town already. */
const ENTRY_WORTH = 3;
/** It tries every setting of at most so many lights. */
const MOST_LIGHTS = 6;
/** A car so near to a light is about to need it. */
const NEAR_CELLS = 3;
const SHORTEST_GREEN = 2;
/** A boat has to wait while so many cars stand at the bridge. */
const CARS_BEFORE_BOAT = 7;

function switchesIn({ network }: Traffic): number[] {
  return [...network.moves.keys()];
}

function worstBut(traffic: Traffic, judgement: Judgement, spared: number[]): number | undefined {
  return worstCrossing(traffic, judgement, (crossing) => (spared.includes(crossing) ? Infinity : 0));
}

const clearTheWay: Tactic = ({ traffic }, judgement) => {
  const { lanes, crossings } = traffic.network;
  const ahead: number[] = [];
  let lane = lanes[ambulanceIn(traffic)?.lane ?? traffic.task!.lane!];
  const heading = lane.lastHeading;
  while (lane?.crossing !== undefined && !ahead.includes(lane.crossing)) {
    ahead.push(lane.crossing);
    lane = lanes[crossings[lane.crossing].outs[heading]!];
  }
  const spared = isNearJam(traffic) ? [] : ahead;
  return spared.find((at) => traffic.lights[at].axis !== heading % 2) ?? worstBut(traffic, judgement, spared);
};

function leadsToGoal({ network, task }: Traffic, axes: number[], lane: number): boolean {
  for (let passed = 0; passed <= 2 * axes.length && lane !== task!.lane; passed++) {
    const { crossing, lastHeading } = network.lanes[lane];
    if (crossing === undefined) return false;
    lane = network.crossings[crossing].outs[detourHeading(lastHeading, axes[crossing])] ?? lane;
  }
  return lane === task!.lane;
}

const funnel: Tactic = ({ traffic }) => {
  const { network, lights, cars } = traffic;
  const switches = switchesIn(traffic).slice(0, MOST_LIGHTS);
  const sources = [
    ...network.entries.map((lane) => ({ lane, worth: ENTRY_WORTH })),
    ...cars.map(({ lane }) => ({ lane, worth: 1 })),
  ];
  const settings = range(0, 2 ** switches.length - 1).map((bits) => {
    const changes = switches.filter((at) => (bits >> at) & 1);
    const axes = lights.map(({ axis }, at) => (changes.includes(at) ? 1 - axis : axis));
    const led = sources.filter(({ lane }) => leadsToGoal(traffic, axes, lane));
    return { changes, worth: sum(led.map(({ worth }) => worth)) - changes.length };
  });
  return settings.reduce((best, each) => (each.worth > best.worth ? each : best)).changes[0];
};

const keepRolling: Tactic = ({ traffic }, judgement) => {
  const { network, lights, cars } = traffic;
  const gains = lights.map(() => 0);
  for (const { lane, route, hasStopped, waited } of cars) {
    const { crossing, lastHeading } = network.lanes[lane];
    if (crossing === undefined || route.length > NEAR_CELLS) continue;
    const need = hasStopped ? 0.3 + waited / 20 : (2 + waited) / route.length;
    gains[crossing] += lastHeading % 2 === lights[crossing].axis ? -need : need;
  }
  const worthwhile = switchesIn(traffic).filter((at) => gains[at] > 0 && lights[at].age >= SHORTEST_GREEN);
  return isNearJam(traffic) ? worstCrossing(traffic, judgement) : worthwhile.sort((a, b) => gains[b] - gains[a])[0];
};

const dam: Tactic = ({ traffic }, judgement) =>
  switchesIn(traffic).find((at) => queueAt(traffic, at).length >= FULL_QUEUE) ??
  (isNearJam(traffic) ? worstCrossing(traffic, judgement) : undefined);

const liftEarly: Tactic = ({ traffic }, judgement) => {
  const { network, lights, cars } = traffic;
  const bridges = switchesIn(traffic).filter((at) => network.crossings[at].kind === 'bridge');
  const isDue = (at: number): boolean => {
    const boat = boatAt(traffic, at, 1);
    const standing = cars.filter(({ lane, waited }) => waited && network.lanes[lane].crossing === at);
    const isDown = boat !== undefined && lights[at].axis !== network.routes[boat.route].axis;
    return isDown && standing.length < CARS_BEFORE_BOAT && Math.max(...traffic.waiting) < 2;
  };
  return bridges.find(isDue) ?? worstCrossing(traffic, judgement);
};

export const TACTICS: Record<TwistId, Tactic> = {
  ambulance: clearTheWay,
  detour: funnel,
  'non-stop': keepRolling,
  'red-wave': dam,
  regatta: liftEarly,
};
