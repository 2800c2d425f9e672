import { Terminal } from '@xterm/headless';
import { range } from '../../src/core/numbers';
import { below, createRandom } from '../../src/core/random';
import { ImagePainter } from '../../src/terminal/images/image-painter';
import { Painter } from '../../src/terminal/painter';
import { createAdapter } from '../../src/video/adapters';
import { BLUE, WHITE, channels, hexOf, rgb } from '../../src/video/colour';
import { Composition } from '../../src/video/compose';
import { Frame, SPACE } from '../../src/video/frame';
import { Bitmap } from '../../src/video/pixels/bitmap';
import { SCENES } from '../look/scenes';
import { TimedHost } from '../support/hosts';
import { ImageScreen, NO_IMAGE } from '../support/image-screen';
import { textOf } from '../support/views';

const ADAPTER = createAdapter({ name: 'vga', depth: '24-bit', hasImages: true });
const SMALL = { width: 24, height: 8 };
const CELL = { width: 8, height: 16 };
/** Sixel names colours in percent. */
const TOLERANCE = { kitty: 0, sixel: 2 };

function copyOf(frame: Frame) {
  const copy = new Frame(frame.width, frame.height, frame.look);
  copy.copy(frame);
  return copy;
}

/** Shows frames on a screen, and says how far that is from each. */
function rig(protocol, window = SMALL, cell = CELL, sixelColours = 256) {
  const painter = new ImagePainter(new Painter(), window, protocol, { cell, sixelColours });
  const screen = new ImageScreen(window, cell);
  const show = (frame: Frame) => {
    const [text, picture] = [copyOf(frame), new Composition(window)];
    picture.take(text);
    const output = Buffer.concat(painter.paint(frame, ADAPTER, window)).toString();
    screen.feed(output);
    const hasPicture = picture.pictured.includes(1);
    let worst = 0;
    for (let y = 0; y < window.height * cell.height; y++) {
      for (let x = 0; x < window.width * cell.width; x++) {
        const at = Math.floor(y / cell.height) * window.width + Math.floor(x / cell.width);
        const isBare = picture.pictured[at] && text.glyphs[at] === SPACE && at < text.glyphs.length - window.width;
        const isImage = protocol === 'kitty' ? hasPicture : isBare;
        const source = Math.floor((8 * y) / cell.height) * picture.width + Math.floor((4 * x) / cell.width);
        const [wanted, shown] = [isImage ? hexOf(picture.pixels[source]) : NO_IMAGE, screen.at(x, y)];
        if (wanted === shown) continue;
        if (wanted === NO_IMAGE || shown === NO_IMAGE) worst = Infinity;
        for (let shift = 0; shift < 24; shift += 8)
          worst = Math.max(worst, Math.abs(((wanted >> shift) & 255) - ((shown >> shift) & 255)));
      }
    }
    return { worst, output, text };
  };
  return { screen, show };
}

function frameWith(colourAt, window = SMALL) {
  const frame = new Frame(window.width, window.height, ADAPTER.look);
  const canvas = frame.canvasFor(window);
  Bitmap.of(canvas).tile(Bitmap.painted(canvas.bitmap.width, canvas.bitmap.height, colourAt));
  frame.addLayer(canvas, 0, 0);
  return frame;
}

const stripes = (x, y) => rgb(0x102030 * (1 + ((x + 2 * y) % 5)));

/** Boxes, words and sprites, which come and go over a still picture. */
function randomFrame(random) {
  const frame = below(random, 6) ? frameWith(stripes) : new Frame(SMALL.width, SMALL.height, ADAPTER.look);
  const place = () => ({ x: below(random, 28) - 3, y: below(random, 10) - 1 });
  for (let count = below(random, 5); count > 0; count--) {
    const { x, y } = place();
    const kind = below(random, 3);
    if (kind === 0) frame.fill({ x, y, width: 7, height: 3 }, ' ', { fg: WHITE, bg: BLUE });
    if (kind === 1) frame.text(Math.max(0, x % 16), y, ['a b', '蛙 ok'][below(random, 2)], { fg: WHITE });
    if (kind !== 2) continue;
    const canvas = frame.canvasFor({ width: 5, height: 2 });
    canvas.disc(2.5, 2, 1.7, rgb(below(random, 2 ** 24)));
    frame.addLayer(canvas, x, y);
  }
  return frame;
}

