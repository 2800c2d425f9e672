import { t } from '../../../text/language';
import type { ViewContext } from '../../view';
import { JUDGEMENT } from '../bot/bot';
import { HEADING_NAMES } from '../rules/level';
import { routeToWorst } from '../rules/queues';
import type { RushState } from '../rules/rules';
import { CLEARING_BEATS } from '../rules/traffic';

/** The coach speaks until this many cars have left. */
const LESSON_CARS = 40;

/** In a city's first level, what a beginner should do now. The second value is whether that is to press a key. */
export function coaching(state: RushState, { keysFor }: ViewContext): [text: string, isUrging: boolean] | undefined {
  const { level, phase, traffic, cursors } = state;
  if (level > 1 || phase !== 'playing' || cursors.length > 1 || traffic.left >= LESSON_CARS) return undefined;
  if (traffic.lights[cursors[0]].age < CLEARING_BEATS)
    return [t('Amber: a switch stops all cars, so make it count'), false];
  const route = routeToWorst(traffic, JUDGEMENT, cursors[0]);
  if (route?.length)
    return [t('Cars wait at another crossing: press {key}', { key: keysFor(HEADING_NAMES[route[0]])[0] }), true];
  if (route) return [t('Cars wait at red: press {key}', { key: keysFor('switch')[0] }), true];
  if (state.rushEntry === undefined) return undefined;
  const { lastHeading, crossing } = traffic.network.lanes[traffic.network.entries[state.rushEntry]];
  if (traffic.lights[crossing!]?.axis !== lastHeading % 2) return [t('Watch the entry marked RUSH. It has red'), false];
  if (traffic.left < LESSON_CARS / 2) return [t('Good. Leave it green while the cars flow'), false];
  return [t('Most cars come in at RUSH. Give that street more green'), false];
}
