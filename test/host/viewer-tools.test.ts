import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { range, sum } from '../../src/core/numbers';
import { GAMES, LANDSCAPES } from '../../src/games/registry';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { Session } from '../../src/host/session/session';
import { editorCommand } from '../../src/host/viewer/editor-command';
import { sheetLayout } from '../../src/host/viewer/seeds/layout';
import { oddityOf, spreadOf } from '../../src/host/viewer/seeds/spread';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { pictureOf, type LandscapeMap } from '../../src/landscape/scenario/map';
import { packsFor } from '../../src/levels/disk/library';
import { hexOf } from '../../src/video/colour';
import { surfaceOf } from '../../src/video/materials';
import { distinctNames, safeName } from '../../src/work/export/file-names';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function viewing(text: string, host = new TimedHost()) {
  const path = scratch({ 'Landscape.txt': text });
  const packs = packsFor(LANDSCAPES, { path });
  host.app.push(new ViewerScreen(host.app, { source: { path } }, packs));
  host.app.run();
  host.tasks.runAll();
  const press = (names: string) => {
    for (const name of names.split(' ')) {
      host.key(name);
      host.tasks.runAll();
    }
    return host.text;
  };
  const click = (x: number, y: number) => host.app.input([{ type: 'mouse', kind: 'down', button: 'left', x, y }]);
  return { host, path, press, click, map: packs[0].levels.at(-1) as LandscapeMap };
}

describe('the sheet of seeds', () => {
  const MAP = 'map M { overlay { mat=Earth; y=40 - 50; }; overlay { mat=Gold; y=90; algo=rndall; a=85; }; };';
  const shareOf = (map: LandscapeMap, seed: number, material: string) => {
    const picture = pictureOf(map, seed).advance();
    const materials = picture.byPainter((layer) => layer?.material);
    return picture.painters.filter((painter) => materials[painter] === material).length / picture.painters.length;
  };
  const withoutGold = (map: LandscapeMap) => range(1, 48).filter((seed) => !shareOf(map, seed, 'gold'));

  test("gives each material's lowest, middle and highest share", () => {
    expect(viewing(MAP).press('v')).toMatch(/Gold +0 +10\.0 10\.0/);
  });

  test('counts the seeds that lack a material, leads to each, and opens it', () => {
    const { press, map } = viewing(MAP);
    const bad = withoutGold(map);
    const next = bad.find((seed) => seed > 1);
    expect(press('v')).toContain(`Stand out ${bad.length}`);
    expect(press('tab')).toContain(`Variant ${next} stands out: no Gold (usually 10.0%)`);
    expect(press('enter')).toContain(`Variant ${next}  Zoom`);
    expect(press('v')).toContain(`►${next}! no Gold`);
  });

  test('sorts by a share, both ways, and by how odd a seed is', () => {
    const { host, press, click, map } = viewing(MAP);
    const shares = range(1, 48).map((seed) => shareOf(map, seed, 'earth'));
    const caption = (share: number) => new RegExp(`►${shares.indexOf(share) + 1}!? \\(${(100 * share).toFixed(1)}%`);
    const lines = press('v').split('\n');
    click(
      60,
      lines.findIndex((line) => line.includes('Earth ')),
    );
    expect(host.text).toMatch(caption(Math.min(...shares)));
    expect(press('r')).toMatch(caption(Math.max(...shares)));
    expect(press('s enter')).toContain(`►${withoutGold(map)[0]}! no Gold`);
  });

  test('adds seeds past its last page, and a second click opens one', () => {
    const { host, press, click } = viewing(MAP);
    expect(press('v n n n n')).toContain('Variants 96  Page 5/8');
    click(20, 2);
    click(20, 2);
    expect(host.text).toContain('Variant 50  Zoom');
  });

  test('+ shows fewer and larger maps, and - and 0 lead back', () => {
    const { press } = viewing(MAP);
    expect(press('v + + + +')).toContain('Page 1/48');
    expect(press('-')).toContain('Page 1/12');
    expect(press('0')).toContain('Page 1/4');
  });

  test('renders the visible page first, and each seed keeps its own picture', () => {
    const { host, press, map } = viewing(MAP);
    const start = jest.spyOn(host.tasks, 'start');
    for (const name of ['v', 'right', 'n', 'n', 'right']) host.key(name);
    expect(start.mock.calls.map(([, { seeds }]) => seeds[0])).toEqual([1, 13, 25]);
    host.tasks.runAll();
    expect(press('home tab')).toContain(`Variant ${withoutGold(map).find((seed) => seed > 1)} stands out`);
  });

  test('takes keys before any seed is rendered', () => {
    const { host } = viewing(MAP);
    for (const name of ['v', 'right', 'r', 'r', 'right', 'right', 'enter']) host.key(name);
    expect(host.text).toContain('Variant 3  Zoom');
  });

  test('says so if the seed has no effect, but not if only the shares are the same', () => {
    expect(viewing('map M { overlay { mat=Earth; y=50; }; };').press('v')).toContain('This map has no variants');
    expect(viewing('map M { overlay { mat=Earth; x=0 - 50; wdt=10; }; };').press('v')).toContain('usual shares');
  });

  test('flags a seed that ends in an error', () => {
    const { press } = viewing('map M { overlay { mat=Earth; algo=random; a=-2 - 8; }; };');
    expect(press('v s enter')).toMatch(/Variant \d+ gives no map: /);
  });

  test.each([
    [0, [0.1, 0.1, 0.1], 'missing'],
    [0, [0, 0, 0.1], undefined],
    [0.1, [0, 0, 0, 0], 'rare'],
    [0.2, [0.1, 0.11, 0.09, 0.1], 'more'],
    [0.05, [0.1, 0.11, 0.09, 0.1], 'less'],
    [0.105, [0.1, 0.1, 0.1, 0.1], undefined],
    [0.2, [0.05, 0.1, 0.15, 0.25], undefined],
    [0.005, [0.05, 0.1, 0.15, 0.25], 'less'],
  ])('a share of %d beside %j is %s', (share, others, oddity) => {
    expect(oddityOf(share, spreadOf([share, ...others]))).toBe(oddity);
  });

  test.each([
    [80, 24, 10_000, 1],
    [80, 24, 1, 10_000],
    [120, 24, 100, 50],
    [119, 70, 100, 50],
    [400, 24, 50, 200],
  ])('has room for its pictures at %dx%d, for a map of %dx%d', (width, height, across, down) => {
    const { tiles, pictures } = sheetLayout({ width, height }, { width: across, height: down });
    expect(tiles.length).toBeGreaterThanOrEqual(12);
    expect(sum(tiles.map((tile) => tile.width * tile.height))).toBeLessThanOrEqual(pictures.width * pictures.height);
  });
});

