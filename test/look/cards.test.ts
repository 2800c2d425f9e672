import { GAMES } from '../../src/games/registry';
import { createAdapter } from '../../src/video/adapters';
import { flatten } from '../../src/video/flatten';
import type { Cell, Frame } from '../../src/video/frame';
import { SETUPS, nameOf } from '../golden/setups';
import { TimedHost } from '../support/hosts';
import { LISTS, SCENES } from './scenes';
import { CP437, SCREENS } from './screens';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const WINDOWS = [
  { width: 80, height: 25 },
  { width: 150, height: 42 },
];
const SECONDS = 24;
/** In SpaceMission's arcade mode the bot flies on through the cave, until it fights the boss. */
const SECONDS_TO_BOSS = 54;
/** It is no multiple of any animation's period. */
const GLANCE_MS = 1370;

type Scene = (host: TimedHost) => void;

/** The bot plays for a while, and then the player does nothing for as long. */
function played({ game, ...launch }): Scene {
  return (host) => {
    for (const demo of [true, false]) {
      host.display.ready = () => false;
      const run = host.play(game, { ...launch, demo });
      const seconds = demo && launch.choices.mode === 'arcade' ? SECONDS_TO_BOSS : SECONDS;
      for (let glance = 0; glance * GLANCE_MS < 1000 * seconds && !run.isOver; glance++) {
        host.display.ready = () => false;
        host.wait(GLANCE_MS);
        host.display.ready = () => true;
        host.display.size = WINDOWS[Number(glance % 8 === 7)];
        host.app.repaint();
      }
    }
  };
}

function inEachWindow(scene: Scene): Scene {
  return (host) => {
    scene(host);
    for (host.display.size of WINDOWS) host.app.repaint();
  };
}

const stills = Object.entries({ ...SCENES, ...LISTS }).filter(([name]) => !GAMES.some(({ title }) => title === name));
const firstAndLast = GAMES.flatMap(({ id }) => {
  const setups = SETUPS.filter(({ game }) => game === id);
  return [setups[0], setups.at(-1)!];
});
const ALL_SCENES = [
  ...firstAndLast.map((setup) => [nameOf(setup), played(setup)] as const),
  ...stills.map(([name, scene]) => [name, inEachWindow(scene)] as const),
];

const adapterOf = ({ video, term, ascii }) =>
  createAdapter({ name: video, depth: '24-bit', ascii, environment: { TERM: term } });

/** Each cell that a scene draws, once. */
function cellsOf(scene: Scene, screen): Cell[] {
  const host = new TimedHost();
  const cells = new Map<string, Cell>();
  host.app.adapter = adapterOf(screen);
  host.display.show = (frame: Frame) => {
    flatten(frame);
    const { glyphs, fgs, bgs, flags } = frame;
    glyphs.forEach((glyph, at) => {
      const isLikeTheLast =
        glyph === glyphs[at - 1] && fgs[at] === fgs[at - 1] && bgs[at] === bgs[at - 1] && flags[at] === flags[at - 1];
      if (isLikeTheLast) return;
      cells.set(`${glyph} ${fgs[at]} ${bgs[at]} ${flags[at]}`, { glyph, fg: fgs[at], bg: bgs[at], flags: flags[at] });
    });
  };
  scene(host);
  jest.clearAllTimers();
  return [...cells.values()];
}

const missingFrom = (charset: string, cells: Cell[]) =>
  [...new Set(cells.map(({ glyph }) => String.fromCodePoint(glyph)))].filter((glyph) => !charset.includes(glyph));

describe.each(ALL_SCENES)('%s', (_, scene) => {
  // Views know only the look, so screens with the same one share a play.
  const byLook = new Map<string, Cell[]>();
  function drawnFor(screen): Cell[] {
    const { look, snow } = adapterOf(screen);
    const key = JSON.stringify([look, snow]);
    if (!byLook.has(key)) byLook.set(key, cellsOf(scene, screen));
    return byLook.get(key)!;
  }

  test.each(Object.entries(SCREENS))('shows only what %s has', (_, screen) => {
    const adapter = adapterOf(screen);
    const cells = drawnFor(screen).map((cell) => ({ ...cell }));
    cells.forEach((cell) => adapter.reduce(cell));
    expect(cells.length).toBeGreaterThan(20);
    expect(missingFrom(screen.glyphs, cells)).toEqual([]);
    expect(cells.filter((cell) => !screen.hasAttribute(cell))).toEqual([]);
  });

  test.each(['mda', 'cga'])('is drawn in CP437 for %s, and needs no stand-ins there', (name) => {
    expect(missingFrom(`${CP437}…`, drawnFor(SCREENS[name]))).toEqual([]);
  });
});

test.each(Object.entries(SCREENS))('%s has a stand-in for every symbol of CP437', (_, screen) => {
  const symbols = [...CP437.replace(/[À-ÖØ-öø-ÿ]/g, '')];
  const cells = symbols.map((symbol) => ({ glyph: symbol.charCodeAt(0), fg: 7, bg: 0, flags: 0 }));
  cells.forEach(adapterOf(screen).reduce);
  expect(missingFrom(screen.glyphs, cells)).toEqual([]);
});

test('a card shows the nearest letter that it has, and other screens leave a name as it is', () => {
  const shown = (screen) =>
    [...'Jörg Šťastný Я'].map((letter) => {
      const cell = { glyph: letter.charCodeAt(0), fg: 7, bg: 0, flags: 0 };
      adapterOf(screen).reduce(cell);
      return String.fromCharCode(cell.glyph);
    });
  expect(shown(SCREENS.mda).join('')).toBe('Jörg Stastny ?');
  expect(shown(SCREENS['ASCII only']).join('')).toBe('Jörg Šťastný Я');
});
