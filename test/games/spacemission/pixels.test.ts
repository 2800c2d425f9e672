import { range } from '../../../src/core/numbers';
import { BOSSES } from '../../../src/games/spacemission/rules/arcade/bosses';
import { ARENA } from '../../../src/games/spacemission/rules/arcade/field';
import { FOES, addFoe, fenceState } from '../../../src/games/spacemission/rules/arcade/foes';
import { RAM_AIMS_AT } from '../../../src/games/spacemission/rules/arcade/paths';
import { coreOf } from '../../../src/games/spacemission/rules/arcade/pilot';
import { GIFT_NAMES } from '../../../src/games/spacemission/rules/arcade/script';
import { gapAt, terrainOf } from '../../../src/games/spacemission/rules/arcade/terrain';
import { FIELD, KINDS } from '../../../src/games/spacemission/rules/level';
import { newUnit } from '../../../src/games/spacemission/rules/units';
import { PixelScene } from '../../../src/games/spacemission/view/arcade/pixels/scene';
import { ArcadeView } from '../../../src/games/spacemission/view/arcade/view';
import { victory } from '../../../src/games/spacemission/view/home/victory';
import { cover } from '../../../src/games/spacemission/view/pixels/cover';
import { PixelField } from '../../../src/games/spacemission/view/pixels/field';
import { FIRE, OUTLINE, PINK } from '../../../src/games/spacemission/view/pixels/palette';
import { SpaceView } from '../../../src/games/spacemission/view/view';
import { CLEAR } from '../../../src/video/colour';
import { Frame } from '../../../src/video/frame';
import { PIXEL_RESOLUTION, STANDARD_LOOK } from '../../../src/video/look';
import { Bitmap } from '../../../src/video/pixels/bitmap';
import { begun, levelOf, steps as stepped } from './support';

const AREA = { x: 0, y: 0, width: 80, height: 22 };
const WIDTH = 320;
const LOOK = { ...STANDARD_LOOK, kind: 'pixels', resolution: PIXEL_RESOLUTION };
const PLACE = { x: 300, y: 172 };
const STILL = { x: 0, y: 0 };
const OPEN_SPACE = terrainOf([]);
const ARCADE = begun([levelOf([1, 900])], { mode: 'arcade' });
const NORMAL = begun([levelOf([1, 900])]);
const SETUP = { levels: [levelOf([1, 900])] };
/** There is no ship either. */
const EMPTY = { ...ARCADE.sortie, absence: 1 };
const [scene, field] = [new PixelScene(), new PixelField()];
let ticks = 0;

/** Each picture is much later than the last, so that no explosion is left from that. */
function pictureBy(draw, { isCalm = false, sinceTick = 1 }) {
  const frame = new Frame(AREA.width, AREA.height, { ...LOOK, isCalm });
  draw(frame, { ticks: (ticks += 800), sinceTick });
  return frame.layers[0].canvas.bitmap.pixels.slice();
}

function arena(things, { terrain = OPEN_SPACE, steps = 0, level = 1, ...options } = {}) {
  const state = { ...ARCADE, steps, level, sortie: { ...EMPTY, ...things } };
  return pictureBy((frame, clock) => scene.draw(frame, AREA, state, terrain, clock), options);
}

function battle(things, options = {}) {
  const state = { ...NORMAL, battle: { ...NORMAL.battle, lives: 0, ...things } };
  return pictureBy((frame, clock) => field.draw(frame, AREA, state, clock), options);
}

const foeOf = (kind, more = {}, size = FOES[kind]) => ({
  ...addFoe({ nextId: 1, foes: [] }, kind, size, PLACE),
  ...more,
});
const changes = (picture, bare) => [...picture.keys()].filter((at) => picture[at] !== bare[at]);

