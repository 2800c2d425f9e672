import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { scratch } from '../support/folders';
import { run } from '../support/pty';

const mapFolder = (layers: string) => scratch({ 'Landscape.txt': `map M { ${layers} };` });

describe('check --solve --seeds', () => {
  test('plays every seed, and names the mode and the seeds that fail', () => {
    const folder = mapFolder('overlay { mat=Earth; y=50; algo=rndall; a=50; };');
    const seeds = [1, 2, 3, 4, 5, 6];
    const empty = seeds.filter(
      (seed) => !run('landscape', folder, '--format', 'grid', '--seed', `${seed}`).stdout.includes('earth'),
    );
    const replays = scratch();
    const { status, stdout } = run('check', folder, '--solve', '--seeds', '1-6', '--json', '--record', replays);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).files[0].levels[0]).toMatchObject({
      solved: false,
      seed: empty[0],
      choices: { mode: 'classic' },
      failedSeeds: empty,
      attempts: seeds.map((seed) => ({ seed, solved: !empty.includes(seed) })),
    });
    expect(readdirSync(replays)).toHaveLength(seeds.length - empty.length);
    expect(run('check', folder, '--solve', '--seeds', `${empty[0]}`).stdout).toMatch(
      new RegExp(`played with --mode classic[^]+0 of 1 seed solved; not solved: ${empty[0]}`),
    );
  }, 120_000);

  test('serves other games too', () => {
    const folder = scratch({ 'level.txt': '"A" 0,0,0 17,4,5 17,4,5 17,4,5 end' });
    expect(run('check', folder, '--solve', '--seeds', '4-5').stdout).toContain('2 of 2 seeds solved');
  });
});

describe('a contact sheet', () => {
  function exported(folder: string, ...words: string[]) {
    const out = join(scratch(), 'a.png');
    const { stderr } = run('landscape', folder, '--out', out, '--colours', 'viewer', ...words);
    return { stderr, png: PNG.sync.read(readFileSync(out)) };
  }

  test('shows each map as its own export does', () => {
    const folder = mapFolder('overlay { mat=Lava; algo=bozo; };');
    const second = new PNG({ width: 100, height: 50 });
    PNG.bitblt(exported(folder, '--seeds', '7-10').png, second, 112, 6, 100, 50, 0, 0);
    expect(second.data.equals(exported(folder, '--seed', '8').png.data)).toBe(true);
  });

  test('warns of a seed that gives no map', () => {
    const folder = mapFolder('overlay { mat=Earth; algo=random; a=-2 - 1; };');
    expect(exported(folder, '--seeds', '1-12').stderr).toMatch(/seed \d+ gives no map/);
  });
});

test.each([
  ['check --seeds 1-2', 'goes with --solve'],
  ['check --solve --seeds 5-1', 'a rising range'],
  ['check --solve --seeds 1-2 --seed 1', 'mutually exclusive'],
  ['landscape --seeds 1-4000000000', 'at most 1000 seeds'],
  ['landscape --seeds 1-2', 'add --out'],
  ['landscape --seeds 1-2 --format grid', '--seeds is for png'],
  ['landscape --seeds 1-1000 --zoom 9 --format png', '64 million pixels'],
  ['landscape --colours viewer --format bmp', '--colours is for png and ansi'],
])('%s is refused', (words, message) => {
  expect(run(...words.split(' '), mapFolder('')).stderr).toContain(message);
});

test('the lines that a refused bmp asks for are all that a new TexMap.txt needs', () => {
  const folder = scratch({
    'Landscape.txt':
      'map M { overlay { mat=Earth; y=20; }; overlay { mat=Bark; y=50; }; overlay { mat=Wood; y=80; }; };',
    'Material.c4g/Bark.c4m': '[Material]\nName=Bark',
  });
  const words = ['landscape', folder, '--out', join(scratch(), 'a.bmp')];
  const lines = run(...words).stderr.match(/^\d+=.*$/gm)!;
  writeFileSync(join(folder, 'Material.c4g/TexMap.txt'), lines.join('\n'));
  expect(run(...words).status).toBe(0);
});
