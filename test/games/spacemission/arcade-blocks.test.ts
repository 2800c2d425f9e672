import { range } from '../../../src/core/numbers';
import { BOSSES } from '../../../src/games/spacemission/rules/arcade/bosses';
import { ARENA } from '../../../src/games/spacemission/rules/arcade/field';
import { FOES, addFoe, fenceState } from '../../../src/games/spacemission/rules/arcade/foes';
import { coreOf } from '../../../src/games/spacemission/rules/arcade/pilot';
import { GIFT_NAMES } from '../../../src/games/spacemission/rules/arcade/script';
import { gapAt, slabsAt, terrainOf } from '../../../src/games/spacemission/rules/arcade/terrain';
import { BlockScene } from '../../../src/games/spacemission/view/arcade/blocks/scene';
import { createAdapter } from '../../../src/video/adapters';
import { BLACK, MAGENTA, PINK, WHITE, YELLOW, channels } from '../../../src/video/colour';
import { flatten } from '../../../src/video/flatten';
import { Frame } from '../../../src/video/frame';
import { begun, levelOf } from './support';

const SMALL = { width: 80, height: 22 };
const LARGE = { width: 210, height: 53 };
const PLACE = { x: 301, y: 173 };
const OPEN_SPACE = terrainOf([]);
const START = begun([levelOf([1, 900])], { mode: 'arcade' });
/** There is no ship either. */
const EMPTY = { ...START.sortie, absence: 1 };

const lookOf = (depth, isCalm = false) => createAdapter({ name: 'vga', depth, isCalm }).look;
const [SIXTEEN, RGB, CALM] = [lookOf('16'), lookOf('24-bit'), lookOf('16', true)];
const scene = new BlockScene();

function frameOf(things, { size = SMALL, look = SIXTEEN, terrain = OPEN_SPACE, steps = 0, level = 1 } = {}) {
  const frame = new Frame(size.width, size.height, look);
  scene.draw(frame, { x: 0, y: 0, ...size }, { ...START, steps, level, sortie: { ...EMPTY, ...things } }, terrain);
  return frame;
}

const pixelsOf = (things, options = {}) => frameOf(things, options).layers[0].canvas.bitmap.pixels.join();

const litOf = (things, options = {}) => frameOf(things, options).layers[0].canvas.bitmap.pixels.filter(Boolean);

function cellsOf(things, options = {}) {
  const frame = frameOf(things, options);
  flatten(frame);
  return [frame.glyphs, frame.fgs, frame.bgs].join();
}

/** How far inside a box each side of the picture stays, in the canvas's pixels. In 16 colours the sky is black. */
function insets(things, box, size, terrain = OPEN_SPACE) {
  const { width, height, pixels } = frameOf(things, { size, terrain }).layers[0].canvas.bitmap;
  const lit = [...pixels.keys()].filter((at) => pixels[at]);
  const columns = lit.map((at) => at % width);
  const rows = lit.map((at) => Math.floor(at / width));
  const [across, down] = [width / ARENA.width, height / ARENA.height];
  return [
    Math.min(...columns) - (box.x - box.width / 2) * across,
    (box.x + box.width / 2) * across - Math.max(...columns) - 1,
    Math.min(...rows) - (box.y - box.height / 2) * down,
    (box.y + box.height / 2) * down - Math.max(...rows) - 1,
  ];
}

const PARTS = Object.values(BOSSES).flatMap(({ parts }) => parts);
const KINDS = { ...FOES, ...Object.fromEntries(PARTS.map((part) => [part.kind, part])) };
const VITAL_KINDS = [...new Set(PARTS.filter(({ isVital }) => isVital).map(({ kind }) => kind))];
const GUN = { patterns: ['aimed'], every: 90 };

const foeOf = (kind, more = {}) => ({ ...addFoe({ ...EMPTY, foes: [] }, kind, KINDS[kind], PLACE), ...more });
const withFoe = (kind, more = {}) => ({ foes: [foeOf(kind, more)] });
const giftOf = (kind) => ({ kind, ...PLACE, width: 32, height: 24 });
const shotOf = (weapon, width, height) => ({ weapon, ...PLACE, width, height, velocity: { x: 0, y: 0 } });
const blastOf = (kind, radius = 8) => ({ kind, ...PLACE, radius, age: 1, ticks: 9 });
const BULLET = { ...PLACE, width: 10, height: 10 };
const RAY = { x: 200, y: 173, width: 400, height: 22, owner: 1, warning: 0 };
const FLARE = { x: 320, y: 173, width: 640, height: 88, warning: 0 };
const PILLAR = { x: 300, y: 176, width: 100, height: 352, warning: 0 };
const SHIP = { absence: 0, ship: { ...EMPTY.ship, safety: 0 }, gear: { ...EMPTY.gear, hasShield: false } };
const GATES = ['off', 'warning', 'on'].map((state) =>
  range(0, 200)
    .map((age) => foeOf('gate', { age }))
    .find((gate) => fenceState(gate) === state),
);