/** The box of the pixels that a thing has changed to one of these colours. */
function boundsOf(picture, bare, colours = [OUTLINE]) {
  const lit = changes(picture, bare).filter((at) => colours.includes(picture[at]));
  const [xs, ys] = [lit.map((at) => at % WIDTH), lit.map((at) => Math.floor(at / WIDTH))];
  const extent = (values) => [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b)) + 1];
  return [...extent(xs), ...extent(ys)];
}

/** How far each side of a picture stands out of a box, which is given in pixels by its middle. */
function expectFit([left, right, top, bottom], { x, y, width, height }, most) {
  const outwards = [x - width / 2 - left, right - x - width / 2, y - height / 2 - top, bottom - y - height / 2];
  expect(Math.min(...outwards)).toBeGreaterThanOrEqual(-1.5);
  expect(Math.max(...outwards)).toBeLessThanOrEqual(most);
}

const halved = ({ x, y, width, height }) => ({ x: x / 2, y: y / 2, width: width / 2, height: height / 2 });

describe('what is drawn in pixels agrees with what hits', () => {
  const parts = Object.values(BOSSES).flatMap((boss) => boss.parts.map((part) => [part.kind, part]));

  test.each(Object.entries({ ...FOES, ...Object.fromEntries(parts) }))('%s', (kind, size) => {
    const foe = foeOf(kind, {}, size);
    // A turret's barrel and a gate's fence stand out of the box.
    const most = { turret: 6, gate: 90 }[kind] ?? 5;
    expectFit(boundsOf(arena({ foes: [foe] }), arena({})), halved(foe), most);
  });

  test.each(range(1, 8))('a unit of type %d', (type) => {
    const { width, height } = KINDS[type];
    const down = 176 / FIELD.height;
    const unit = { ...newUnit({ type, y: 0, lives: 1 }), x: 200, y: 200 };
    const box = { x: 100 + width / 4, y: (200 + height / 2) * down, width: width / 2, height: height * down };
    expectFit(boundsOf(battle({ units: [unit] }), battle({})), box, 5);
  });

  test('the ship', () => {
    const ship = { ...EMPTY.ship, x: 200 };
    const box = halved({ ...coreOf(ship), width: ship.width, height: ship.height });
    expectFit(boundsOf(arena({ ship, absence: 0 }), arena({})), box, 3);
  });

  test.each([
    { x: 150, y: 100, width: 300, height: 22 },
    { x: 300, y: ARENA.height / 2, width: 100, height: ARENA.height },
  ])('a beam of $width by $height', (beam) => {
    expectFit(boundsOf(arena({ beams: [{ ...beam, warning: 0 }] }), arena({}), FIRE), halved(beam), 5);
  });

  test.each([1, 2])('the floor of a cave in level %d', (level) => {
    const terrain = terrainOf([0, 900].map((x) => ({ kind: 'cave', x, ceiling: 0, floor: 60 + x / 6 })));
    const bare = arena({ distance: 700 }, { level });
    const picture = arena({ distance: 700 }, { level, terrain });
    for (let x = 2; x < WIDTH; x += 8) {
      const edge = range(0, 175).find((y) => picture[y * WIDTH + x] === OUTLINE && bare[y * WIDTH + x] !== OUTLINE);
      expect(Math.abs(edge - gapAt(terrain, 700, 2 * x).bottom / 2)).toBeLessThanOrEqual(4);
    }
  });
});

test('an explosion that has flashed does not hide a foe', () => {
  const foes = [foeOf('gunner')];
  const blasts = [{ kind: 'explosion', ...PLACE, radius: 30, age: 6, ticks: 17 }];
  const alone = arena({ foes });
  const burning = arena({ foes, blasts });
  expect(changes(burning, alone).length).toBeGreaterThan(300);
  expect(changes(alone, arena({})).filter((at) => burning[at] !== alone[at])).toEqual([]);
});

