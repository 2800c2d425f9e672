import { readFileSync } from 'node:fs';
import { action } from '../support/actions';
import { hashOfFacts } from './facts';
import { SETUPS, fileOf, nameOf, runOf } from './setups';

test.each(SETUPS.map((setup) => [nameOf(setup), setup] as const))('%s plays as it was recorded', (_, setup) => {
  const [heading, ...lines] = readFileSync(fileOf(setup), 'utf8').trim().split('\n');
  const run = runOf(setup, Number(heading.split(' ')[1]));
  for (const line of lines) {
    const [, tick, words] = /^(\d+) (.*)$/.exec(line)!;
    while (run.ticks < Number(tick) && !run.isOver) {
      run.step();
      run.loadNow();
    }
    if (words.startsWith('=')) expect(`${run.ticks} = ${hashOfFacts(setup.game, run.state)}`).toBe(line);
    else expect(run.act(action(words))).toBe(true);
  }
});
