import { readFileSync } from 'node:fs';
import { hashOf } from '../../src/work/replays/recording';
import { action } from '../support/actions';
import { SETUPS, fileOf, nameOf, runOf } from './setups';

test.each(SETUPS.map((setup) => [nameOf(setup), setup] as const))('%s plays as it was recorded', (_, setup) => {
  const [heading, ...lines] = readFileSync(fileOf(setup), 'utf8').trim().split('\n');
  const run = runOf({ ...setup, rules: 1 }, Number(heading.split(' ')[1]));
  for (const line of lines) {
    const [, tick, words] = /^(\d+) (.*)$/.exec(line)!;
    while (run.ticks < Number(tick) && !run.isOver) {
      run.step();
      run.loadNow();
    }
    if (words.startsWith('=')) expect(`${run.ticks} = ${hashOf(run.game, run.state).slice(0, 8)}`).toBe(line);
    else expect(run.act(action(words))).toBe(true);
  }
});