test("a boss's health bar does not hide the ship", () => {
  const ship = { ...NORMAL.battle.ship, x: 300, y: 0 };
  const fight = stepped(begun([levelOf([7, 0, 224, 99])]), 300).battle;
  const alone = battle({ ship, lives: 1 });
  const withBar = battle({ ship, lives: 1, units: fight.units });
  expect(changes(withBar, alone).filter((at) => at < WIDTH).length).toBeGreaterThan(100);
  expect(changes(alone, battle({})).filter((at) => alone[at] === OUTLINE && withBar[at] !== OUTLINE)).toEqual([]);
});

describe('the panel', () => {
  const panelOf = (gear) => {
    const frame = new Frame(80, 24, LOOK);
    const state = { ...ARCADE, sortie: { ...EMPTY, gear: { ...EMPTY.gear, ...gear } } };
    new ArcadeView().draw(state, frame, { ticks: 0, keysFor: () => ['K'], setup: SETUP });
    return frame.layers.find(({ y }) => y === 0).canvas.bitmap.pixels.slice();
  };

  test.each([
    ['a shield', { hasShield: true }, { hasShield: false }],
    ['the chosen weapon', { weapon: 'lance' }, { weapon: 'fan' }],
    ['its power', { power: { fan: 5, lance: 0, seeker: 0 } }, { power: { fan: 4, lance: 0, seeker: 0 } }],
    ['gems', { gems: 1 }, { gems: 0 }],
  ])('shows %s', (_, gear, other) => {
    expect(changes(panelOf(gear), panelOf(other)).length).toBeGreaterThanOrEqual(10);
  });
});

test('a shield does not tint what is behind the ship', () => {
  const ship = { ...EMPTY.ship, x: 200 };
  const [shielded, bare] = [true, false].map((hasShield) =>
    arena({ ship, absence: 0, gear: { ...EMPTY.gear, hasShield } }),
  );
  expect(changes(shielded, bare).length).toBeGreaterThan(60);
  expect(changes(shielded, bare).length).toBeLessThan(250);
});

test('a bullet glides between two ticks', () => {
  const leftAt = (sinceTick) => {
    const bullets = [{ ...PLACE, width: 10, height: 10, velocity: { x: -8, y: 0 } }];
    return boundsOf(arena({ bullets }, { sinceTick }), arena({}, { sinceTick }), PINK)[0];
  };
  expect([0, 0.25, 0.5, 0.75].map((share) => leftAt(share) - leftAt(1))).toEqual([4, 3, 2, 1]);
});

test('a unit of the normal mode glides from where it was', () => {
  const unit = { ...newUnit({ type: 3, y: 200, lives: 1 }), x: 300 };
  const leftAt = (steps, sinceTick) => {
    const pictureOf = (units) => {
      const state = { ...NORMAL, steps, battle: { ...NORMAL.battle, lives: 0, units } };
      return pictureBy((frame, clock) => field.draw(frame, AREA, state, clock), { sinceTick });
    };
    return boundsOf(pictureOf([unit]), pictureOf([]))[0];
  };
  const before = leftAt(10, 1);
  unit.x -= 4;
  expect([0, 0.5, 1].map((share) => before - leftAt(11, share))).toEqual([0, 1, 2]);
});

