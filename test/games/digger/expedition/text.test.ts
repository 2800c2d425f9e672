import { contains, type Point } from '../../../../src/core/geometry';
import { range } from '../../../../src/core/numbers';
import { newCreature } from '../../../../src/games/digger/rules/expedition/creatures/basics';
import { moverAt, setTile } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { isInBlast } from '../../../../src/games/digger/rules/expedition/mine/fire';
import { loosen } from '../../../../src/games/digger/rules/expedition/mine/stones';
import type { Mine } from '../../../../src/games/digger/rules/expedition/state';
import { PUZZLES } from '../../../../src/games/digger/rules/expedition/survey/puzzles';
import { buildShrine } from '../../../../src/games/digger/rules/expedition/survey/shrines';
import {
  BOULDER,
  EMPTY,
  GATE,
  GEODE,
  LAVA,
  MATERIALS,
  ROCK,
} from '../../../../src/games/digger/rules/expedition/tiles';
import { GRANITE, SIDES, around, under } from '../../../../src/games/digger/rules/expedition/tiles';
import { TextScene } from '../../../../src/games/digger/view/expedition/text/scene';
import { createAdapter } from '../../../../src/video/adapters';
import { Frame, type Cell } from '../../../../src/video/frame';
import { CP437, SCREENS } from '../../../look/screens';
import { inEarth } from './support';

type Change = (mine: Mine) => unknown;

const SIDE = 32;
const MINER = { x: 16, y: 16 };
const NEAR = { x: 18, y: 16 };
const FAR = { x: 23, y: 16 };
const SMALL = { width: 80, height: 21 };
const LARGE = { width: 130, height: 39 };

/** He stands in a tunnel that runs through earth, and has seen all of it. */
function mineWith(...changes: Change[]): Mine {
  const { mine } = inEarth({ width: SIDE, height: SIDE, stage: 3 }).state;
  mine.terrain.cells.fill(EMPTY, MINER.y * SIDE, (MINER.y + 1) * SIDE);
  mine.seen.fill(1);
  Object.assign(mine.miner, moverAt(MINER));
  for (const change of changes) change(mine);
  return mine;
}

const adapterOf = ({ video, term, ascii }: { video; term?; ascii? }, isCalm = false) =>
  createAdapter({ name: video, depth: '24-bit', ascii, isCalm, environment: { TERM: term } });
const MDA = adapterOf(SCREENS.mda);
const sceneOf = (mine: Mine, size = SMALL) => new TextScene(new Frame(0, 0), { x: 0, y: 0, ...size }, mine);

function cellsOf(mine: Mine, { look } = MDA, size = SMALL, ticks = 0, scene = sceneOf(mine, size)): Cell[] {
  const frame = new Frame(size.width, size.height, look);
  scene.draw(frame, mine, ticks);
  return Array.from(frame.glyphs, (glyph, at) => ({
    glyph,
    fg: frame.fgs[at],
    bg: frame.bgs[at],
    flags: frame.flags[at],
  }));
}

/** The characters alone, as a screen shows them. */
function textOf(mine: Mine, adapter = MDA, size = SMALL, ticks = 0): string {
  const cells = cellsOf(mine, adapter, size, ticks);
  cells.forEach(adapter.reduce);
  return String.fromCharCode(...cells.map(({ glyph }) => glyph));
}

const tile =
  (number: number, at = NEAR): Change =>
  (mine) =>
    setTile(mine, at, number);
const find =
  (kind, at = NEAR, more = {}): Change =>
  (mine) =>
    mine.finds.push({ kind, ...at, ...more });
const miner =
  (state): Change =>
  (mine) =>
    Object.assign(mine.miner, state);
const creature =
  (kind, mood, at = NEAR): Change =>
  (mine) =>
    mine.creatures.push({ ...newCreature(kind, at), mood });
const worm =
  (mood, health?): Change =>
  (mine) =>
    mine.worms.push({ ...moverAt(NEAR), body: [under(NEAR)], mood, health });
const fuse =
  (kind, reach): Change =>
  (mine) =>
    mine.fuses.push({ ...NEAR, kind, reach, length: 100, ticks: 90 });
const effect =
  (kind, age): Change =>
  (mine) =>
    mine.effects.push({ ...NEAR, kind, age });
const wobbling = (number: number): Change[] => [tile(number), tile(EMPTY, under(NEAR)), (mine) => loosen(mine, NEAR)];
const shrine =
  (more = {}): Change =>
  (mine) =>
    Object.assign(buildShrine(mine, PUZZLES[0][0], { x: MINER.x - 3, y: MINER.y - 1 }), more);
