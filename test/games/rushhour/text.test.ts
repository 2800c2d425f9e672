import { range } from '../../../src/core/numbers';
import { MapEditorView } from '../../../src/games/rushhour/editor/view';
import { DOWN, HEADINGS, RIGHT } from '../../../src/games/rushhour/rules/level';
import { MOST_AT_ENTRY, WARNING_AT_ENTRY } from '../../../src/games/rushhour/rules/rules';
import { textCarArt } from '../../../src/games/rushhour/view/text/car-art';
import { textCameraOn } from '../../../src/games/rushhour/view/text/camera';
import { glyphFitter } from '../../../src/video/charsets';
import { Frame } from '../../../src/video/frame';
import { largestWithin } from '../../../src/video/text-art';
import { COMMON_WINDOWS, ODD_WINDOWS } from '../../look/windows';
import { fingerprint, textOf } from '../../support/views';
import { LOOKS, MAPS, changes, town } from './scenes';

const WINDOWS = [...COMMON_WINDOWS, ...ODD_WINDOWS];

/** The characters below the status line, as the screen shows them. */
const shapes = ({ glyphs, width, look }: Frame) => glyphs.slice(width).map(glyphFitter(look.charset)).join();

describe.each(['mda', 'ascii'])('by shape alone, under %s', (name) => {
  const look = LOOKS[name];

  test.each(Object.keys(MAPS))('each light and each warning differs in a %s town', (size) => {
    const moments = [
      () => undefined,
      ({ setLights }) => setLights(1),
      ({ setLights }) => setLights(1, 0),
      ({ addCar }) => addCar(RIGHT),
      ({ addCar }) => addCar(RIGHT, { urgency: 9 }),
      ({ state }) => (state.traffic.waiting[0] = WARNING_AT_ENTRY),
      ({ state }) => (state.rushEntry = 0),
      ({ state }) => (state.traffic.left = state.difficulty.todo),
      ({ state }) => state.robots.push(0),
    ];
    const pictures = moments.map((arrange) => {
      const scene = town(MAPS[size]);
      arrange(scene);
      return shapes(scene.picture(look));
    });
    expect(new Set(pictures).size).toBe(moments.length);
  });
});

test('barriers close the streets that have red, and no other', () => {
  const { picture, setLights } = town(MAPS.large, { backItem: 2 });
  const barriers = () => textOf(picture(LOOKS.mda)).match(/═{4}/g) ?? [];
  expect(barriers()).toHaveLength(8);
  setLights(1);
  expect(barriers()).toHaveLength(0);
});

test.each(['vga', 'cga', 'mda'])('under %s, each car that waits at an entry is seen at 80 by 24', (name) => {
  const { state, picture } = town();
  const seen = range(0, MOST_AT_ENTRY).map((count) => {
    state.traffic.waiting[0] = count;
    const belowStatus = textOf(picture(LOOKS[name])).replace(/.*/, '');
    return belowStatus.split(name === 'vga' ? '■' : '◘').length - 1;
  });
  expect(seen).toEqual(range(0, MOST_AT_ENTRY));
});

test('a car stays inside its slot, in any window', () => {
  for (const window of WINDOWS) {
    for (const width of [20, 30, 40]) {
      const { slot } = textCameraOn(window, { x: 0, y: 0, width, height: 11 });
      const cars = range(0, 4).flatMap((gfx) => textCarArt(gfx, 0).map((sizes) => largestWithin(sizes, slot)));
      expect(cars.filter((art) => art.width > slot.width || art.height > slot.height)).toEqual([]);
    }
  }
});

test.each(WINDOWS)('at $width by $height, a click on a light or on a car there switches that crossing', (window) => {
  const { state, view, picture, addCar } = town(MAPS.middling);
  const targetsOf = (cells) => [...new Set(cells.map((cell) => view.actionAt(state, cell)?.target))];
  const before = picture(LOOKS.cga, window);
  HEADINGS.forEach((heading) => addCar(heading));
  const withCars = picture(LOOKS.cga, window);
  expect(targetsOf(changes(before, withCars))).toEqual([0]);
  state.traffic.lights[3].axis = 1;
  expect(targetsOf(changes(withCars, picture(LOOKS.cga, window)))).toEqual([3]);
});

test.each(WINDOWS)('at $width by $height, the town reaches all four corners', (window) => {
  const lines = textOf(town().picture(LOOKS.mda, window)).split('\n').slice(1, -1);
  const ends = [lines[0], lines.at(-1)!].flatMap((line) => [line.slice(0, 4), line.slice(-4)]);
  expect(ends).not.toContain('    ');
});

test.each(WINDOWS)('at $width by $height, a click in the text editor lands on its block', (window) => {
  const view = new MapEditorView();
  const frame = new Frame(window.width, window.height, LOOKS.mda);
  view.draw(frame, {
    rows: MAPS.small,
    cursor: { x: 9, y: 9 },
    isPenDown: false,
    looks: { name: '', palette: 1, backItem: 2, gfx: 1 },
    flaws: [],
  });
  const lines = textOf(frame).split('\n');
  const y = lines.findIndex((line) => line.includes('+0'));
  expect(view.blockAt({ x: lines[y].indexOf('+0'), y })).toEqual({ x: 1, y: 1 });
});

describe.each(['vga', 'cga', 'mda'])('under %s', (name) => {
  const calm = { ...LOOKS[name], isCalm: true };
  const warnings = {
    'a jam that is near': ({ state }) => (state.traffic.waiting[0] = WARNING_AT_ENTRY),
    'an urgent car': ({ addCar }) => addCar(RIGHT, { urgency: 9 }),
    ...(name === 'vga' && { 'a blinker': ({ addCar }) => addCar(RIGHT, { onward: DOWN }) }),
  };

  test.each(Object.keys(warnings))('%s flashes, and stays lit when the look is calm', (warning) => {
    const scene = town();
    warnings[warning](scene);
    const picturesIn = (look) =>
      [0, 8, 16, 40].map((clock) => {
        scene.state.clock = clock;
        return fingerprint(scene.picture(look));
      });
    const flashing = picturesIn(LOOKS[name]);
    expect(new Set(flashing).size).toBe(2);
    expect(picturesIn(calm).every((picture) => picture === flashing[0])).toBe(true);
  });
});