describe('each warning shows in pixels, in a calm look too', () => {
  const course = (path) => ({ path, y: 100, member: 0, count: 1 });
  const gateIn = (state) => foeOf('gate', { age: range(0, 104).find((age) => fenceState({ age }) === state) });
  const waiting = (path) => foeOf('dart', { x: -200, course: course(path) });
  const rammer = (age) => foeOf('saucer', { course: course('ram'), age });

  test.each([
    ['a glint', { foes: [foeOf('eye', { reload: 5 })] }, { foes: [foeOf('eye')] }],
    ['a rammer', { foes: [rammer(RAM_AIMS_AT)] }, { foes: [rammer(0)] }],
    ['a foe from behind', { foes: [waiting('rear')] }, {}],
    ['a foe from above', { foes: [waiting('rain')] }, {}],
    ['a fence', { foes: [gateIn('warning')] }, { foes: [gateIn('off')] }],
    ['a burning fence', { foes: [gateIn('on')] }, { foes: [gateIn('warning')] }],
    ['a ray', { beams: [{ x: 150, y: 99, width: 300, height: 22, warning: 9 }] }, {}],
    ['damage', { foes: [foeOf('gunner', { health: 6 })] }, { foes: [foeOf('gunner', { health: 7 })] }],
    ['a shut shield', { foes: [foeOf('bulwark', { isShut: true })] }, { foes: [foeOf('bulwark')] }],
    [
      'gold',
      { foes: [foeOf('dart', { formation: 1 })], formations: { 1: { gift: 'fan' } } },
      { foes: [foeOf('dart')] },
    ],
    ['a charged weapon', { absence: 0, charges: { fan: 0, lance: 999, seeker: 0 } }, { absence: 0 }],
  ])('%s', (_, warned, plain) => {
    expect(changes(arena(warned, { isCalm: true }), arena(plain, { isCalm: true })).length).toBeGreaterThan(30);
  });

  test('a unit that has swayed out of sight', () => {
    const units = [{ ...newUnit({ type: 5, y: 0, lives: 1 }), x: 300, y: -90 }];
    expect(changes(battle({ units }), battle({})).length).toBeGreaterThan(30);
  });
});

test('in a calm look a hit does not flash', () => {
  const flashed = (isCalm) =>
    changes(arena({ foes: [foeOf('claw', { flash: 2 })] }, { isCalm }), arena({ foes: [foeOf('claw')] }, { isCalm }));
  expect(flashed(false).length).toBeGreaterThan(100);
  expect(flashed(true)).toEqual([]);
});

test.each([1, 3, 6, 9, 11, 12])('level %d has at most 256 colours with every kind of thing in sight', (level) => {
  const spot = (index, y) => ({ x: 40 + 48 * index, y, velocity: STILL });
  const things = {
    absence: 0,
    distance: 700,
    foes: Object.keys(FOES).map((kind, index) => foeOf(kind, { ...spot(index, 100), reload: 5 })),
    gifts: GIFT_NAMES.map((kind, index) => ({ kind, ...spot(index, 150) })),
    bullets: [spot(3, 200)],
    beams: [0, 9].map((warning) => ({ x: 320, y: 230 + 3 * warning, width: 640, height: 22, warning })),
    blasts: [2, 9, 16].map((age) => ({ kind: 'explosion', ...spot(age / 2, 200), radius: 30, age, ticks: 17 })),
  };
  const terrain = terrainOf([0, 900].map((x) => ({ kind: 'cave', x, ceiling: 60, floor: 60 })));
  expect(new Set(arena(things, { level, terrain })).size).toBeLessThanOrEqual(256);
});

describe.each([
  ['normal', () => new SpaceView(), NORMAL],
  ['arcade', () => new ArcadeView(), ARCADE],
  ['homecoming', () => new ArcadeView(), { ...ARCADE, phase: 'homecoming', phaseAge: 100 }],
])('the %s picture', (_, viewFor, state) => {
  test.each([
    { width: 80, height: 61 },
    { width: 251, height: 24 },
  ])('fills $width x $height', (window) => {
    const frame = new Frame(window.width, window.height, LOOK);
    viewFor().draw(state, frame, { ticks: 0, keysFor: () => ['K'], setup: SETUP });
    const { canvas } = frame.layers[0];
    expect([canvas.width, canvas.lines]).toEqual([window.width, window.height - 2]);
    expect(frame.layers.some((layer) => layer.canvas.bitmap.pixels.includes(CLEAR))).toBe(false);
  });
});

test.each([
  [200, 104],
  [40, 160],
  [320, 16],
])('the covers fill %d by %d pixels', (width, height) => {
  for (const paint of [cover, victory.pixelCover()]) {
    const bitmap = new Bitmap(width, height);
    paint(bitmap);
    expect(bitmap.pixels.includes(CLEAR)).toBe(false);
    expect(new Set(bitmap.pixels).size).toBeLessThanOrEqual(256);
  }
});
