import { range, sum } from '../../src/core/numbers';
import { Run } from '../../src/engine/run';
import { GAMES, LANDSCAPES } from '../../src/games/registry';
import { rushHour } from '../../src/games/rushhour';
import { rowsIn } from '../../src/games/rushhour/editor/map-text';
import { MapEditorView } from '../../src/games/rushhour/editor/view';
import { RushView } from '../../src/games/rushhour/view/view';
import { ARROW_GLYPHS } from '../../src/games/rushhour/view/ways/arrows';
import { MainMenu } from '../../src/host/menus/main-menu';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { packsFor } from '../../src/levels/disk/library';
import { ADAPTER_NAMES } from '../../src/video/adapters';
import { BLACK, hexOf } from '../../src/video/colour';
import { Frame, SPACE } from '../../src/video/frame';
import { surfaceOf } from '../../src/video/materials';
import { watching } from '../games/rushhour/players';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { packsIn } from '../support/packs';
import { drawn, textOf } from '../support/views';
import { COMMON_WINDOWS, ODD_WINDOWS } from './windows';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function resize(host: TimedHost, window) {
  host.display.size = window;
  host.app.repaint();
  host.wait(0);
}

/** The lines and outer columns in which there is nothing but black. */
function blackStripes({ width, height, glyphs, fgs, bgs }: Frame) {
  const isBlack = (index: number) => bgs[index] === BLACK && (glyphs[index] === SPACE || fgs[index] === BLACK);
  const lines = range(0, height - 1).filter((y) => range(0, width - 1).every((x) => isBlack(y * width + x)));
  const outer = range(0, width - 1).filter((x) => Math.abs(x / width - 0.5) > 0.3);
  const columns = outer.filter((x) => range(1, height - 3).every((y) => isBlack(y * width + x)));
  return [...lines, ...columns];
}

test.each(GAMES)('$title fills any window at once, and drawing changes nothing in the game', ({ id }) => {
  const host = new TimedHost();
  const run = host.play(id, { demo: true });
  host.display.ready = () => false;
  host.wait(4000);
  host.display.ready = () => true;
  resize(host, COMMON_WINDOWS[0]);
  const before = structuredClone(run.state);
  for (const window of [...COMMON_WINDOWS, ...ODD_WINDOWS]) {
    resize(host, window);
    expect([host.frame.width, host.frame.height, blackStripes(host.frame)]).toEqual([window.width, window.height, []]);
    expect(host.text.split('\n').at(-1)).toContain(' F1 Help');
  }
  for (const video of ADAPTER_NAMES.filter((name) => name !== 'cga-snow')) {
    host.app.options.video = video;
    host.app.applyVideoSettings();
    resize(host, COMMON_WINDOWS[1]);
    expect(host.text).toContain('Score');
  }
  expect(run.state).toEqual(before);
});

test('every entry of the menu fills any window, and a game shows its cover and best score', () => {
  const host = new TimedHost();
  host.app.push(new MainMenu(host.app, GAMES, {}));
  host.app.run();
  for (const window of [...COMMON_WINDOWS, ...ODD_WINDOWS]) {
    resize(host, window);
    host.key('home');
    for (const { blurb } of GAMES) {
      host.wait(50);
      expect([host.text.includes(blurb), host.text.includes('No score yet'), blackStripes(host.frame)]).toEqual([
        true,
        true,
        [],
      ]);
      host.key('down');
    }
    expect(host.text).toMatch(/High scores[^]*Demo/);
  }
});

test('in RushHour, a click on any signal switches its own crossing, in any window', () => {
  const { levels } = packsIn('rushhour')[0];
  const run = new Run(rushHour.game, {
    rules: rushHour.game.rulesVersion,
    seed: 1,
    choices: {},
    levels,
    level: 5,
    pack: '',
  });
  const { crossings, lanes } = run.state.traffic.network;
  while (run.state.phase === 'ready') run.step([watching()]);
  for (const window of [...COMMON_WINDOWS, ...ODD_WINDOWS]) {
    const view = new RushView();
    const { glyphs, width } = drawn(view, run.state, { window, setup: run.setup });
    const signals = [...glyphs.keys()].filter((index) =>
      `●${ARROW_GLYPHS}`.includes(String.fromCharCode(glyphs[index])),
    );
    const targets = signals.map(
      (index) => view.actionAt(run.state, { x: index % width, y: Math.floor(index / width) })?.target,
    );
    const clicksOn = (crossing: number) => targets.filter((target) => target === crossing).length;
    const lanesInto = (crossing: number) => lanes.filter((lane) => lane.crossing === crossing).length;
    const switches = [...crossings.keys()].filter((at) => crossings[at].kind === 'lights');
    expect(switches.map(clicksOn)).toEqual(switches.map(lanesInto));
  }
});

test.each([...COMMON_WINDOWS, ...ODD_WINDOWS])(
  'at $width by $height, a click in the map editor lands on its block',
  (window) => {
    const view = new MapEditorView();
    const frame = new Frame(window.width, window.height);
    view.draw(frame, {
      rows: rowsIn('    |\n    |\n----+--\n    |'),
      cursor: { x: 0, y: 0 },
      isPenDown: false,
      looks: { name: '', palette: 1, backItem: 2, gfx: 1 },
      flaws: [],
    });
    const lines = textOf(frame).split('\n');
    const y = lines.findIndex((line) => line.includes('+0'));
    expect(view.blockAt({ x: lines[y].indexOf('+0'), y })).toEqual({ x: 4, y: 2 });
  },
);

test('no two materials of a map look alike', () => {
  const names = ['Earth', 'Rock', 'Granite', 'Coal', 'Gold', 'Lava', 'Sand', 'Ashes', 'Ore', 'Oil', 'Water', 'Tunnel'];
  const gap = (a: number, b: number) =>
    sum([0, 8, 16].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
  const colours = names.map((name) => hexOf(surfaceOf(name, 0).base.rgb));
  const gaps = colours.flatMap((colour, index) => colours.slice(0, index).map((other) => gap(colour, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(45);
});

test('in the viewer, T shows textures and what is underground', () => {
  const colours = (layer: string) => {
    const host = new TimedHost();
    const path = scratch({ 'Landscape.txt': `map M { overlay { mat=Earth; ${layer} }; };` });
    host.app.push(new ViewerScreen(host.app, {}, packsFor(LANDSCAPES, { path })));
    host.tasks.runAll();
    const seen = () => [...new Set(host.frame.bgs.subarray(80 * 8 + 20, 80 * 8 + 28))].sort().join();
    host.app.run();
    host.wait(50);
    const plain = seen();
    host.key('t');
    host.wait(50);
    return { plain, detailed: seen() + [...new Set(host.frame.fgs.subarray(80 * 8 + 20, 80 * 9 + 28))].length };
  };
  const looks = ['', 'tex=Rough;', 'sub=0;'].map(colours);
  expect([new Set(looks.map(({ plain }) => plain)).size, new Set(looks.map(({ detailed }) => detailed)).size]).toEqual([
    1, 3,
  ]);
});