const unseen: Change = (mine) => mine.seen.fill(0);
const cursed: Change = (mine) => (mine.curse = { age: 0, tideRow: SIDE });
const keenLamp: Change = (mine) => (mine.abilities.showsTreasure = true);

const words = (text: string) => text.split(' ');
const FINDS = words('nugget coins ore obsidian gem crystal fossil chest air herb flint shard charm key relic');
const EFFECTS = words('blast steam splinters sparkle squash clank dust taken');
const MOODS = words('hunting warning stunned');

const THINGS: Record<string, Change[]> = Object.fromEntries([
  ...MATERIALS.map(({ name }, number) => [name, [tile(number), (mine) => number === GATE && mine.gates.push(NEAR)]]),
  ...FINDS.map((kind) => [kind, [find(kind)]]),
  ...EFFECTS.flatMap((kind) => [0, 8].map((age) => [`${kind} at ${age}`, [effect(kind, age)]])),
  ...words('beetle bat thief salamander').flatMap((kind) =>
    MOODS.map((mood) => [`${mood} ${kind}`, [creature(kind, mood)]]),
  ),
  ...MOODS.flatMap((mood) => [
    [`${mood} worm`, [worm(mood)]],
    [`${mood} queen`, [worm(mood, 3)]],
  ]),
  ...words('walking pushing falling chipping').map((doing) => [
    doing,
    [miner({ doing, busy: 8, pace: 8, aim: 'right' })],
  ]),
  ...[1, 4, 8].map((strokes) => [`${strokes} strokes`, [tile(ROCK), miner({ chip: { ...NEAR, strokes, needed: 9 } })]]),
  ...words('hunting charging dazed').map((mood) => [`${mood} soft queen`, [worm(mood, 6)]]),
  ...words('charging dazed').map((mood) => [`${mood} queen`, [worm(mood, 3)]]),
  ...SIDES.map((way) => [
    `lane ${way.x} ${way.y}`,
    [worm('warning', 3), (mine) => (mine.worms[0].charge = { way, steps: 3 })],
  ]),
  ['shrine', [shrine()]],
  ['solved shrine', [shrine({ isSolved: true })]],
  ...[...'udlr'].map((solution) => [`hint ${solution}`, [shrine({ resets: 2, solution })]]),
  ['gateposts', [tile(GRANITE), (mine) => mine.gates.push({ ...NEAR, x: NEAR.x + 1 })]],
  ['sleeping bat', [creature('bat', 'idle')]],
  ['fleeing thief', [creature('thief', 'fleeing')]],
  ['eyes', [creature('beetle', 'hunting', FAR)]],
  ['shot', [(mine) => mine.shots.push({ ...moverAt(NEAR), way: 1 })]],
  ['free relic', [find('relic'), miner({ keys: 3 })]],
  ['carried relic', [miner({ hasRelic: true })]],
  ['hurt', [miner({ spared: 30 })]],
  ['climbing', [tile(EMPTY, under(MINER))]],
  ['wobbling boulder', wobbling(BOULDER)],
  ['wobbling geode', wobbling(GEODE)],
  ['seeping lava', [tile(LAVA), (mine) => (mine.seeping = 20)]],
  ['lit flint', [fuse('flint', 1)]],
  ['lit sulphur', [fuse('sulphur', 1)]],
  ['glint', [unseen, keenLamp, find('key', FAR)]],
  ['hut', [(mine) => (mine.hut = NEAR)]],
]);

describe.each([SMALL, LARGE])('in $width columns', (size) => {
  test.each(['mda', 'ASCII only'])('each thing has characters of its own under %s', (name) => {
    const adapter = adapterOf(SCREENS[name]);
    const names = Object.keys(THINGS);
    const texts = names.map((each) => textOf(mineWith(...THINGS[each]), adapter, size));
    expect(names.filter((_, at) => texts.indexOf(texts[at]) !== at)).toEqual([]);
  });

  test.each(['mda', 'cga', 'the Linux console', 'ASCII only'])('it shows only what %s has', (name) => {
    const screen = SCREENS[name];
    const adapter = adapterOf(screen);
    const distinct = new Map<number, Cell>();
    for (const changes of Object.values(THINGS))
      for (const cell of cellsOf(mineWith(...changes), adapter, size))
        distinct.set(((cell.glyph * 16 + cell.fg) * 16 + cell.bg) * 256 + cell.flags, cell);
    const cells = [...distinct.values()];
    const missingFrom = (glyphs: string) =>
      cells.map(({ glyph }) => String.fromCharCode(glyph)).filter((glyph) => !glyphs.includes(glyph));
    expect(missingFrom(CP437)).toEqual([]);
    cells.forEach(adapter.reduce);
    expect(missingFrom(screen.glyphs)).toEqual([]);
    expect(cells.filter((cell) => !screen.hasAttribute(cell))).toEqual([]);
  });
});