describe("Digger's mode", () => {
  const MAP = 'map M { overlay { mat=Earth; y=50; }; };';
  const digger = GAMES.find(({ id }) => id === 'digger')!;

  test('is classic for G, whatever was chosen before', () => {
    const { host, press } = viewing(MAP);
    new Session(host.app, digger, {}).choose('mode', 'expedition');
    press('g');
    expect((host.app.top as PlayScreen).run.setup.choices.mode).toBe('classic');
  });

  test.each([
    [{}, undefined, 'expedition'],
    [{ source: { path: 'mine' } }, undefined, 'classic'],
    [{ source: { path: 'mine' } }, 'expedition', 'expedition'],
    [{ source: { path: 'mine' }, choices: { mode: 'expedition' } }, 'classic', 'expedition'],
  ])('for %j, after the choice %s, is %s', (launch, earlier, mode) => {
    const { app } = new TimedHost();
    if (earlier) new Session(app, digger, {}).choose('mode', earlier);
    expect(new Session(app, digger, launch).choices.mode).toBe(mode);
  });
});

describe('marking', () => {
  const MAP = 'map M {\n overlay { mat=Earth; y=50; };\n overlay { mat=Water; x=80; };\n};';

  test('tells what shows from what is covered, outlasts a change of seed, and ends with Esc', () => {
    const { press } = viewing(MAP);
    expect(press('h')).toMatch(/Marked line 2 .*shows 40.0% .*covered 10.0%/);
    expect(press('n')).toMatch(/Variant 2 +Marked line 2 .*covered 10.0%/);
    expect(press('escape')).not.toMatch(/Marked|Quit/);
  });

  test('a layer is clipped by its parent, and marked in each copy of its template', () => {
    const template = 'overlay T { wdt=20; mat=Rock;\n overlay { mat=Gold; y=50; wdt=500; }; };';
    const { press } = viewing(`${template} map M { T; T { x=45; }; };`);
    expect(press('h')).toMatch(/Marked line 2 .*shows 20.0% .*covered 0.0%/);
  });

  test('moving the cursor does not paint the pixels again, but marking does', () => {
    const host = new TimedHost('en', true);
    const canvases = new Set();
    const { press } = viewing(MAP, host);
    host.display.show = (frame) => void canvases.add(frame.layers[0].canvas);
    press('left down right');
    expect(canvases.size).toBe(1);
    press('h');
    expect(canvases.size).toBeGreaterThan(1);
  });
});

