import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelText } from '../test/games/quappe/support';
import { ROOT, scratch } from '../test/support/folders';
import { sleep } from '../test/support/pty';
import { SLOW_LAYER } from '../test/support/slow-maps';
import { Probe, diskette } from './probe';
import { report } from './report';
import { crowdedSpace } from './scenes';

const PRESSES = 15;

/** The slowest of several F1 presses, from the key to the help screen, while the program is busy. */
async function slowestAnswer(words: string[]): Promise<number> {
  const probe = new Probe(diskette(...words));
  await probe.until('Help');
  let slowest = 0;
  for (let press = 0; press < PRESSES; press++) {
    await sleep(150);
    probe.output = '';
    const sent = await probe.until('');
    probe.send('?');
    slowest = Math.max(slowest, (await probe.until('help')) - sent);
    probe.send('\r');
  }
  probe.stop();
  return slowest;
}

export async function longWork(): Promise<void> {
  const caves = {
    'Landscape.txt': readFileSync(join(ROOT, 'levels/landscape/3 Caves/Landscape.txt')),
    'Scenario.txt': '[Landscape]\nMapWidth=1300\nMapHeight=800',
  };
  const play = (game: string, files: Record<string, string | Buffer>): string[] => [
    'play',
    game,
    '--demo',
    '--levels',
    scratch(files),
  ];
  const cases = {
    'Digger, a map that takes minutes': play('digger', SLOW_LAYER),
    'Digger, Caves at 1300 by 800': play('digger', caves),
    'The viewer, a map that takes minutes': ['landscape', scratch(SLOW_LAYER)],
    "Karl Quappe's bot on a hopeless level": play('quappe', { 'a.lvl': levelText() }),
    "SpaceMission's bot among 20,000 units": play('spacemission', { 'a.lev': crowdedSpace(20_000, 1) }),
  };
  const rows = [];
  for (const [name, words] of Object.entries(cases))
    rows.push({ Work: name, 'Slowest answer, ms': await slowestAnswer(words) });
  report('Keys during long work', rows);
}