test('drawing leaves the mine as it is', () => {
  const mine = mineWith(...Object.values(THINGS).flat());
  const before = JSON.stringify(mine);
  cellsOf(mine);
  expect(JSON.stringify(mine)).toBe(before);
});

test.each([1, 2])('a fuse with a reach of %d marks the outer tiles that it hits, and none that it spares', (reach) => {
  const mine = mineWith(fuse('flint', reach));
  const [plain, lit] = [textOf(mineWith()), textOf(mine)];
  const scene = sceneOf(mine);
  const isMarked = (at: Point): boolean => {
    const { x, y } = scene.cellOf(at);
    const box = { x: x - 2, y: y - 1, width: 4, height: 2 };
    return [...lit].some(
      (glyph, index) => glyph !== plain[index] && contains(box, { x: index % 80, y: Math.floor(index / 80) }),
    );
  };
  const isHit = (at: Point): boolean => isInBlast(mine.fuses[0], at);
  const tiles = around(mine.terrain, NEAR, reach + 1);
  const outer = tiles.filter((at) => isHit(at) && !around(mine.terrain, at, 1).every(isHit));
  expect(tiles.filter((at) => !isHit(at) && isMarked(at))).toEqual([]);
  // The miner stands in front of the fence.
  expect(outer.filter((at) => !isMarked(at))).toEqual(reach === 2 ? [MINER] : []);
});

test.each<[string, Change[], Change]>([
  ['a hidden find', [keenLamp], find('gem', NEAR, { isHidden: true })],
  ['treasure in the dark, with a plain lamp', [unseen], find('key', FAR)],
  ['a nugget in the dark', [unseen, keenLamp], find('nugget', FAR)],
  ['ground that has not been seen', [unseen], tile(ROCK, FAR)],
  ['known ground in a dark curse', [cursed], tile(ROCK, FAR)],
  ['a sleeping bat beyond the lamp', [], creature('bat', 'idle', FAR)],
])('%s is not shown', (_, setting, change) => {
  expect(textOf(mineWith(...setting, change))).toBe(textOf(mineWith(...setting)));
});

test('the lamp makes ground brighter under mda', () => {
  const mine = mineWith();
  const brightnessAt = (at: Point): number => {
    const { x, y } = sceneOf(mine).cellOf(under(at));
    return cellsOf(mine)[y * SMALL.width + x].fg;
  };
  expect(brightnessAt(NEAR)).toBeGreaterThan(brightnessAt(FAR));
});

test('a scene that is kept shows each change to the ground', () => {
  const mine = mineWith();
  const scene = sceneOf(mine);
  for (const change of [...wobbling(BOULDER), unseen]) {
    change(mine);
    expect(cellsOf(mine, MDA, SMALL, 0, scene)).toEqual(cellsOf(mine));
  }
});

test('the camera keeps the miner in the middle rows, with seven tiles ahead of him', () => {
  const mine = mineWith();
  const scene = sceneOf(mine);
  for (const step of range(1, 8)) {
    Object.assign(mine.miner, moverAt({ x: MINER.x + step, y: MINER.y + step }));
    for (const ticks of [20 * step, 20 * step + 10]) cellsOf(mine, MDA, SMALL, ticks, scene);
    expect(scene.cellOf({ x: mine.miner.x + 7, y: 0 }).x).toBeLessThan(SMALL.width);
    expect(Math.abs(scene.cellOf(mine.miner).y - SMALL.height / 2)).toBeLessThan(1);
  }
});

test('nothing shakes or flickers in a calm look', () => {
  const calm = adapterOf(SCREENS.mda, true);
  const textAt = (ticks: number): string =>
    textOf(
      mineWith(...wobbling(BOULDER), tile(LAVA, FAR), (mine) => (mine.shaking = ticks)),
      calm,
      SMALL,
      ticks,
    );
  expect(new Set(range(0, 17).map(textAt)).size).toBe(1);
});
