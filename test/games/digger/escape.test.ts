import { range } from '../../../src/core/numbers';
import { below, createRandom, pick } from '../../../src/core/random';
import { DIRECTIONS } from '../../../src/engine/controls';
import { Run } from '../../../src/engine/run';
import { digger } from '../../../src/games/digger';
import { wayOut } from '../../../src/games/digger/rules/escape';
import { newMiner } from '../../../src/games/digger/rules/miner';
import { blastCentre, clear, isHeld, stepFrom } from '../../../src/games/digger/rules/moves';
import { TICKS_PER_SECOND } from '../../../src/games/digger/rules/round';
import { isNear } from '../../../src/games/digger/rules/terrain';
import { warning, whyNoBlast } from '../../../src/games/digger/view/advice';
import { Keyboard } from '../../../src/host/input/keyboard';
import type { Material } from '../../../src/landscape/materials';
import { setupOf } from '../../support/actions';
import { packsIn } from '../../support/packs';
import { after } from './pictures';
import { begin } from './support';

const REACTION_MS = 400;
const REPEAT_MS = 33;
const FLINTS_PER_MAP = 60;

/** Lights a flint, and holds the key that the arrow showed a moment ago, in a terminal without key releases. */
function flee(state, setup, repeatDelay: number): 'refused' | 'blasted' | 'escaped' {
  const run = new Run(digger.game, setup, state);
  const { round } = state;
  const now = () => (1000 * run.ticks) / TICKS_PER_SECOND;
  const options = {
    now,
    reportsReleases: () => false,
    handling: { repeatDelay: 0, repeatInterval: 0, softDrop: 0, dropGuard: 0 },
  };
  const keyboard = new Keyboard(digger.keySets[0], options, (action) => run.act(action));
  const arrows: (string | undefined)[] = Array((REACTION_MS * TICKS_PER_SECOND) / 1000).fill(undefined);
  let finger = { key: undefined as string | undefined, due: 0, wait: 0 };
  keyboard.press('space', false);
  if (!round.fuse) return 'refused';
  while (round.fuse && state.phase === 'digging') {
    arrows.push(wayOut(round.terrain, round.fuse, round.miner));
    const key = arrows.shift();
    if (key !== finger.key) finger = { key, due: now(), wait: repeatDelay };
    if (key && now() >= finger.due) {
      keyboard.press(key, false);
      finger = { key, due: finger.due + finger.wait, wait: REPEAT_MS };
    }
    // Beetles and stones would spare him the blast for a while.
    round.miner.spared = 0;
    run.step([keyboard]);
  }
  return round.miner.harm === 'blasted' ? 'blasted' : 'escaped';
}

/** Digs about from a random place until the miner faces something that takes a flint. */
function wanderToRock(round, random): boolean {
  const { terrain } = round;
  let at = { x: below(random, terrain.width), y: 1 + below(random, terrain.height - 1) };
  const isHard = ({ kind, yieldsTo }: Material) => kind === 'solid' && yieldsTo !== 'spade';
  if (isNear(terrain, at, 0, isHard)) return false;
  clear(terrain, [at, { x: at.x, y: at.y - 1 }]);
  for (let steps = 0, aim = pick(random, [...DIRECTIONS]); steps < 30; steps++) {
    if (!below(random, 3)) aim = pick(random, [...DIRECTIONS]);
    const canStand = isHeld(terrain, at) && !isNear(terrain, at, 0, ({ hurts }) => hurts);
    if (canStand && blastCentre(terrain, at, aim)) {
      round.miner = { ...newMiner(at), aim };
      return true;
    }
    const step = stepFrom(terrain, at, aim);
    clear(terrain, step?.digs ?? []);
    at = step?.to ?? at;
  }
  return false;
}

function endsOn(map, rules: number): string[] {
  const first = begin(map);
  const random = createRandom(map.danger);
  return range(1, FLINTS_PER_MAP).map(() => {
    let state = structuredClone(first);
    while (!wanderToRock(state.round, random)) state = structuredClone(first);
    Object.assign(state.round!, { fitsFuses: rules > 1, beetles: [] });
    state.phase = 'digging';
    return flee(state, setupOf(first), pick(random, [250, 500, 660]));
  });
}

describe('a player who follows the arrow, in a terminal without key releases', () => {
  const maps = packsIn('landscape')[0].levels;

  test('escapes every flint that is lit on our maps', () => {
    const ends = maps.flatMap((map) => endsOn(map, 2));
    expect(ends).not.toContain('blasted');
    expect(ends.filter((end) => end === 'escaped').length).toBeGreaterThan(0.95 * ends.length);
  });

  test('is caught by some with the one fuse of rules 1', () => {
    expect(endsOn(maps[3], 1)).toContain('blasted');
  });
});

describe.each([
  ['a tunnel', '########## .......$$$ ......M$$$ ##########', 'right', 90, '← 3'],
  ['water', '########## ~~~~~~~$$$ ~~~~~~M$$$ ##########', 'right', 120, '← 4'],
  ['earth', '########## eeeeee.$$$ eeeeeeM$$$ ##########', 'right', 120, '← 4'],
  ['a shaft', `${'#.# '.repeat(7)}#M# #$# #$# #$#`, 'down', 120, '↑ 4'],
  ['a bend', `${'##.#### '.repeat(7)}##..$$$ ##.M$$$ #######`, 'right', 180, '← 6'],
])('where the way out leads through %s', (_, picture, aim, ticks, signs) => {
  test('the fuse and its count fit it', () => {
    const { round } = after(picture, `${aim},use`, 0);
    expect(round.fuse!.ticks).toBe(ticks);
    expect(warning(round)![0]).toBe(`Run! ${signs}`);
  });

  test('it is escaped at the longest repeat delay', () => {
    const { state } = after(picture, aim, 0);
    expect(flee(state, setupOf(state), 660)).toBe('escaped');
  });
});

test.each([
  ['walled in', '###### #..$$$ #.M$$$ ######'],
  ['with lava behind him', '########## ^^^^^..$$$ ^^^^^.M$$$ ##########'],
])('a miner %s keeps his flint, and is told why', (_, picture) => {
  const { round } = after(picture, 'right,use', 0);
  expect(round.flints).toBe(5);
  expect(whyNoBlast(round, 'Space')).toBe('No way out: dig some room first');
});
