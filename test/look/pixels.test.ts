import { GAMES } from '../../src/games/registry';
import { MainMenu } from '../../src/host/menus/main-menu';
import { Composition } from '../../src/video/compose';
import { TimedHost } from '../support/hosts';
import { SCENES } from './scenes';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ['tetris', 'marathon'],
  ['duplix', 'marathon'],
  ['quappe', 'classic'],
  ['quappe', 'endless'],
  ['spacemission', 'normal'],
  ['spacemission', 'arcade'],
  ['rushhour', undefined],
  ['digger', 'classic'],
  ['digger', 'expedition'],
])('%s (%s) is the same game in pixels, also when the picture changes in the middle', (id, mode) => {
  const [inBlocks, mixed] = [false, true].map((hasImages) => {
    const host = new TimedHost('en', hasImages);
    Object.assign(host.display, { frameMs: hasImages ? 1000 / 60 : undefined, show() {} });
    const run = host.play(id, { demo: true, choices: mode ? { mode } : {} });
    for (const pictures of [hasImages, false, hasImages]) {
      host.display.choosePictures = () => pictures;
      host.app.abilitiesChanged();
      host.wait(700);
    }
    jest.clearAllTimers();
    while (run.ticks < 200) host.app.top.source.step();
    return run;
  });
  expect(mixed.log).toEqual(inBlocks.log);
  expect(mixed.state).toEqual(inBlocks.state);
});

test.each(Object.keys(SCENES))('%s has real pixels, in no more colours than a VGA', (name) => {
  const host = new TimedHost('en', true);
  const picture = new Composition(host.display.size);
  SCENES[name](host);
  let text;
  host.display.show = (frame) => {
    picture.take(frame);
    text = String.fromCodePoint(...frame.glyphs);
  };
  host.app.repaint();
  const { pixels, width } = picture;
  // Enlarged blocks would change colour only every fourth row.
  const edgesWithinDots = pixels.filter((colour, at) => Math.floor(at / width) % 4 && colour !== pixels[at - width]);
  expect(edgesWithinDots.length).toBeGreaterThan(3000);
  expect(new Set(pixels).size).toBeLessThanOrEqual(256);
  expect(text).not.toMatch(/[▀▄▖-▟]/);
});

test('in the menu, a key shows before its cover is painted, and no cover is painted twice', () => {
  const host = new TimedHost('en', true);
  const paint = jest.fn();
  host.app.push(new MainMenu(host.app, GAMES.with(1, { ...GAMES[1], pixelCover: () => paint }), {}));
  host.key('down');
  expect(host.text).toContain(GAMES[1].blurb);
  expect(paint).not.toHaveBeenCalled();
  host.wait(1);
  expect(paint).toHaveBeenCalledTimes(1);
  for (const key of ['up', 'down']) {
    host.key(key);
    host.wait(1);
  }
  expect(paint).toHaveBeenCalledTimes(1);
});
