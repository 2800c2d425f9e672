import { join } from 'node:path';
import { range } from '../src/core/numbers';
import { TICKS_PER_SECOND } from '../src/games/digger/rules/round';
import { botRound } from '../test/games/digger/support';
import { CORPUS, hasCorpus } from '../test/support/corpus';
import { packsIn } from '../test/support/packs';
import { percentile } from './probe';
import { report } from './report';

/** Whether Digger's quota can be met once everything flows. */
export function digging(): void {
  const sets = {
    Ours: packsIn('landscape')[0].levels,
    Real: hasCorpus ? packsIn('landscape', join(CORPUS, 'landscape/real')).map(({ levels }) => levels.at(-1)) : [],
  };
  report(
    "Digger's bot, on five seeds",
    Object.entries(sets)
      .filter(([, maps]) => maps.length)
      .map(([name, maps]) => {
        const rounds = maps.flatMap((map: unknown) => range(1, 5).map((seed) => botRound(map, seed)));
        const won = rounds.filter(({ phase }: (typeof rounds)[0]) => phase === 'cleared');
        const seconds = won.map(({ round }: (typeof rounds)[0]) => round.seconds - round.ticksLeft / TICKS_PER_SECOND);
        return {
          Maps: name,
          'Quota met': `${won.length} of ${rounds.length}`,
          'Median seconds': percentile(seconds, 0.5),
        };
      }),
  );
}
