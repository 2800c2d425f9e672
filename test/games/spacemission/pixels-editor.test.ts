import type { Point, Size } from '../../../src/core/geometry';
import { range } from '../../../src/core/numbers';
import { unitsIn } from '../../../src/games/spacemission/editor/document';
import { editor } from '../../../src/games/spacemission/editor/editor';
import { GOLD } from '../../../src/games/spacemission/view/pixels/palette';
import { Composition } from '../../../src/video/compose';
import { Frame } from '../../../src/video/frame';
import { textFile } from '../../support/texts';
import { PIXEL_LOOK, lookOf } from '../../support/views';
import { levelText } from './support';

const CELL = { width: 4, height: 8 };

function editing(window: Size, lines: string[], look = PIXEL_LOOK) {
  const host = {
    file: textFile(levelText(...lines)),
    say() {},
    change(text: string) {
      host.file = textFile(text);
      opened.textChanged();
    },
  };
  const opened = editor.create(host as never);
  const picture = () => {
    const frame = new Frame(window.width, window.height, look);
    const composition = new Composition(window);
    opened.draw(frame);
    composition.take(frame);
    return composition.pixels;
  };
  const mouse = (kind, cell: Point, button = 'left') => opened.mouse({ type: 'mouse', kind, button, ...cell } as never);
  const click = (cell: Point, button?: string) => ['down', 'up'].forEach((kind) => mouse(kind, cell, button));
  opened.textChanged();
  picture();
  return { picture, mouse, click, key: (name: string) => opened.key(name), text: () => host.file.text };
}

describe.each([
  { width: 80, height: 24 },
  { width: 100, height: 31 },
  { width: 150, height: 42 },
  { width: 80, height: 61 },
  { width: 251, height: 24 },
])('clicks land in pixels at $width x $height', (window) => {
  const across = CELL.width * window.width;

  /** The cell in the middle of some pixels. */
  function cellAmid(pixels: number[]): Point {
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value + 0.5, 0) / values.length;
    expect(pixels.length).toBeGreaterThan(20);
    return {
      x: Math.floor(mean(pixels.map((at) => at % across)) / CELL.width),
      y: Math.floor(mean(pixels.map((at) => Math.floor(at / across))) / CELL.height),
    };
  }

  const changes = (picture, other) => range(0, picture.length - 1).filter((at) => picture[at] !== other[at]);

  /** Where a line of the level shows, in an editor that has had these keys. */
  function opened(lines: string[], line: string, keys: string[]) {
    const [bare, full] = [lines, [...lines, line]].map((each) => editing(window, each));
    for (const each of [bare, full]) keys.forEach(each.key);
    // The overview and the figures below the grid change too.
    const gridEnd = across * CELL.height * Math.floor(0.65 * window.height);
    const shown = changes(full.picture(), bare.picture()).filter((at) => at < gridEnd);
    return { ...full, cell: cellAmid(shown) };
  }

  test('on a unit, in a grid that has scrolled', () => {
    const scrolled = ['pagedown', 'pagedown', 'pageup'];
    const probe = editing(window, ['Width 99999']);
    [...scrolled, 'right', 'right', 'up', 'up', 'up', 'space'].forEach(probe.key);
    const [{ x, y }] = unitsIn(probe.text());
    const { cell, click, text } = opened(['Width 99999'], `Enemy 4 ${x} ${y} 0`, scrolled);
    click(cell, 'right');
    expect(unitsIn(text())).toEqual([]);
    click(cell);
    expect(unitsIn(text())).toMatchObject([{ x, y }]);
  });

  test.each([1, 4, 8])('on type %d in the palette', (type) => {
    const { picture, key, click, text } = editing(window, []);
    const before = picture();
    key(String(type));
    const after = picture();
    key('5');
    click(cellAmid(changes(after, before).filter((at) => after[at] === GOLD[5])));
    key('space');
    expect(unitsIn(text())).toMatchObject([{ type }]);
  });

  describe.each([0, 128])("on an event's picture at the height %d", (y) => {
    const gift = `; @gift 144 ${y} bomb`;
    const withGift = () => opened(['; @arcade 1'], gift, ['tab']);

    test('to delete it', () => {
      const { cell, click, text } = withGift();
      click(cell, 'right');
      expect(text()).not.toContain('@gift');
    });

    test('to drag it along its row', () => {
      const { cell, mouse, text } = withGift();
      mouse('down', cell);
      for (const kind of ['drag', 'up']) mouse(kind, { ...cell, x: 1 });
      expect(text()).toBe(levelText('; @arcade 1', `; @gift 0 ${y} bomb`));
    });

    test('but blocks have no picture there', () => {
      const { key, picture, click, text } = editing(window, ['; @arcade 1', gift], lookOf('vga'));
      key('tab');
      picture();
      click(withGift().cell, 'right');
      expect(text()).toContain(gift);
    });
  });
});
