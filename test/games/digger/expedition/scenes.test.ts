import { contains } from '../../../../src/core/geometry';
import { newWorm } from '../../../../src/games/digger/rules/expedition/creatures/worms';
import { laneOf } from '../../../../src/games/digger/rules/expedition/creatures/queen';
import { moverAt, setTile } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { tilesOf } from '../../../../src/games/digger/rules/expedition/mine/places';
import { PUZZLES } from '../../../../src/games/digger/rules/expedition/survey/puzzles';
import { buildShrine } from '../../../../src/games/digger/rules/expedition/survey/shrines';
import { BOULDER, EMPTY, GATE, SIDES, around, isAt, under } from '../../../../src/games/digger/rules/expedition/tiles';
import { BlockScene } from '../../../../src/games/digger/view/expedition/blocks/scene';
import { lightAt } from '../../../../src/games/digger/view/expedition/light';
import { TextScene } from '../../../../src/games/digger/view/expedition/text/scene';
import { createAdapter, type AdapterName } from '../../../../src/video/adapters';
import { flatten } from '../../../../src/video/flatten';
import { Frame } from '../../../../src/video/frame';
import { inEarth } from './support';

const AREA = { x: 0, y: 0, width: 80, height: 21 };
const MIDDLE = { x: 20, y: 20 };

function newMine() {
  const { mine } = inEarth({ width: 40, height: 40 }).state;
  Object.assign(mine.miner, moverAt(MIDDLE));
  return mine;
}

/** He stands in the door of the largest kind. */
function inShrine() {
  const mine = newMine();
  const shrine = buildShrine(mine, PUZZLES[7][0], MIDDLE);
  Object.assign(mine.miner, moverAt(shrine.door));
  return { mine, shrine };
}

test('a shrine is fully lit while he is in it', () => {
  const { mine, shrine } = inShrine();
  expect(tilesOf(shrine).filter((at) => lightAt(mine, at) < 1)).toEqual([]);
});

describe.each<AdapterName>(['vga', 'cga', 'mda'])('under %s', (name) => {
  const { look } = createAdapter({ name, depth: '24-bit' });
  const newFrame = () => new Frame(AREA.width, AREA.height, look);
  const sceneOf = (mine) => new (look.kind === 'text' ? TextScene : BlockScene)(newFrame(), AREA, mine);

  /** Gives the cells of each tile as they are now. */
  function photograph(mine, scene = sceneOf(mine), ticks = 0) {
    const frame = newFrame();
    scene.draw(frame, mine, ticks);
    flatten(frame);
    return (at) => {
      const { x, y } = scene.cellOf(at);
      const cells = tilesOf({ x: x - 2, y: y - 1, width: 4, height: 2 }).map((cell) => cell.y * AREA.width + cell.x);
      return cells.map((cell) => [frame.glyphs[cell], frame.fgs[cell], frame.bgs[cell]]).join();
    };
  }

  function tilesChangedBy(mine, change) {
    const before = photograph(mine);
    change();
    const after = photograph(mine);
    return around(mine.terrain, mine.miner, 4).filter((at) => before(at) !== after(at));
  }

  test('the camera holds still on the whole of a puzzle', () => {
    const { mine, shrine } = inShrine();
    const scene = sceneOf(mine);
    const places = tilesOf(shrine).map((at, step) => {
      Object.assign(mine.miner, moverAt(at));
      photograph(mine, scene, 20 * step);
      expect(contains(AREA, scene.cellOf(at))).toBe(true);
      return JSON.stringify(scene.cellOf(shrine));
    });
    expect(new Set(places).size).toBe(1);
  });

  test('a hint marks the next tile alone', () => {
    const { mine, shrine } = inShrine();
    expect(tilesChangedBy(mine, () => (shrine.resets = 2))).toEqual([under(shrine.door)]);
  });

  test('a boulder that falls in a puzzle gives no warning', () => {
    const { mine, shrine } = inShrine();
    const at = { x: shrine.x + 1, y: shrine.y + 1 };
    setTile(mine, at, BOULDER);
    const stone = { ...moverAt(at), isWobbling: false, roll: 0, fallen: 1 };
    expect(tilesChangedBy(mine, () => mine.stones.push(stone)).filter((each) => !isAt(each, at))).toEqual([]);
  });

  test('a solved shrine lets go of its key, and has bubbles that move', () => {
    const { mine, shrine } = inShrine();
    const key = mine.finds.find(({ kind }) => kind === 'key');
    const picturesAt = (ticks) => tilesOf(shrine).map(photograph(mine, sceneOf(mine), ticks));
    const held = photograph(mine)(key);
    expect(picturesAt(0)).toEqual(picturesAt(30));
    shrine.isSolved = true;
    expect(photograph(mine)(key)).not.toBe(held);
    expect(picturesAt(0)).not.toEqual(picturesAt(30));
  });

  test('a scene that is kept shows a gate open', () => {
    const mine = newMine();
    const gate = under(MIDDLE);
    mine.gates.push(gate);
    const scene = sceneOf(mine);
    setTile(mine, gate, GATE);
    const locked = photograph(mine, scene)(gate);
    setTile(mine, gate, EMPTY);
    expect(photograph(mine, scene)(gate)).not.toBe(locked);
  });

  test.each(SIDES)('the lane of a charge by $x, $y is marked to its end', (way) => {
    const mine = newMine();
    const queen = { ...newWorm({ x: MIDDLE.x + 1, y: MIDDLE.y + 1 }), body: [], mood: 'charging', health: 6 };
    mine.worms.push(queen);
    const marked = tilesChangedBy(mine, () => Object.assign(queen, { charge: { way, steps: 3 } }));
    expect(marked).toHaveLength(3);
    expect(marked).toEqual(expect.arrayContaining(laneOf(mine, mine.worms[0])));
  });

  test('the relic that he carries hides no other tile', () => {
    const mine = newMine();
    expect(tilesChangedBy(mine, () => (mine.miner.hasRelic = true))).toEqual([MIDDLE]);
  });

  test('the earth under a gate has another colour, where there are colours', () => {
    const mine = newMine();
    const changed = tilesChangedBy(mine, () => mine.gates.push({ x: 0, y: MIDDLE.y }));
    expect(changed.some((at) => isAt(at, under(MIDDLE)))).toBe(name !== 'mda');
    expect(changed.filter(({ y }) => y < MIDDLE.y)).toEqual([]);
  });
});
