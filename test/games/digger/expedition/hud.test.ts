import { contains } from '../../../../src/core/geometry';
import { QUEEN_HEALTH } from '../../../../src/games/digger/rules/expedition/creatures/hits';
import { newWorm } from '../../../../src/games/digger/rules/expedition/creatures/worms';
import { openGate } from '../../../../src/games/digger/rules/expedition/days';
import { hurt, moverAt } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { AIR_RATES } from '../../../../src/games/digger/rules/expedition/mine/breath';
import { tilesOf } from '../../../../src/games/digger/rules/expedition/mine/places';
import { WALK_TICKS } from '../../../../src/games/digger/rules/expedition/mine/steps';
import { buildShrine } from '../../../../src/games/digger/rules/expedition/survey/shrines';
import { GATE, GRANITE } from '../../../../src/games/digger/rules/expedition/tiles';
import { AirWatch } from '../../../../src/games/digger/view/expedition/hud/air';
import { goalOf } from '../../../../src/games/digger/view/expedition/hud/goal';
import { Hud } from '../../../../src/games/digger/view/expedition/hud/hud';
import { remedyFor } from '../../../../src/games/digger/view/expedition/hud/lore';
import { Overlay } from '../../../../src/games/digger/view/expedition/hud/overlay';
import { Frame } from '../../../../src/video/frame';
import { inEarth, inPicture, journey, placeMiner, play, wait } from './support';

const PUZZLE = { rows: 'XXXDXXX X____OX XXO_..X X+._X+X XXXXXXX'.split(' '), solution: 'dddllrurrrd' };
const SMALL = { width: 80, height: 24 };
const LARGE = { width: 150, height: 42 };
const KEYS = { use: ['Space'], flint: ['F'] };

/** Over an empty picture with the miner at a cell, so that all that shows is the HUD's. */
function draw({ state }, { size = SMALL, hud = new Hud(), cell = { x: 40, y: 10 } } = {}) {
  const { mine } = state;
  const frame = new Frame(size.width, size.height);
  const area = { x: 0, y: 1, width: size.width, height: size.height - 3 };
  const cellOf = ({ x, y }) => ({ x: cell.x + 4 * (x - mine.miner.x), y: cell.y + 2 * (y - mine.miner.y) });
  const overlay = new Overlay(frame, area, { draw() {}, cellOf }, mine);
  frame.fill(area, '~', { fg: 7 });
  hud.draw(overlay, state, mine, { keysFor: (name) => KEYS[name], ticks: mine.clock } as never);
  return { frame, area, overlay, text: String.fromCodePoint(...frame.glyphs) };
}

const textOf = (run, options?) => draw(run, options).text;
const airOf = (run) => new AirWatch().outlookOf(run.state.mine);
const goalIn = (run) => goalOf(run.state, airOf(run));

/** He stands over the door of a shrine, with the hut five tiles above him. */
function atShrine() {
  const run = inEarth({ width: 20, height: 20, hut: { x: 8, y: 2 } });
  const shrine = buildShrine(run.state.mine, PUZZLE, { x: 5, y: 8 });
  placeMiner(run.state.mine, { x: 8, y: 7 });
  return { run, shrine, mine: run.state.mine };
}

describe('the marker', () => {
  test('leads from shrine to charm to hut to gate to shrine to relic, and home through the gate', () => {
    const run = journey();
    const { mine } = run.state;
    const [gate] = mine.gates;
    const goalFrom = (at) => {
      Object.assign(mine.miner, moverAt(at));
      return goalOf(run.state, { needed: 0, refuge: at, isLow: false });
    };
    expect(goalFrom(mine.hut)).toEqual({ kind: 'shrine', at: mine.shrines[0].door });
    mine.shrines[0].isSolved = true;
    mine.miner.keys = 1;
    expect(goalFrom(mine.shrines[0].door)?.kind).toBe('charm');
    mine.miner.bag = ['chest', 'chest'];
    expect(goalFrom(mine.shrines[0].door)).toEqual({ kind: 'hut', at: mine.hut });
    openGate(mine);
    expect(goalFrom(mine.shrines[0].door)).toEqual({ kind: 'gate', at: gate });
    expect(goalFrom(gate)).toEqual({ kind: 'shrine', at: mine.shrines[1].door });
    mine.shrines[1].isSolved = true;
    expect(goalFrom(mine.shrines[1].door)?.kind).toBe('relic');
    mine.curse = { age: 0, tideRow: 0 };
    expect(goalFrom(mine.shrines[1].door)).toEqual({ kind: 'gate', at: gate, isUrgent: true });
    expect(goalFrom(gate)).toEqual({ kind: 'hut', at: mine.hut, isUrgent: true });
  });

  test('gives the way and the steps to a goal outside the picture', () => {
    const run = inEarth({ width: 40, height: 20, hut: { x: 35, y: 7 } });
    buildShrine(run.state.mine, PUZZLE, { x: 5, y: 8 });
    placeMiner(run.state.mine, { x: 35, y: 8 });
    expect(textOf(run)).toContain('◄ Shrine 27');
  });
});

