import { writeFileSync } from 'node:fs';
import { below, createRandom } from '../../src/core/random';
import { BotPlayer } from '../../src/engine/bot';
import { hashOf } from '../../src/work/replays/recording';
import { randomAction, wordsFor } from '../support/actions';
import { SETUPS, entryOf, fileOf, runOf } from './setups';

// Records the golden runs anew, after a rule has been changed on purpose: `npm run golden -- [GAME...]`.
const SECONDS = 100;
/** From here on the slips come ten times as often, so that most runs also show a loss. */
const CALM_SECONDS = 60;

function record(setup: (typeof SETUPS)[0], seed: number) {
  const run = runOf(setup, seed);
  const { ticksPerSecond } = run.game;
  const random = createRandom(seed);
  const lines = [`seed ${seed}`];
  const hash = () => lines.push(`${run.ticks} = ${hashOf(run.game, run.state).slice(0, 8)}`);
  const slips = {
    feed() {
      const isCalm = run.seconds < CALM_SECONDS;
      const slip = below(random, (isCalm ? 5 : 0.5) * ticksPerSecond) === 0 && randomAction(run, random);
      if (slip && !(isCalm && slip.name === 'give-up')) run.act(slip);
      return true;
    },
  };
  const sources = [new BotPlayer(entryOf(setup).load().bot), slips];
  while (!run.isOver && run.seconds < SECONDS) {
    const hasTicked = run.step(sources);
    run.loadNow();
    lines.push(...run.log.splice(0).map(({ tick, action }) => `${tick} ${wordsFor(action)}`));
    if (hasTicked && run.ticks % (5 * ticksPerSecond) === 0) hash();
  }
  hash();
  writeFileSync(fileOf(setup), `${lines.join('\n')}\n`);
}

const games = process.argv.slice(2);
SETUPS.forEach((setup, index) => {
  if (!games.length || games.includes(setup.game)) record(setup, 1989 + index);
});
