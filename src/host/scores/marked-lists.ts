import { allAnswers, newSetup } from '../../engine/game';
import type { Run } from '../../engine/run';
import type { GameModule } from '../../games/contract';
import { whyNoMedals, type Attempt, type MarkedList } from '../../games/medals';
import type { Pack } from '../../levels/packs';

/** The lists that a game has marks for with these packs, the one for its default choices first. */
export function markedLists({ game, marking }: GameModule, packs?: Pick<Pack, 'name' | 'levels'>[]): MarkedList[] {
  const sound = packs?.filter(({ levels }) => levels.length) ?? [{ name: '', levels: [] }];
  return sound.flatMap(({ name, levels }) =>
    allAnswers(game.choices).flatMap((choices) => marking.lists(newSetup(game, { choices, levels, pack: name }))),
  );
}

/** The run's best score for its main list, against that list's marks. There is none on a seed that wins no medals. */
export function attemptOf({ marking }: GameModule, { setup, state, results }: Run): (Attempt & MarkedList) | undefined {
  const marked = marking.lists(setup).find(({ list }) => list === results[0]?.list);
  if (!marked || whyNoMedals(marking.medalSeed, setup)) return undefined;
  const scores = results.filter(({ list }) => list === marked.list).map(({ score }) => score);
  return { ...marked, score: Math.max(...scores), isRetry: marking.hasRetried?.(state, setup) };
}