describe('an export from the viewer', () => {
  const MAP = 'map M { overlay { mat=Earth; y=50; }; };';

  function exporting(keys: string, name: string, before?: string) {
    const viewer = viewing(MAP);
    const out = join(viewer.path, name);
    if (before) writeFileSync(out, before);
    viewer.press(keys);
    viewer.host.app.input([{ type: 'key', name: 'x', text: out, phase: 'press' }]);
    viewer.press('enter');
    return { ...viewer, out };
  }

  test('has the chosen zoom, and gets its ending', () => {
    const { out } = exporting('x down right enter', 'a b');
    expect(PNG.sync.read(readFileSync(`${out}.png`)).width).toBe(200);
  });

  test.each([
    ['x right enter', 'a.ans', '\x1b[38;2'],
    ['x right right enter', 'a.grid', '100 50\n100*sky'],
    ['x left enter', 'a.bmp', 'BM'],
  ])('%s writes %s', (keys, name, start) => {
    expect(readFileSync(exporting(keys, name).out, 'latin1').slice(0, start.length)).toBe(start);
  });

  test("can have the viewer's colours", () => {
    const [engines, viewers] = ['x enter', 'x down down down right enter'].map((keys) =>
      PNG.sync.read(readFileSync(exporting(keys, 'a.png').out)).data.readUIntBE(4 * 100 * 49, 3),
    );
    expect(engines).toBe(0x7f5f3f);
    expect(viewers).toBe(hexOf(surfaceOf('Earth', 0).base.rgb));
  });

  test('replaces a file only when told to', () => {
    const { host, press, out } = exporting('x enter', 'a.png', 'old');
    expect(host.text).toContain('Replace it');
    expect(readFileSync(out, 'latin1')).toBe('old');
    press('down enter');
    expect(readFileSync(out, 'latin1')).toContain('PNG');
  });

  test.each([
    ['x right right enter', 'Landscape.txt', 'Maps are made from files such as'],
    ['x enter', 'a.bmp', 'End the name in .png'],
    ['x enter', 'nowhere/a.png', 'That folder does not exist'],
  ])('%s refuses %s', (keys, name, message) => {
    const { host, path } = exporting(keys, name);
    expect(host.text).toContain(message);
    expect(readdirSync(path)).toEqual(['Landscape.txt']);
  });
});

test.each([
  [['Easy', 'Gold mine'], 'Easy-Gold_mine'],
  [['..', '-rf $(x)/\x1b[2J'], 'rf_x_2J'],
  [['Ho\u0308hle'], 'Höhle'],
  [['nul'], 'nul_'],
  [['?'], 'map'],
  [['ä'.repeat(300)], 'ä'.repeat(100)],
])('the file for %j has a safe name', (parts, name) => {
  expect(safeName(parts)).toBe(name);
});

test('names differ in more than their case', () => {
  expect(distinctNames(['a', 'A', 'a', 'a-2'])).toEqual(['a', 'A.2', 'a.3', 'a-2']);
});

test.each([
  ['vi', 'linux', ['vi', '+7', '/a b']],
  ['/usr/bin/vim.tiny -u "my rc"', 'linux', ['/usr/bin/vim.tiny', '-u', 'my rc', '+7', '/a b']],
  ["emacsclient -a '' -t", 'linux', ['emacsclient', '-a', '', '-t', '+7', '/a b']],
  ['env A=1 nano', 'linux', ['env', 'A=1', 'nano', '+7', '/a b']],
  ['/my\\ bin/micro', 'linux', ['/my bin/micro', '+7', '/a b']],
  ['hx', 'linux', ['hx', '/a b:7']],
  ['subl -w', 'darwin', ['subl', '-w', '/a b:7']],
  ['"C:\\VS Code\\Code.cmd" --wait', 'win32', ['C:\\VS Code\\Code.cmd', '--wait', '--goto', '/a b:7']],
  ['C:\\Windows\\notepad.exe', 'win32', ['C:\\Windows\\notepad.exe', '/a b']],
  ['notepad++', 'win32', ['notepad++', '-n7', '/a b']],
  ['mine', 'linux', ['mine', '/a b']],
] as const)('the editor %s on %s is told the line in its own way', (setting, platform, command) => {
  expect(editorCommand(setting, '/a b', 7, platform)).toEqual(command);
});
