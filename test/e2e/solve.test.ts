import { join } from 'node:path';
import { levelText } from '../games/quappe/support';
import { levelText as spaceLevel } from '../games/spacemission/support';
import { ROOT, scratch } from '../support/folders';
import { run } from '../support/pty';

function solved(...words: string[]) {
  const { status, stdout } = run('check', '--solve', '--json', ...words);
  const { ok, files } = JSON.parse(stdout);
  return { status, ok, levels: files.flatMap(({ levels }) => levels) };
}

test('every level that we ship is solved', () => {
  const { status, ok, levels } = solved(join(ROOT, 'levels'));
  expect([status, ok, levels.length, levels.filter((level) => !level.solved)]).toEqual([0, true, 47, []]);
}, 180_000);

test('the arcade campaign is solved, and the random mode cannot solve a file', () => {
  const folder = join(ROOT, 'levels/spacemission');
  const { status, levels } = solved(folder, '--mode', 'arcade');
  expect(status).toBe(0);
  expect(levels.filter((level) => level.solved)).toHaveLength(12);
  expect(run('check', '--solve', '--mode', 'random', folder).stderr).toContain('makes its own levels');
});

test("Digger's expedition is solved on each of our maps", () => {
  const { status, levels } = solved(join(ROOT, 'levels/landscape'), '--mode', 'expedition');
  expect(status).toBe(0);
  expect(levels.filter((level) => level.solved)).toHaveLength(8);
}, 120_000);

test.each([
  ['a.lvl', levelText({ 5: [], 6: [], 7: [], 8: [], 9: [] }), '0 of 5 frogs'],
  ['level.txt', `"Flood" 0,0,0 ${'1,0,999 '.repeat(3)} end`, 'of 999 cars'],
  [
    'Level 1.lev',
    spaceLevel(...Array.from({ length: 900 }, (_, n) => `Enemy 4 ${48 * Math.floor(n / 15)} ${32 * (n % 15)} 0`)),
    'of 900 units',
  ],
])('a hopeless %s is not', (name, text, reached) => {
  expect(solved(scratch({ [name]: text }))).toMatchObject({
    status: 1,
    ok: false,
    levels: [{ solved: false, reached: expect.stringContaining(reached) }],
  });
});

test('--difficulty reaches the bot, and the text leaves room for a better player', () => {
  const folder = scratch({ 'level.txt': '"A" 0,0,0 17,4,5 17,4,5 1,0,999 end' });
  expect(run('check', '--solve', folder).stdout).toMatch(/solved in 0:\d\d with 0 lives lost/);
  expect(run('check', '--solve', '--difficulty', 'hard', folder).stdout).toContain('a player may do better');
});

test('a city with a broken map is not played', () => {
  const folder = scratch({ 'level.txt': '"A" 0,0,0 17,4,5 17,4,5 17,4,5 end', '1.map': '-x-' });
  expect(solved(folder)).toMatchObject({ status: 1, levels: [{ solved: false }] });
});
