import { GAMES } from '../../src/games/registry';
import { scratch } from '../support/folders';
import { Pty, run } from '../support/pty';

/** Keys that earn a first point, each pressed until it has. */
const KEYS_TO_SCORE = { tetris: '8', duplix: 'e', quappe: 'w', spacemission: ' ', rushhour: 'x', digger: ' ' };
const GOLDEN_GROUND = { 'Landscape.txt': 'map M { overlay { mat=Gold; y=50; }; };' };

test.each(GAMES)('$title plays from the menu to a saved score', async ({ id, title }) => {
  const scores = scratch();
  const levels = id === 'digger' ? ['--levels', scratch(GOLDEN_GROUND)] : [];
  const pty = new Pty(['--scores', scores, '--seed', '2', ...levels], { isFast: true });
  await pty.see('Quit');
  pty.click(`${title}  `);
  await pty.see('► Start');
  await pty.type('\r');
  if (id === 'tetris' || id === 'duplix') await pty.type('\r');
  await pty.see(/F10 +Pause/);
  await pty.pressUntil(KEYS_TO_SCORE[id], /Score +[1-9]/);
  pty.send('\x1c');
  await pty.see('Your name');
  await pty.type('Ada', '\r');
  await pty.see(/1\. +Ada/);
  expect(JSON.parse(run('scores', id, '--json', '--scores', scores).stdout)[0]).toMatchObject({ name: 'Ada' });
});
