import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { GAMES } from '../src/games/registry';
import { Monkey } from '../test/support/monkey';
import { report } from './report';

/** What is still in use after a collection, during random play. */
export function memory(): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  report(
    'Memory over an hour of game time',
    GAMES.map((entry) => {
      const monkey = new Monkey(entry);
      const [early, late] = [10, 60].map((minutes) => {
        while (monkey.played < 60_000 * minutes) monkey.step();
        collect();
        collect();
        const { heapUsed, arrayBuffers } = process.memoryUsage();
        return heapUsed + arrayBuffers;
      });
      monkey.stop();
      return { Game: entry.title, 'Growth from minute 10 to 60, MB': (late - early) / 2 ** 20 };
    }),
  );
}
