import { range } from '../../../src/core/numbers';
import { playerOf } from '../../../src/games/quappe/rules/rules';
import { GRASS_ROW, HOME_ROW } from '../../../src/games/quappe/rules/world';
import { Camera } from '../../../src/games/quappe/view/camera';
import { hiddenLines, layOut } from '../../../src/games/quappe/view/layout';
import { layOutText } from '../../../src/games/quappe/view/text/layout';
import { QuappeView } from '../../../src/games/quappe/view/view';
import { STANDARD_SIZE } from '../../../src/video/frame';
import { drawn, lookOf, textOf } from '../../support/views';
import { game } from './support';

const HIDDEN = hiddenLines(STANDARD_SIZE);

function at(tick: number, row: number, furthestRow = row, settings = {}) {
  const state = game({}, settings);
  state.caption.ticks = 0;
  playerOf(state).world.tick = tick;
  Object.assign(state.frog, { row, furthestRow });
  return state;
}

test.each([layOut, layOutText])('at 80x24, each row is as tall as Karl', (layoutFor) => {
  expect(layoutFor(STANDARD_SIZE).rows.map(({ height }) => height)).toEqual(range(0, HOME_ROW).map(() => 4));
});

test('the picture holds still on the road, and glides up from the grass', () => {
  const camera = new Camera();
  expect(range(0, GRASS_ROW - 1).map((row) => camera.follow(at(row, row), HIDDEN))).toEqual([0, 0, 0, 0, 0, 0]);
  expect([8, 11, 14, 17, 20].map((tick) => camera.follow(at(tick, GRASS_ROW), HIDDEN))).toEqual([1, 2, 3, 4, 4]);
});

test('a frog who goes back, and a new frog, are in sight at once', () => {
  const camera = new Camera();
  expect(camera.follow(at(1, 11), HIDDEN)).toBe(4);
  expect(camera.follow(at(1, 2, 11), HIDDEN)).toBe(2);
  expect(camera.follow(at(1, 0), HIDDEN)).toBe(0);
});

describe.each(['vga', 'mda'])('under %s, the signs', (name) => {
  const signs = (state) => textOf(drawn(new QuappeView(), state, { look: lookOf(name) })).split('\n')[1];

  test('point to the five homes, until those are in sight', () => {
    expect(signs(at(0, 0)).match(/↑HOME/g)).toHaveLength(5);
    expect(signs(at(0, GRASS_ROW))).not.toContain('↑');
  });

  test('tell of a frog, the fly and the crocodile', () => {
    const taken = at(0, 0);
    playerOf(taken).world.homes[0] = 0;
    expect(signs(taken)).toContain('•__•');
    expect(signs(at(20, 0, 0, { fliege_erlaubt: 1, zeit_fliege: 200, zeit_keine_fliege: 10 }))).toContain('↑Fly');
    expect(signs(at(20, 0, 0, { ali_erlaubt: 1, zeit_ali: 200, zeit_keine_ali: 10 }))).toContain('↑▼▼▼▼');
  });
});