describe('the air gauge', () => {
  const neededIn = (picture: string) => airOf(inPicture(picture, { hut: { x: 0, y: 0 } })).needed;

  test('counts walking, digging and diving at their own rates', () => {
    const { strokeTicks } = inPicture('@').state.mine.abilities;
    const perAir = neededIn('__@') / (AIR_RATES.walking * WALK_TICKS);
    expect(neededIn('_.@') / perAir).toBeCloseTo(AIR_RATES.digging * strokeTicks);
    expect(neededIn('_~@') / perAir).toBeGreaterThan(AIR_RATES.diving * WALK_TICKS);
    expect(neededIn('_@')).toBe(0);
  });

  test('goes by a solved shrine where that is nearer than the hut', () => {
    const { run, shrine, mine } = atShrine();
    const toHut = airOf(run).needed;
    shrine.isSolved = true;
    mine.miner.air = 10;
    expect(airOf(run).needed).toBeLessThan(toHut / 4);
    expect(goalIn(run)).toEqual({ kind: 'air', at: shrine.door, isUrgent: true });
    expect(textOf(run)).toContain('Air is low! Go to the solved shrine.');
  });

  test('sends him into a puzzle that is nearer than fresh air, and does not warn in there', () => {
    const { run, mine } = atShrine();
    mine.miner.air = 0;
    expect(goalIn(run)).toMatchObject({ kind: 'shrine', isUrgent: true });
    play(run, 'dd');
    expect(airOf(run).isLow).toBe(false);
    expect(textOf(run)).not.toContain('air');
  });

  test('keeps warning on the way to air, until he has got some', () => {
    const run = inPicture(`${'_'.repeat(40)}@`, { hut: { x: 0, y: 0 } });
    const { mine } = run.state;
    const watch = new AirWatch();
    mine.miner.air = airOf(run).needed + 290;
    expect(watch.outlookOf(mine).isLow).toBe(true);
    play(run, 'l'.repeat(30));
    expect([airOf(run).isLow, watch.outlookOf(mine).isLow]).toEqual([false, true]);
    mine.miner.air += 100;
    expect(watch.outlookOf(mine).isLow).toBe(false);
  });
});

describe('in a puzzle', () => {
  test.each([
    [0, 'Prize: gems, even after a reset.'],
    [1, 'Prize: gems, after a reset coins.'],
    [2, 'Hint: go down.'],
  ])('after %i resets, the advice has the shards, the key and "%s"', (resets, outlook) => {
    const { run, shrine } = atShrine();
    play(run, 'dd');
    shrine.resets = resets;
    expect(textOf(run)).toContain(`2 shards left. F resets. ${outlook}`);
  });

  test.each([SMALL, LARGE])('nothing covers the room, wherever it lies in $width columns', (size) => {
    const { run } = atShrine();
    play(run, 'dd');
    for (let y = 2; y < size.height - 3; y += 3)
      for (const x of [10, size.width >> 1, size.width - 10]) {
        const { frame, area, overlay, text } = draw(run, { size, cell: { x, y } });
        const cells = tilesOf(overlay.puzzle!).filter((cell) => contains(area, cell));
        const glyphs = cells.map((cell) => String.fromCodePoint(frame.glyphs[cell.y * size.width + cell.x]));
        expect(glyphs.join('')).toMatch(/^~+$/);
        expect(text).toContain('2 shards left.');
      }
  });

  test('solving it tells of the gate', () => {
    const { run } = atShrine();
    play(run, `d${PUZZLE.solution}`);
    expect(textOf(run)).toContain('Key 1 of 2! With enough gold');
  });
});

describe('the advice', () => {
  function withQueen(queen) {
    const run = inPicture('_@______', { hut: { x: 0, y: 0 } });
    run.state.mine.queen = 'awake';
    run.state.mine.worms.push({ ...newWorm({ x: 5, y: 0 }), health: QUEEN_HEALTH, ...queen });
    return run;
  }

  test.each([
    [{}, 'or blast her.'],
    [{ health: 2 }, 'into a wall and then strike.'],
    [{ health: 1 }, 'A wall brings more of them down.'],
    [{ mood: 'warning', charge: { way: { x: -1, y: 0 }, steps: 7 } }, 'Get out of her line!'],
    [{ mood: 'dazed' }, 'She is dazed!'],
    [{ mood: 'dazed', x: 2 }, 'Strike!'],
  ])('on a queen with %j is "%s"', (queen, words) => {
    expect(textOf(withQueen(queen))).toContain(words);
  });

  test('says for a while what has hurt him', () => {
    const run = inPicture('_@_', { hut: { x: 0, y: 0 } });
    const hud = new Hud();
    draw(run, { hud });
    hurt(run.state.mine, 'crushed');
    expect(textOf(run, { hud })).toContain('-♥♥  A stone fell on you!');
    wait(run, 300);
    expect(textOf(run, { hud })).not.toContain('A stone fell');
  });

  test('says where the hut is when the bag is full', () => {
    const { run, mine } = atShrine();
    placeMiner(mine, { x: 18, y: 2 });
    mine.miner.bag = Array(mine.abilities.bagPlaces).fill('gem');
    expect(textOf(run)).toContain('Sell it at the hut (← 10)');
  });

  test('promises no tool for granite or a gate', () => {
    expect(remedyFor(GRANITE, {})).toContain('No pick or blast');
    expect(remedyFor(GATE, {})).toContain('key');
  });
});
