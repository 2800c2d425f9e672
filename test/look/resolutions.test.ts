import { range, sum } from '../../src/core/numbers';
import { quartersOf } from '../../src/video/blocks';
import { channels } from '../../src/video/colour';
import type { Frame } from '../../src/video/frame';
import { QUADRANT_RESOLUTION } from '../../src/video/look';
import { TimedHost } from '../support/hosts';
import { CLICKABLE, SCENES, playing } from './scenes';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const WINDOW = { width: 133, height: 37 };
const HALF_BLOCKS = { width: 1, height: 2 };
const SQUARE_PIXELS = { width: 4, height: 8 };
/** Pictures are compared in patches of this many cells. */
const PATCH = { width: 6, height: 3 };
/** How far a patch's mean red, green or blue may be off, out of 255. */
const TOLERANCE = 60;

/** The host, and the cells that each layer of its latest frame covered. */
function shown(scene: (host: TimedHost) => void, resolution) {
  const host = new TimedHost();
  const { show } = host.display;
  const result = { host, layers: [] as object[] };
  host.app.adapter.look.resolution = resolution;
  host.display.size = WINDOW;
  host.display.show = (frame) => {
    result.layers = frame.layers.map(({ x, y, canvas: { bitmap } }) => ({
      x,
      y,
      width: bitmap.width / resolution.width,
      height: bitmap.height / resolution.height,
    }));
    show(frame);
  };
  scene(host);
  host.app.repaint();
  // The next host shares the clock, and this one must stand still meanwhile.
  jest.clearAllTimers();
  return result;
}

/** The mean red, green and blue of each patch, one after another. */
function blurred({ width, height, glyphs, fgs, bgs }: Frame) {
  const patchesAcross = Math.ceil(width / PATCH.width);
  const means = Array(3 * patchesAcross * Math.ceil(height / PATCH.height)).fill(0);
  glyphs.forEach((glyph, cell) => {
    const patch = Math.floor(cell / width / PATCH.height) * patchesAcross + Math.floor((cell % width) / PATCH.width);
    const inked = sum(range(0, 3).map((bit) => (Math.max(0, quartersOf(glyph)) >> bit) & 1)) / 4;
    const [fg, bg] = [channels(fgs[cell]), channels(bgs[cell])];
    for (const channel of [0, 1, 2])
      means[3 * patch + channel] += (inked * fg[channel] + (1 - inked) * bg[channel]) / (PATCH.width * PATCH.height);
  });
  return means;
}

/** Without blocks, and without the stars and specks that keep clear of them. */
const wordsOf = ({ text }: TimedHost) => text.replace(/[\u2580-\u259f·]/g, ' ');

describe.each([HALF_BLOCKS, SQUARE_PIXELS])('with cells of $width by $height pixels', (resolution) => {
  test.each(Object.keys(SCENES))('%s has everything in its usual place', (name) => {
    const usual = shown(SCENES[name], QUADRANT_RESOLUTION);
    const other = shown(SCENES[name], resolution);
    expect(usual.layers.length).toBeGreaterThan(0);
    expect(other.layers).toEqual(usual.layers);
    expect(wordsOf(other.host)).toBe(wordsOf(usual.host));
    const expected = blurred(usual.host.frame);
    const errors = blurred(other.host.frame).map((mean, index) => Math.abs(mean - expected[index]));
    expect(Math.max(...errors)).toBeLessThan(TOLERANCE);
  });

  test.each(Object.keys(CLICKABLE))('in %s, clicks and drags land where they usually do', (name) => {
    const [usual, other] = [QUADRANT_RESOLUTION, resolution].map((each) => {
      const { host } = shown(CLICKABLE[name], each);
      return range(1, 6).map((step) => {
        const mouse = (kind, x) => ({ type: 'mouse', kind, button: 'left', x, y: 4 * step + 1 });
        host.app.input([mouse('down', 17 * step), mouse('drag', 17 * step + 9), mouse('up', 17 * step + 9)]);
        return wordsOf(host);
      });
    });
    expect(new Set(usual).size).toBeGreaterThan(1);
    expect(other).toEqual(usual);
  });

  test('in RushHour, every cell switches the same crossing as usual', () => {
    const [usual, other] = [QUADRANT_RESOLUTION, resolution].map((each) => {
      const { view, run } = shown(playing('rushhour', { level: 5 }), each).host.app.top;
      const targetAt = (x, y) => view.actionAt(run.state, { x, y })?.target ?? '.';
      return range(0, WINDOW.height - 1).map((y) =>
        range(0, WINDOW.width - 1)
          .map((x) => targetAt(x, y))
          .join(''),
      );
    });
    expect(usual.join()).toMatch(/1/);
    expect(other).toEqual(usual);
  });
});
