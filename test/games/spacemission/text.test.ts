import { range } from '../../../src/core/numbers';
import { SHOT } from '../../../src/games/spacemission/rules/battle';
import { BOSS, FIELD, KINDS } from '../../../src/games/spacemission/rules/level';
import { newUnit } from '../../../src/games/spacemission/rules/units';
import { writeBattle } from '../../../src/games/spacemission/view/text/field';
import { SpaceView, fieldArea } from '../../../src/games/spacemission/view/view';
import { createAdapter } from '../../../src/video/adapters';
import { flatten } from '../../../src/video/flatten';
import { Frame, SPACE } from '../../../src/video/frame';
import { Pane } from '../../../src/video/pane';
import { ALL_WINDOWS, COMMON_WINDOWS, ODD_WINDOWS } from '../../look/windows';
import { begun, levelOf } from './support';

const adapterOf = (name, more = {}) => createAdapter({ name, depth: '24-bit', ...more });
const MDA = adapterOf('mda');
const ASCII = adapterOf('vga', { ascii: true });

const state = begun([levelOf([1, 900])]);
const { ship } = state.battle;
const nothing = { ...state.battle, lives: 0 };
const shot = { x: 99, y: 77, width: SHOT.width, height: SHOT.height };
const unitOf = (type, more = {}) => ({
  ...newUnit({ type, x: 0, y: 203, lives: 5 }),
  x: KINDS[type].station ?? 301,
  ...more,
});

/** Each thing's box, and a battle that has only that thing. */
const THINGS = [
  ...range(1, 8).map((type) => ({ box: unitOf(type), battle: { ...nothing, units: [unitOf(type)] } })),
  { box: shot, battle: { ...nothing, shots: [shot] } },
  { box: shot, battle: { ...nothing, enemyShots: [shot] } },
  // It is at the left edge, so that its flame is out of sight.
  { box: { ...ship, x: 0 }, battle: { ...state.battle, ship: { ...ship, x: 0 } } },
];

/** The cells that a battle takes, with the characters that the screen shows there. */
function cellsOf(battle, window, adapter = MDA) {
  const { width, height } = fieldArea(window);
  const frame = new Frame(width, height, adapter.look);
  const cells: { x: number; y: number; glyph: number }[] = [];
  writeBattle(new Pane(frame, { x: 0, y: 0, width, height }), battle, 0);
  for (let at = 0; at < frame.glyphs.length; at++) {
    if (frame.glyphs[at] === SPACE) continue;
    const cell = { glyph: frame.glyphs[at], fg: frame.fgs[at], bg: frame.bgs[at], flags: 0 };
    adapter.reduce(cell);
    cells.push({ x: at % width, y: Math.floor(at / width), glyph: cell.glyph });
  }
  return cells;
}

function screenOf(look, changes, { ticks = 0, steps = 0, window = COMMON_WINDOWS[0], view = new SpaceView() } = {}) {
  const frame = new Frame(window.width, window.height, look);
  view.draw({ ...state, steps, battle: { ...state.battle, ...changes } }, frame, { ticks } as never);
  flatten(frame);
  return frame;
}

const pictureOf = (...what: Parameters<typeof screenOf>) => {
  const { glyphs, fgs, bgs, flags } = screenOf(...what);
  return [glyphs, fgs, bgs, flags].join();
};

describe.each([
  ['mda', MDA],
  ['ASCII', ASCII],
])('under %s', (_, adapter) => {
  test.each(COMMON_WINDOWS)('no two things are made of the same characters at $width x $height', (window) => {
    const charactersOf = ({ battle }) =>
      [...new Set(cellsOf(battle, window, adapter).map(({ glyph }) => glyph))].sort().join();
    expect(new Set(THINGS.map(charactersOf)).size).toBe(THINGS.length);
  });

  test('a ship that cannot be hurt has a shield', () => {
    const cells = cellsOf({ ...state.battle, ship: { ...ship, safety: 1 } }, COMMON_WINDOWS[0], adapter);
    expect(cells.map(({ glyph }) => String.fromCharCode(glyph))).toContain(')');
  });
});

/** The top and the bottom of a half block within its line. */
const HALVES = { '▀': [0, 0.5], '▄': [0.5, 1] };
const misfit = (edges, start, length) =>
  Math.max(Math.abs(Math.min(...edges) - start), Math.abs(Math.max(...edges) - start - length));

test('every figure ends within a column and a line and a half of its box', () => {
  for (const window of ALL_WINDOWS.filter((_, index) => index % 4 === 0)) {
    const area = fieldArea(window);
    const [across, down] = [area.width / FIELD.width, area.height / FIELD.height];
    for (const { box, battle } of THINGS) {
      const cells = cellsOf(battle, window);
      const columns = cells.flatMap(({ x }) => [x, x + 1]);
      const lines = cells.flatMap(({ y, glyph }) =>
        (HALVES[String.fromCharCode(glyph)] ?? [0, 1]).map((edge) => y + edge),
      );
      expect(misfit(columns, box.x * across, box.width * across)).toBeLessThanOrEqual(1);
      expect(misfit(lines, box.y * down, box.height * down)).toBeLessThanOrEqual(1.5);
    }
  }
});

test.each(ODD_WINDOWS)('a view that is resized to $width x $height draws as a new one does', (window) => {
  const view = new SpaceView();
  screenOf(adapterOf('cga').look, {}, { view });
  expect(pictureOf(MDA.look, {}, { window, view })).toBe(pictureOf(MDA.look, {}, { window }));
});

test('the desktop fills a wide window on both sides of the field', () => {
  const { glyphs } = screenOf(MDA.look, {}, { window: { width: 251, height: 24 } });
  const edges = range(1, 22).flatMap((y) => [glyphs[251 * y], glyphs[251 * y + 250]]);
  expect(edges).not.toContain(SPACE);
});

describe.each(['vga', 'cga', 'mda'])('under %s', (name) => {
  const { look } = adapterOf(name);
  const calm = { ...look, isCalm: true };
  const boss = (more = {}) => ({ units: [unitOf(BOSS, more)] });
  const safe = (safety) => ({ ship: { ...ship, safety } });

  test('a boss that is hit flashes, but not in a calm look', () => {
    expect(pictureOf(look, boss({ flash: 2 }))).not.toBe(pictureOf(look, boss()));
    expect(pictureOf(calm, boss({ flash: 2 }))).toBe(pictureOf(calm, boss()));
  });

  test('in a calm look, the flame, a boss that comes in and a safe ship hold still', () => {
    const pictures = range(1, 8).map((ticks) => pictureOf(calm, { ...boss({ x: 500 }), ...safe(ticks) }, { ticks }));
    expect(new Set(pictures).size).toBe(1);
  });

  test('in a calm look, a safe ship still shows', () => {
    expect(pictureOf(calm, safe(1))).not.toBe(pictureOf(calm, safe(0)));
  });

  test('in a calm look, the warning of a boss stays on', () => {
    const unseen = boss({ x: FIELD.width });
    expect(pictureOf(calm, unseen, { steps: 12 })).not.toBe(pictureOf(calm, {}, { steps: 12 }));
  });
});