/** Each with the list of a sortie that it belongs in. A gate has its fence, and so is not among them. */
const THINGS: [name: string, list: string, thing: object][] = [
  ...Object.keys(KINDS)
    .filter((kind) => kind !== 'gate')
    .map((kind): [string, string, object] => [kind, 'foes', foeOf(kind)]),
  ...GIFT_NAMES.map((kind): [string, string, object] => [`gift of ${kind}`, 'gifts', giftOf(kind)]),
  ['bolt', 'shots', shotOf('fan', 16, 8)],
  ['pellet', 'shots', shotOf('fan', 10, 10)],
  ['lance', 'shots', shotOf('lance', 64, 16)],
  ['seeker', 'shots', shotOf('seeker', 14, 10)],
  ['bullet', 'bullets', BULLET],
  ['ray', 'beams', RAY],
  ['warning of a ray', 'beams', { ...RAY, warning: 9 }],
  ['pillar', 'beams', PILLAR],
  ['warning of a pillar', 'beams', { ...PILLAR, warning: 9 }],
  ['flare', 'beams', FLARE],
  ['warning of a flare', 'beams', { ...FLARE, warning: 9 }],
];

describe.each([SMALL, { width: 120, height: 33 }, LARGE])('in $width columns', (size) => {
  test.each(THINGS)('a %s is drawn over its box', (_, list, thing) => {
    const sides = insets({ [list]: [thing] }, thing, size);
    expect(Math.max(...sides)).toBeLessThan(size === SMALL ? 1.5 : 3);
    expect(Math.min(...sides)).toBeGreaterThan(-3.5);
  });

  test('no two things look alike', () => {
    const pictures = THINGS.map(([, list, thing]) => cellsOf({ [list]: [thing] }, { size }));
    expect(new Set(pictures).size).toBe(THINGS.length);
  });

  test('a slab lies where it hurts', () => {
    const terrain = terrainOf([{ kind: 'slab', x: 0, y: 224, length: 200, thickness: 100, swing: 50 }]);
    const sides = insets({ distance: 400 }, slabsAt(terrain, 400)[0], size, terrain);
    expect(Math.max(...sides.map(Math.abs))).toBeLessThanOrEqual(1);
  });

  test('rock lies where it hurts', () => {
    const terrain = terrainOf([
      { kind: 'cave', x: 0, ceiling: 20, floor: 120 },
      { kind: 'cave', x: 900, ceiling: 150, floor: 0 },
    ]);
    const { width, height, pixels } = frameOf({ distance: 704 }, { size, terrain }).layers[0].canvas.bitmap;
    for (const x of [8, 200, 632]) {
      const { top, bottom } = gapAt(terrain, 704, x);
      const free = range(0, height - 1).filter((row) => !pixels[row * width + Math.floor((x * width) / ARENA.width)]);
      expect(free[0]).toBe(Math.round((top * height) / ARENA.height));
      expect(free.at(-1)! + 1).toBe(Math.round((bottom * height) / ARENA.height));
    }
  });
});

describe.each([SIXTEEN, RGB, CALM])('with $colours colours, calm: $isCalm', (look) => {
  const kindsOfPicture = (...sorties) => new Set(sorties.map((things) => cellsOf(things, { look }))).size;

  test.each(['dart', 'eye', 'sniper', 'mine', ...VITAL_KINDS])('a %s shows that it charges', (kind) => {
    expect(kindsOfPicture(withFoe(kind, { gun: GUN, reload: 60 }), withFoe(kind, { gun: GUN, reload: 5 }))).toBe(2);
  });

  test.each(['bulwark', ...VITAL_KINDS])('a %s shows whether it is shut', (kind) => {
    expect(kindsOfPicture(withFoe(kind), withFoe(kind, { isShut: true }))).toBe(2);
  });

  test('a dart shows its way, its aim and its gift', () => {
    const turned = withFoe('dart', { velocity: { x: 4, y: 0 } });
    const ramming = withFoe('dart', { course: { path: 'ram' }, age: 50 });
    const golden = { ...withFoe('dart', { formation: 1 }), formations: { 1: { gift: 'fan' } } };
    expect(kindsOfPicture(withFoe('dart'), turned, ramming, golden)).toBe(4);
  });

  test('a fence is off, warns or burns', () => {
    expect(kindsOfPicture(...GATES.map((gate) => ({ foes: [gate] })))).toBe(3);
  });

  test('a clank differs from a hit', () => {
    expect(kindsOfPicture({}, { blasts: [blastOf('hit')] }, { blasts: [blastOf('clank')] })).toBe(3);
  });

  test('the ship shows its state and its gear', () => {
    const changes = [
      { absence: 5 },
      { ship: { ...SHIP.ship, safety: 4 } },
      { gear: { ...SHIP.gear, hasShield: true } },
      { drones: [PLACE] },
      { chain: { links: 99 } },
      { bombTicks: 12 },
    ];
    expect(kindsOfPicture(SHIP, ...changes.map((change) => ({ ...SHIP, ...change })))).toBe(changes.length + 1);
  });
});

