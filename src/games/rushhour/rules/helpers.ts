import { routeToWorst, worstCrossing, type Judgement } from './queues';
import type { RushState } from './state';
import { switchLight } from './traffic';
import type { Tuning } from './tunings';

// Robots roam and are slow. A warden stays where a player has posted him, and is quick.

/** In saved green waves. */
export const WARDEN_COST = 2;

/** Robots leave alone the crossings where a player, a warden or another robot is, and lights that a player has just set. */
export function moveRobots({ robots, cursors, wardens, traffic, clock }: RushState, tuning: Tuning): void {
  robots.forEach((at, robot) => {
    if ((clock + 17 * robot) % tuning.robotTicks) return;
    const { lights, network } = traffic;
    const route = routeToWorst(traffic, tuning.robotJudgement, at, [
      ...(network.moves.length > 1 ? cursors : []),
      ...robots.filter((other) => other !== at),
      ...wardens,
      ...[...lights.keys()].filter((light) => lights[light].isByPlayer && lights[light].age < tuning.respectBeats),
    ]);
    if (route?.length) robots[robot] = network.moves[at][route[0]]!;
    else if (route) switchLight(traffic, at);
  });
}

/** One crossing is always left to the players. */
export function canPostWarden({ wave, wardens, traffic }: RushState): boolean {
  return wave !== undefined && wave.saved >= WARDEN_COST && wardens.length < traffic.network.moves.length - 1;
}

/** He stays for the rest of the level. */
export function postWarden(state: RushState, at: number): void {
  const { wave, wardens, sounds } = state;
  if (!wave || !canPostWarden(state) || wardens.includes(at)) return;
  wave.saved -= WARDEN_COST;
  wardens.push(at);
  sounds.push('whistle');
}

/** One beat. A warden waves the cars on without amber. */
export function runWardens({ traffic, wardens }: RushState, judgement: Judgement): void {
  for (const at of wardens) {
    const isWorthIt = worstCrossing(traffic, judgement, (crossing) => (crossing === at ? 0 : Infinity)) === at;
    if (isWorthIt) switchLight(traffic, at, false);
  }
}
