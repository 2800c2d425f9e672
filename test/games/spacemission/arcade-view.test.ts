import { range } from '../../../src/core/numbers';
import { spaceMission } from '../../../src/games/spacemission';
import { ARRIVED_TICKS, summonBoss } from '../../../src/games/spacemission/rules/arcade/boss-fight';
import { BOSSES } from '../../../src/games/spacemission/rules/arcade/bosses';
import { LINKS_PER_STEP, OVERDRIVE, chainTicks } from '../../../src/games/spacemission/rules/arcade/chain';
import { FOES, addFoe, launchWave } from '../../../src/games/spacemission/rules/arcade/foes';
import { addGift } from '../../../src/games/spacemission/rules/arcade/gifts';
import { addFlare } from '../../../src/games/spacemission/rules/arcade/guns';
import { PHASE_TICKS, start } from '../../../src/games/spacemission/rules/arcade/rules';
import { BOSS_NAMES, GIFT_NAMES } from '../../../src/games/spacemission/rules/arcade/script';
import type { ArcadeState, Sortie } from '../../../src/games/spacemission/rules/arcade/state';
import { WRECK_STEPS } from '../../../src/games/spacemission/rules/rules';
import { ArcadeView } from '../../../src/games/spacemission/view/arcade/view';
import { useLanguage } from '../../../src/storage/language-files';
import { createAdapter } from '../../../src/video/adapters';
import { flatten } from '../../../src/video/flatten';
import { Frame } from '../../../src/video/frame';
import { Pane } from '../../../src/video/pane';
import { ODD_WINDOWS } from '../../look/windows';
import { levelOf } from './support';

const adapterOf = (name, more = {}) => createAdapter({ name, depth: '24-bit', ...more });
const MDA = adapterOf('mda');
const ASCII = adapterOf('vga', { ascii: true });
const MIDDLE = { x: 324, y: 168 };

const arcade = { hasUnits: true, power: 0, tip: 'Mind the gap.', events: [] };
const setup = { rules: 1, seed: 1, choices: {}, levels: [{ ...levelOf([1, 900]), arcade }], level: 1, pack: 'Test' };

type Change = (sortie: Sortie, state: ArcadeState) => unknown;

/** The lines that a screen shows of a battle after a change. */
function linesOf(change: Change, adapter = MDA, { width, height } = { width: 80, height: 24 }): string[] {
  const state: ArcadeState = { ...start(setup), phase: 'battle' };
  const frame = new Frame(width, height, adapter.look);
  state.sortie.ship.safety = 0;
  change(state.sortie, state);
  new ArcadeView().draw(state, frame, { setup, ticks: 0, keysFor: (name) => [name] });
  flatten(frame);
  const glyphs = [...frame.glyphs].map((glyph, at) => {
    const cell = { glyph, fg: frame.fgs[at], bg: frame.bgs[at], flags: 0 };
    adapter.reduce(cell);
    return String.fromCharCode(cell.glyph);
  });
  return range(0, height - 1).map((y) => glyphs.slice(y * width, (y + 1) * width).join(''));
}

const textOf = (...what: Parameters<typeof linesOf>) => linesOf(...what).join('\n');
const foe =
  (kind, more = {}): Change =>
  (sortie) =>
    Object.assign(addFoe(sortie, kind, FOES[kind], MIDDLE), more);
const wave =
  (path, y): Change =>
  (sortie) =>
    launchWave(sortie, { kind: 'wave', x: 0, y, count: 1, foe: 'dart', path });
const boss =
  (name, age): Change =>
  (sortie) => {
    summonBoss(sortie, name);
    sortie.boss!.age = age;
  };
const flare =
  (warning): Change =>
  (sortie) => {
    addFlare(sortie, 200);
    sortie.beams[0].warning = warning;
  };
const homecoming =
  (phaseAge): Change =>
  (_, state) =>
    Object.assign(state, { phase: 'homecoming', phaseAge });

afterEach(() => useLanguage('en'));

test.each([
  ['en', /x5 ♦♦·+ +OVERDRIVE +\[Fan +1\] L- S- +Bombs 2.* ♥\d Shield +AUTO/],
  ['de', /x5 ♦♦·+ +TURBO +\[Fächer 1\] L- S- +Bomben 2.* ♥\d Schild +AUTO/],
])('the status line fits 80 columns in %s', (language, line) => {
  useLanguage(language);
  const [status] = linesOf(({ chain, ship }) => {
    chain.links = (OVERDRIVE - 1) * LINKS_PER_STEP + 2;
    chain.ticksLeft = chainTicks(chain);
    ship.autoFire = true;
  });
  expect(status).toMatch(line);
});

test('a note never hides a bullet', () => {
  const note: Change = ({ notes }) => notes.push({ ...MIDDLE, kind: 'checkpoint', value: 0, age: 0 });
  const line = linesOf(note).findIndex((text) => text.includes('Checkpoint'));
  const lines = linesOf((sortie, state) => {
    note(sortie, state);
    sortie.bullets.push({ x: MIDDLE.x, y: 16 * line - 8, width: 10, height: 10, velocity: { x: 0, y: 0 } });
  });
  expect(lines[line]).toContain('◘');
  expect(lines[line]).not.toContain('Che');
});

