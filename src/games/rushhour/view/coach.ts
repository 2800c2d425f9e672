import { t } from '../../../text/language';
import type { ViewContext } from '../../view';
import { JUDGEMENT } from '../bot/bot';
import { comingRush } from '../rules/arrivals';
import { HEADING_NAMES } from '../rules/level';
import { routeToWorst } from '../rules/queues';
import type { RushState } from '../rules/state';
import { CLEARING_BEATS } from '../rules/traffic';
import { openBridges } from './ways/vehicles';

/** The coach speaks until this many cars have left. */
const LESSON_CARS = 40;

/** The second value is whether it asks for a key. */
type Advice = [text: string, isUrging: boolean];

/** What to press, if any crossing is worth a switch. */
function urging({ traffic, cursors: [cursor] }: RushState, { keysFor }: ViewContext): string | undefined {
  const { moves, crossings } = traffic.network;
  const route = routeToWorst(traffic, JUDGEMENT, cursor);
  if (!route) return undefined;
  const goal = route.reduce((at, heading) => moves[at][heading]!, cursor);
  const key = keysFor(route.length ? HEADING_NAMES[route[0]] : 'switch')[0];
  if (crossings[goal].kind === 'bridge')
    return route.length
      ? t('A boat waits at the bridge: press {key}', { key })
      : t('Lift the bridge for the boat: press {key}', { key });
  return route.length
    ? t('Cars wait at another crossing: press {key}', { key })
    : t('Cars wait at red: press {key}', { key });
}

function remark(state: RushState): string {
  const { network, lights, left } = state.traffic;
  if (comingRush(state)) return t('A RUSH is coming. Watch its entry');
  if (state.rushEntry === undefined) return t('Give green to the cars that come, so that none must stop');
  const { lastHeading, crossing = -1 } = network.lanes[network.entries[state.rushEntry]];
  if (network.crossings[crossing]?.kind === 'lights' && lights[crossing].axis !== lastHeading % 2)
    return t('Watch the entry marked RUSH. It has red');
  if (left < LESSON_CARS / 2) return t('Good. Leave it green while the cars flow');
  return t('Most cars come in at RUSH. Give that street more green');
}

/** In a city's first level, what a beginner should do now. */
export function coaching(state: RushState, context: ViewContext): Advice | undefined {
  const { level, phase, traffic, cursors } = state;
  if (level > 1 || phase !== 'playing' || cursors.length > 1 || traffic.left >= LESSON_CARS) return undefined;
  const isAtBridge = traffic.network.crossings[cursors[0]].kind === 'bridge';
  if (!isAtBridge && traffic.lights[cursors[0]].age < CLEARING_BEATS)
    return [t('Amber: a switch stops all cars, so make it count'), false];
  const urge = urging(state, context);
  if (urge) return [urge, true];
  return [openBridges(state).length ? t('The bridge comes down by itself') : remark(state), false];
}
