import { LANDSCAPES } from '../../src/games/registry';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { STANDARD_MATERIALS } from '../../src/landscape/materials';
import { packsFor } from '../../src/levels/disk/library';
import { createAdapter, type VideoMode } from '../../src/video/adapters';
import { swatchesOf } from '../../src/video/materials';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const MODES: Record<string, VideoMode> = {
  mda: { name: 'mda', depth: '24-bit' },
  cga: { name: 'cga', depth: '24-bit' },
  'the Linux console': { name: 'vga', depth: '16', environment: { TERM: 'linux' } },
  ASCII: { name: 'vga', depth: 'none', ascii: true },
};

describe.each(Object.entries(MODES))('under %s', (_, mode) => {
  const adapter = createAdapter(mode);

  function viewing(layer: string, key: string): TimedHost {
    const host = new TimedHost();
    const path = scratch({ 'Landscape.txt': `map M { overlay { ${layer} }; };` });
    host.app.adapter = adapter;
    host.app.push(new ViewerScreen(host.app, {}, packsFor(LANDSCAPES, { path })));
    host.tasks.runAll();
    host.app.run();
    host.key(key);
    host.wait(50);
    host.tasks.runAll();
    host.app.repaint();
    return host;
  }

  test("each material has a character of its own, and so have a scenario's with the same first letter", () => {
    const names = ['Sky', ...STANDARD_MATERIALS.map(({ name }) => name), 'Brick', 'Basalt', 'Vulcanite'];
    const cells = [...swatchesOf(names, adapter.look).values()].map((swatch) => ({ ...swatch, flags: 0 }));
    cells.forEach(adapter.reduce);
    expect(new Set(cells.map(({ glyph }) => glyph)).size).toBe(names.length);
  });

  test('T marks what is not underground', () => {
    const [below, above] = ['', 'sub=0;'].map((sub) => {
      const { glyphs, fgs, bgs, flags } = viewing(`mat=Gold; ${sub}`, 't').frame;
      const at = 80 * 8 + 20;
      const cell = { glyph: glyphs[at], fg: fgs[at], bg: bgs[at], flags: flags[at] };
      adapter.reduce(cell);
      return cell;
    });
    expect(above.glyph).toBe(below.glyph);
    expect(above).not.toEqual(below);
  });

  test("the list's preview has a legend", () => {
    const { glyphs } = viewing('mat=Gold;', 'm').frame;
    expect(String.fromCharCode(...glyphs)).toContain('$$ Gold');
  });
});
