import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/folders';
import { KEYS, Pty } from '../support/pty';

test('the mouse and the third player switch lights', async () => {
  const pty = new Pty(['play', 'rushhour', '--no-menu', '--players', '3', '--video', 'mda']);
  // The first word to the left of a traffic light is for the cars that come from the north.
  const northIs = (lamp: string) => () => /(STOP|WAIT|GO)(?=[┌│└])/.exec(pty.text)?.[0] === lamp;
  await pty.see('Market Square');
  await pty.type('m');
  await pty.until(() => !pty.text.includes('Get Ready') && pty.text.includes('STOP'));
  const [first, second] = northIs('STOP')() ? ['STOP', 'GO'] : ['GO', 'STOP'];
  await pty.type('m');
  await pty.until(northIs(second));
  pty.click('STOP');
  await pty.until(northIs(first));
  expect(pty.text.match(/STOP/g)).toHaveLength(2);
});

test('a map is drawn by keyboard and mouse, undone, test-played and saved with its comments', async () => {
  const file = join(scratch({ '1.map': '; mine\n-----\n' }), '1.map');
  const pty = new Pty(['edit', file]);
  await pty.see('no crossing');
  await pty.type(KEYS.right, ' ', KEYS.down, KEYS.down, ' ');
  await pty.see('The map is sound');
  await pty.type('\x1b[<0;14;2M', '\x1b[<32;14;6M', '\x1b[<0;14;6m');
  await pty.see(/\+0.*\+1/);
  await pty.type('u');
  await pty.until(() => !pty.text.includes('+1'));
  await pty.type('r', '\x1b[15~');
  await pty.see('Get Ready');
  await pty.type(KEYS.escape, KEYS.f2);
  await pty.see('Saved');
  expect(readFileSync(file, 'latin1').split(/\r?\n/)).toEqual(['; mine', '-+-+-', ' | |', ' | |', '']);
});

test('edit opens the list of the set in a folder', async () => {
  const folder = scratch({ '1.map': ' |\n-+-\n |\n' });
  const pty = new Pty(['edit', folder]);
  await pty.see('RushHour: the levels of the set');
  await pty.type('c', 'B', '\r', '\r', '[');
  await pty.see('Level 1 of 2');
  expect(readFileSync(join(folder, '2.map'), 'latin1')).toBe(' |\n-+-\n |\n');
});
