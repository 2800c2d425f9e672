import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Run } from '../../src/core/run';
import { GAMES } from '../../src/games/registry';
import { shippedPacks } from '../../src/host/library';
import { ROOT } from '../support/folders';
import { hashOfFacts } from './facts';
import { SETUPS, nameOf } from './setups';

test.each(SETUPS.map((setup) => [nameOf(setup), setup] as const))('%s plays as it was recorded', (name, setup) => {
  const [heading, ...lines] = readFileSync(join(ROOT, `test/fixtures/golden/${name}.txt`), 'utf8')
    .trim()
    .split('\n');
  const entry = GAMES.find(({ id }) => id === setup.game)!;
  const levels = entry.levels ? shippedPacks(entry.levels)[0].levels : [];
  const run = new Run(entry.load().game, { ...setup, seed: Number(heading.split(' ')[1]), levels, pack: 'Golden' });
  for (const line of lines) {
    const [tick, ...words] = line.split(' ');
    for (run.loadNow(); run.ticks < Number(tick) && !run.isOver; run.loadNow()) run.step();
    if (words[0] === '=') expect(`${run.ticks} = ${hashOfFacts(setup.game, run.state)}`).toBe(line);
    else run.act(words.join(' '));
  }
});