test.each([
  ['an explosion', { blasts: [blastOf('explosion', 60)] }],
  ['a capsule', { gifts: [giftOf('bomb')] }],
  ['a gem', { gifts: [giftOf('gem')] }],
  ['a flare', { beams: [FLARE] }],
])('a bullet lies on top of %s', (_, things) => {
  const frame = frameOf({ ...things, bullets: [BULLET] });
  flatten(frame);
  expect(frame.fgs[Math.floor(PLACE.y / 16) * frame.width + Math.floor(PLACE.x / 8)]).toBe(PINK);
});

test('only bullets are pink', () => {
  const colours = litOf({ foes: [...GATES, foeOf('eye', { x: 400, reload: 1 })], beams: [{ ...RAY, y: 50 }] });
  expect(colours).not.toContain(PINK);
  expect(colours).not.toContain(MAGENTA);
});

test.each([SMALL, LARGE])('in $width columns a gem in an explosion is a diamond on black', (size) => {
  const frame = frameOf({ gifts: [giftOf('gem')], blasts: [blastOf('explosion', 60)] }, { size });
  flatten(frame);
  expect(frame.bgs[frame.glyphs.indexOf('♦'.charCodeAt(0))]).toBe(BLACK);
});

test('a glint grows', () => {
  const sizeAt = (reload) => litOf(withFoe('eye', { reload })).length;
  expect(sizeAt(1)).toBeGreaterThan(sizeAt(15));
});

test('a ray and a fence warn in the same colour', () => {
  expect([...new Set(litOf({ beams: [{ ...RAY, warning: 9 }] }))]).toEqual([YELLOW]);
  expect(litOf({ foes: [GATES[1]] })).toContain(YELLOW);
});

test('the white of the ship is its core', () => {
  const { width, height } = coreOf(SHIP.ship);
  const white = litOf(SHIP).filter((colour) => colour === WHITE);
  expect(white).toHaveLength(Math.round(width / 4) * Math.round(height / 8));
});

test.each([1, 4, 7, 10])('the sky of level %i has no purple', (level) => {
  const colours = [...new Set<number>(litOf({}, { look: RGB, level }))].map(channels);
  expect(colours.filter(([red, green, blue]) => Math.min(red, blue) > green)).toEqual([]);
});

test('each stretch of the campaign has rock of its own', () => {
  const terrain = terrainOf([0, 900].map((x) => ({ kind: 'cave', x, ceiling: 90, floor: 90 })));
  const pictures = [1, 4, 7, 10].map((level) => pixelsOf({ distance: 700 }, { terrain, level }));
  expect(new Set(pictures).size).toBe(4);
});

test('a beaten boss stays until its last explosion begins', () => {
  const nothing = pixelsOf({});
  frameOf({ boss: {}, ...withFoe('twin', { part: 0 }) });
  expect(pixelsOf({ blasts: [{ ...blastOf('explosion'), age: -9 }] })).not.toBe(nothing);
  expect(pixelsOf({})).toBe(nothing);
});

test('only a calm picture holds still', () => {
  const sortieAt = (steps) => ({
    ...SHIP,
    ship: { ...SHIP.ship, safety: 40 - steps },
    foes: [...GATES, foeOf('eye', { x: 400, reload: 5 }), foeOf('claw', { x: 500, flash: steps % 3 })],
    gifts: [{ ...giftOf('life'), y: 300 }],
    beams: [
      { ...FLARE, y: 50 },
      { ...RAY, y: 250, warning: 40 - steps },
    ],
  });
  const picturesIn = (look) => new Set(range(0, 16).map((steps) => pixelsOf(sortieAt(steps), { look, steps })));
  expect(picturesIn(CALM).size).toBe(1);
  expect(picturesIn(SIXTEEN).size).toBeGreaterThan(4);
});
