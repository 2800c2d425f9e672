import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/numbers';
import { below, createRandom } from '../../src/core/random';
import { BotPlayer } from '../../src/engine/bot';
import { Run } from '../../src/engine/run';
import { dateOf } from '../../src/storage/score-lists';
import { readTextFile } from '../../src/storage/text-files';
import { Recording } from '../../src/work/replays/recording';
import { randomAction } from '../support/actions';
import { bitmap } from '../support/archives';
import { ROOT, scratch } from '../support/folders';
import { packsIn } from '../support/packs';
import { SETUPS, entryOf, nameOf, runOf } from './setups';

// Adds a replay to the fixtures for each setup that has none by today's rules. Those that are there never change.
const SECONDS = 25;
const GROUND = range(0, 39).map((y) => range(0, 59).map((x) => (y < 12 ? 0 : 128 + (x % 20 < 4 && y > 22 ? 2 : 1))));

/** The ways for a level to come that our own levels do not show. */
const OTHERS = {
  'rushhour-generated': {
    'level.txt': '"A" 0,0,0 17,4,5 17,4,5 17,4,5 "Köln" 1,1,1 15,4,50 17,4,5 17,4,5 robots 1 end',
  },
  'digger-classic': { 'Scenario.txt': '[Landscape]\nAmplitude=20\nRandom=40\nLayers=Gold=30;Rock=9' },
  'digger-painted': {
    'Map.bmp': bitmap(GROUND),
    'Material.c4g/TexMap.txt': '1=Clay-Rough\n2=Gold-Rough',
    'Material.c4g/Clay.c4m': '[Material]\nName=Clay\nColor=200,90,60\nDensity=50\nDigFree=1',
  },
};

function record(name: string, entry, run: Run) {
  const path = join(ROOT, `test/fixtures/replays/${name}-rules-${run.game.rulesVersion}.replay`);
  if (existsSync(path)) return;
  const random = createRandom(1);
  const bot = new BotPlayer(entry.load().bot);
  for (run.loadNow(); !run.isOver && run.seconds < SECONDS; run.loadNow()) {
    const slip = randomAction(run, random);
    if (!below(random, 2 * run.game.ticksPerSecond) && slip.name !== 'give-up') run.act(slip);
    run.step([bot]);
  }
  writeFileSync(path, new Recording(entry, run, dateOf(Date.now())).bytes());
}

for (const setup of SETUPS) record(nameOf(setup), entryOf(setup), runOf(setup, 17));
for (const [name, files] of Object.entries(OTHERS)) {
  const entry = entryOf({ game: name.split('-')[0] });
  const { levels } = packsIn(entry.levels!.id, scratch(files))[0];
  record(name, entry, new Run(entry.load().game, { seed: 17, choices: {}, levels, level: levels.length, pack: 'Own' }));
}
const space = entryOf({ game: 'spacemission' });
const { saves, game } = space.load();
const [saved] = saves!.read(readTextFile(join(ROOT, 'test/fixtures/v1/Quick.sav'), saves!.codePage)).levels;
record(
  'spacemission-save',
  space,
  new Run(game, {
    ...runOf(
      SETUPS.find((each) => each.game === space.id),
      17,
    ).setup,
    saved,
  }),
);