test("a note keeps out of the ship's lane", () => {
  const lines = linesOf(({ notes, ship }) =>
    notes.push({ x: ship.x, y: ship.y + 48, kind: 'close', value: 70, age: 0 }),
  );
  const lineOf = (text) => lines.findIndex((line) => line.includes(text));
  expect(lineOf('+70')).toBeGreaterThan(0);
  expect(Math.abs(lineOf('+70') - lineOf('☺'))).toBeGreaterThan(2);
});

test.each([0, 300])('the key of a charged weapon shows by a ship at %i', (x) => {
  const arena = (charge) =>
    linesOf(({ ship, charges }) => {
      ship.x = x;
      charges.lance = charge;
    })
      .slice(1)
      .join();
  expect(arena(999)).toContain('2');
  expect(arena(0)).not.toContain('2');
});

test('arrows announce what comes from behind, from above and from below', () => {
  expect(textOf(wave('rear', 200))).toMatch(/^!►/m);
  expect(linesOf(wave('rain', 0))[1]).toContain('▼!▼');
  expect(linesOf(wave('rain', 440))[22]).toContain('▲!▲');
});

test('a boss is announced by name, and then has a bar with a mark between its phases', () => {
  expect(textOf(boss('hive', 1))).toContain('THE HIVE');
  expect(linesOf(boss('hive', ARRIVED_TICKS))[1]).toMatch(/The Hive ═+│═+│═+ /);
});

test('the briefing has the tip, and after a checkpoint the cards speak of that', () => {
  const after = (changes, distance) =>
    textOf((_, state) => Object.assign(state, changes, { checkpoint: { ...state.checkpoint, distance } }));
  expect(after({ phase: 'briefing' }, 0)).toContain(arcade.tip);
  expect(after({ phase: 'briefing' }, 400)).toContain('from the checkpoint');
  expect(after({ phase: 'wrecked', phaseAge: WRECK_STEPS }, 400)).toContain('retry: go on from the checkpoint');
});

test.each([0, 320])('the tally leaves a ship at the height %i in sight', (y) => {
  const text = textOf(({ ship }, state) => {
    Object.assign(ship, { x: 300, y });
    state.phase = 'cleared';
  });
  expect(text).toContain('Level 1 cleared');
  expect(text).toContain('☺');
});

describe.each([
  ['mda', MDA],
  ['ASCII', ASCII],
])('under %s', (_, adapter) => {
  test('every thing and every warning has a shape of its own', () => {
    const changes: Change[] = [
      () => undefined,
      ...Object.keys(FOES).map((kind) => foe(kind)),
      ...[...GIFT_NAMES, 'gem' as const].map((gift) => (sortie) => addGift(sortie, gift, MIDDLE)),
      ...[40, 60].map((age) => foe('gate', { age })),
      ...[0, 9].map(flare),
      foe('bulwark', { isShut: true }),
      foe('eye', { reload: 1 }),
      foe('dart', { velocity: { x: 4, y: 0 } }),
      foe('dart', { course: { path: 'ram' }, age: 50 }),
      foe('turret', { course: { path: 'ceiling' } }),
      (sortie, state) => {
        foe('dart', { formation: 1 })(sortie, state);
        sortie.formations[1] = { left: 1, size: 1, gift: 'fan' };
      },
      ({ ship }) => (ship.safety = 9),
      ({ gear }) => (gear.hasShield = false),
      ({ drones }) => drones.push(MIDDLE),
      (sortie) => (sortie.absence = 9),
      (sortie) => (sortie.bombTicks = 9),
    ];
    const pictures = changes.map((change) => linesOf(change, adapter).slice(1).join());
    expect(new Set(pictures).size).toBe(changes.length);
  });

  test.each(BOSS_NAMES)('the weak points of the %s show only while they are open', (name) => {
    for (const part of BOSSES[name].parts.filter(({ isVital }) => isVital)) {
      const shown = (isShut) =>
        linesOf((sortie) => (addFoe(sortie, part.kind, part, MIDDLE).isShut = isShut), adapter)
          .slice(1)
          .join();
      expect(shown(false)).toContain('o');
      expect(shown(true)).not.toContain('o');
    }
  });
});

test('in a calm look, the warnings hold still', () => {
  const calm = adapterOf('mda', { isCalm: true });
  const pictures = range(0, 15).map((steps) => {
    const text = textOf((sortie, state) => {
      boss('twins', 1)(sortie, state);
      wave('rear', 200)(sortie, state);
      state.steps = steps;
    }, calm);
    return text.replace(/[^█▀▄►!]/g, '');
  });
  expect(new Set(pictures).size).toBe(1);
});

test.each(['vga', 'mda'])('under %s the homecoming tells its whole epilogue in time', (name) => {
  expect(textOf(homecoming(0), adapterOf(name))).not.toContain('Behind you');
  expect(textOf(homecoming(PHASE_TICKS.homecoming - 30), adapterOf(name))).toContain('lights on for you."');
});

test.each(ODD_WINDOWS)('the ship flies home at $width x $height', (window) => {
  expect(textOf(homecoming(300), MDA, window)).toContain('☺');
});

test('the picture of a win has the ship and the sea, and no eye of a foe', () => {
  const frame = new Frame(80, 23, MDA.look);
  spaceMission.victory!.textCover()(new Pane(frame, { x: 0, y: 0, width: 80, height: 23 }));
  const text = String.fromCharCode(...frame.glyphs);
  expect(text).toContain('☺');
  expect(text).toContain('≈');
  expect(text).not.toContain('Θ');
});
