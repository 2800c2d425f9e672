import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { GAMES } from '../src/games/registry';
import { Monkey } from '../test/support/monkey';
import { sleep } from '../test/support/pty';
import { report } from './report';

/** What is still in use after a collection, during random play. */
export async function memory(): Promise<void> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const rows = [];
  for (const entry of GAMES) {
    const monkey = new Monkey(entry);
    const inUse: number[] = [];
    for (let minute = 1; minute <= 60; minute++) {
      while (monkey.played < 60_000 * minute) monkey.step();
      // Writes and timers that are pending hold on to their runs.
      await sleep(10);
      if (minute !== 10 && minute !== 60) continue;
      collect();
      collect();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      inUse.push(heapUsed + arrayBuffers);
    }
    monkey.stop();
    rows.push({ Game: entry.title, 'Growth from minute 10 to 60, MB': (inUse[1] - inUse[0]) / 2 ** 20 });
  }
  report('Memory over an hour of game time', rows);
}