describe.each(['kitty', 'sixel'])('by %s', (protocol) => {
  test.each(Object.keys(SCENES))('%s arrives pixel for pixel', (name) => {
    jest.useFakeTimers();
    const host = new TimedHost('en', true);
    SCENES[name](host);
    let worst;
    host.display.show = (frame) => (worst = rig(protocol, host.display.size).show(frame).worst);
    host.app.repaint();
    jest.useRealTimers();
    expect(worst).toBeLessThanOrEqual(TOLERANCE[protocol]);
  });

  test('nothing stale is left, of text or of images, as things come and go', async () => {
    const random = createRandom(32);
    const { show } = rig(protocol);
    const terminal = new Terminal({ cols: SMALL.width, rows: SMALL.height, allowProposedApi: true });
    terminal.write('\x1b[?7l');
    for (let count = 0; count < 120; count++) {
      const { worst, output, text } = show(randomFrame(random));
      expect(worst).toBeLessThanOrEqual(TOLERANCE[protocol]);
      await new Promise<void>((resolve) => terminal.write(output, resolve));
      const lines = range(0, SMALL.height - 1).map((y) => terminal.buffer.active.getLine(y).translateToString());
      const wanted = textOf(text).replace(/蛙(?!\0)|(?<!蛙)\0/g, ' ');
      expect(lines.join('\n')).toBe(wanted.replaceAll('\0', ''));
    }
  });

  test('a picture that has not changed costs nothing', () => {
    const { show } = rig(protocol);
    show(frameWith(stripes));
    expect(show(frameWith(stripes)).output).toBe('');
  });

  test('a picture with too many colours comes out close, and keeps a small bright thing', () => {
    const { show } = rig(protocol);
    const { worst } = show(frameWith((x, y) => (x === 5 && y === 5 ? rgb(0xffff00) : rgb((x << 16) | (y << 8)))));
    expect(worst).toBeGreaterThan(TOLERANCE[protocol]);
    expect(worst).toBeLessThan(10);
  });
});

test.each([
  [7, 15],
  [9, 19],
  [10, 20],
  [17, 34],
])('sixel fills cells of %d by %d exactly', (width, height) => {
  expect(rig('sixel', SMALL, { width, height }).show(frameWith(stripes)).worst).toBeLessThanOrEqual(TOLERANCE.sixel);
});

test('sixel sends only the cells that have changed', () => {
  const { screen, show } = rig('sixel');
  show(frameWith(stripes));
  show(frameWith((x, y) => (x === 41 && y > 14 && y < 18 ? WHITE : stripes(x, y))));
  expect(screen.sixelAreas).toEqual([
    { x: 0, y: 0, width: 24, height: 7 },
    { x: 10, y: 1, width: 1, height: 2 },
  ]);
});

test('sixel cuts a wide window into images that xterm takes whole', () => {
  const window = { width: 210, height: 3 };
  const { screen, show } = rig('sixel', window);
  expect(show(frameWith(stripes, window)).worst).toBeLessThanOrEqual(TOLERANCE.sixel);
  expect(screen.sixelAreas.map(({ width }) => width)).toEqual([125, 85]);
});

test('sixel uses no more colours than the terminal has', () => {
  const { output } = rig('sixel', SMALL, CELL, 64).show(frameWith((x, y) => rgb((x << 16) | y)));
  expect(output.match(/#\d+;2;/g)).toHaveLength(64);
});

test('under sixel, a letter on the picture stands on its mean colour', () => {
  const frame = frameWith((x) => rgb(x % 2 ? 0x204080 : 0x6080c0));
  frame.text(3, 3, 'A', { fg: WHITE });
  expect(rig('sixel').show(frame).output).toContain(`48;2;${channels(rgb(0x4060a0)).join(';')};38;2;255;255;255mA`);
});

test.each([
  [8, 16, 2],
  [9, 19, 2],
  [17, 34, 4],
])('for cells of %d by %d, kitty gets its image beneath the text, %d times enlarged', (width, height, scale) => {
  const { screen, show } = rig('kitty', SMALL, { width, height });
  show(frameWith(stripes));
  const [{ keys, png }] = screen.kittyImages.values();
  expect(png.width).toBe(scale * 4 * SMALL.width);
  expect(keys).toMatchObject({ z: '-1', C: '1', q: '2', c: '24', r: '8' });
});
