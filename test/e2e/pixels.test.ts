import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from '../support/folders';
import { ImageScreen, NO_IMAGE } from '../support/image-screen';
import { KEYS, Pty, sleep } from '../support/pty';

const IMAGE = { kitty: '\x1b_Ga=T', sixel: '\x1bP0;1q' };
const BLOCKS = /[▀▄]/;
const GAME = ['play', 'spacemission', '--no-menu', '--seed', '1'];

/** Its picture stands still, so that decoding it does not put the terminal behind. */
const VIEWER = ['landscape', join(ROOT, 'levels/landscape/7 Volcano'), '--seed', '1'];

async function showing(images, options = {}, words = VIEWER) {
  const pty = new Pty(words, { images, ...options });
  await pty.until(() => pty.frames?.some((frame) => frame.includes(IMAGE[images])));
  await pty.see(words === GAME ? 'Score' : /Lava +7/);
  return pty;
}

const screenOf = (pty: Pty, window?) => new ImageScreen(window).feed(pty.output);

describe.each(['kitty', 'sixel'])('in a terminal with %s', (images) => {
  test('a dialog has no picture in it, and the picture comes back after it', async () => {
    const pty = await showing(images);
    pty.send(KEYS.f1);
    await pty.see('help');
    await pty.settled();
    const middleOf = () => screenOf(pty).at(324, 200);
    expect(middleOf()).toBe(images === 'kitty' ? 0x0000aa : NO_IMAGE);
    await pty.type(KEYS.escape);
    await pty.until(() => !pty.text.includes('help'));
    await pty.until(() => ![0x0000aa, NO_IMAGE].includes(middleOf()));
  });

  test('a resize refits the picture, and a window that is too small has none', async () => {
    const window = { width: 100, height: 30 };
    const pty = await showing(images);
    pty.resize(window.width, window.height);
    await pty.until(() => screenOf(pty, window).at(600, 430) !== NO_IMAGE);
    pty.resize(60, 20);
    await pty.see('Window too small');
    expect(screenOf(pty, window).hasImage).toBe(false);
  });

  test('Ctrl+Z takes the picture away, and it is back afterwards', async () => {
    const pty = await showing(images);
    pty.send('\x1a');
    await pty.until(() => /\?1049l[^]*\?2026l/.test(pty.output));
    const [before, after] = pty.output.split('\x1b[?1049l');
    expect(new ImageScreen().feed(before).hasImage).toBe(false);
    expect(after).toContain('\x1b[?1049h');
    await pty.until(() => screenOf(pty).hasImage);
  });

  const crashing = `process.on('SIGURG', () => { throw new Error('on purpose'); });`;
  test.each([
    ['Ctrl+C', 130, (pty) => pty.send('\x03')],
    ['SIGTERM', 143, (pty) => pty.process.kill('SIGTERM')],
    ['a crash', 1, (pty) => pty.process.kill('SIGURG')],
  ])('%s leaves no image', async (_, code, end) => {
    const prelude = join(scratch({ 'prelude.js': crashing }), 'prelude.js');
    const pty = await showing(images, { env: { NODE_OPTIONS: `-r "${prelude}"` } });
    end(pty);
    expect(await pty.exited).toBe(code);
    expect(screenOf(pty).hasImage).toBe(false);
  });

  test('a terminal that falls behind gets one picture at a time, and then blocks', async () => {
    const pty = await showing(images, {}, GAME);
    pty.lagMs = 400;
    const before = pty.output.length;
    await pty.see(BLOCKS);
    // A second of pictures at the full rate is over a megabyte.
    expect(pty.output.length - before).toBeLessThan(500_000);
    expect(screenOf(pty).hasImage).toBe(false);
    pty.lagMs = 0;
    const { length } = pty.output;
    pty.send('\x0c');
    await pty.until(() => pty.output.includes(IMAGE[images], length));
  });

  test("a key's picture does not wait for the answer to the one before", async () => {
    const pty = await showing(images, {}, GAME);
    pty.lagMs = 60_000;
    await sleep(300);
    pty.send(KEYS.f10);
    // After three seconds, an answer would count as lost.
    await pty.see('Paused', 2000);
  });

  test('the flag brings images without the answers', async () => {
    const pty = new Pty([...GAME, '--pictures', images]);
    await pty.until(() => pty.frames?.length);
    expect(pty.frames[0]).toContain(IMAGE[images]);
  });
});

function homeWith(options) {
  const home = scratch();
  mkdirSync(join(home, '.config/diskette'), { recursive: true });
  writeFileSync(join(home, '.config/diskette/settings.json'), JSON.stringify({ version: 1, options }));
  return home;
}

test.each([
  ['--pictures blocks', ['--pictures', 'blocks'], () => ({})],
  ['an old adapter', ['--pictures', 'kitty', '--video', 'ega'], () => ({})],
  ['the setting', [], () => ({ home: homeWith({ pictures: 'blocks' }) })],
  ['tmux', [], () => ({ env: { TMUX: 'x' } })],
])('%s keeps images away', async (_, flags, options) => {
  const pty = new Pty([...GAME, ...flags], { images: 'kitty', ...options() });
  await pty.see('Score');
  await sleep(500);
  expect(pty.output).not.toContain(IMAGE.kitty);
});
