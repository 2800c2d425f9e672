import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games/registry';
import { scratch } from '../support/folders';
import { Pty, run } from '../support/pty';

/** Keys that earn a first point, each pressed until it has. */
const KEYS_TO_SCORE = { tetris: '8', duplix: 'e', quappe: 'w', spacemission: ' ', rushhour: 'x' };
const GOLDEN_GROUND = { 'Landscape.txt': 'map M { overlay { mat=Gold; y=50; }; };' };
/** `.ci/run` gives each Node the home folder in which the others have played. */
const home = process.env.DISKETTE_TEST_HOME ?? scratch();
const data = join(home, '.local/share/diskette');
const name = `Ada ${process.versions.node}`;

// A start screen would offer the run that the Node before has left.
beforeAll(() => rmSync(join(data, 'replays/unfinished'), { recursive: true, force: true }));

/** The expedition's first point is a sale at the hut. */
async function sellOneNugget(pty: Pty) {
  await pty.pressUntil(' ', /Mining Supplies/);
  await pty.pressUntil('f', /Bag \[/);
  await pty.pressUntil('s', /Bag \[[^·]/);
  await pty.pressUntil('w', /sells the bag/);
  await pty.pressUntil(' ', /Mining Supplies/);
  await pty.pressUntil('f', /Bag \[/);
}

test.each(GAMES)('$title plays from the menu to a saved score', async ({ id, title }) => {
  const levels = id === 'digger' ? ['--levels', scratch(GOLDEN_GROUND), '--mode', 'expedition'] : [];
  const pty = new Pty(['--seed', '2', ...levels], { home, isFast: true });
  await pty.see('Quit');
  pty.click(`${title}  `);
  await pty.see('► Start');
  await pty.type('\r');
  await pty.see(/Which keys|F10 +Pause/);
  if (pty.text.includes('Which keys')) await pty.type('\r');
  await pty.see(/F10 +Pause/);
  if (id === 'digger') await sellOneNugget(pty);
  else await pty.pressUntil(KEYS_TO_SCORE[id], /Score +[1-9]|^ 0*[1-9]\d* +x\d/);
  pty.send('\x1c');
  await pty.see(/Your name|is entered as/);
  // The game before, or the Node before, has left a name.
  if (!pty.text.includes('Your name')) await pty.type('n');
  await pty.see('Your name');
  await pty.type(name, '\r');
  await pty.see(new RegExp(`\\d\\. +${name}`));
  const scores = JSON.parse(run('scores', id, '--json', '--scores', join(data, 'scores')).stdout);
  expect(scores).toContainEqual(expect.objectContaining({ name }));
});
