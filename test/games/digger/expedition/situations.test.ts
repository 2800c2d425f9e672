import { FULL_HEARTS } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { PLANS } from '../../../../src/games/digger/rules/expedition/survey/plans';
import { build } from '../../../../src/games/digger/rules/expedition/survey/situations';
import { botPlays, inEarth, pictureOf, placeMiner, wait } from './support';

const KINDS = Object.keys(PLANS).filter((kind) => PLANS[kind].from < Infinity);

function withSituation(kind, isMirrored) {
  const run = inEarth({ width: 23, height: 19, stage: PLANS[kind].from, hut: { x: 11, y: 0 } });
  const { mine } = run.state;
  const { prize } = build(mine, kind, { x: 6, y: 6 }, isMirrored);
  mine.finds.push({ kind: 'chest', ...prize });
  mine.seen.fill(1);
  placeMiner(mine, mine.hut);
  return run;
}

describe.each(KINDS)('the situation "%s"', (kind) => {
  it('lies still until it is touched', () => {
    const run = withSituation(kind, false);
    const before = pictureOf(run);
    run.state.mine.awake.push(...run.state.mine.terrain.cells.keys());
    wait(run, 120);
    expect(pictureOf(run)).toBe(before);
  });

  it.each([false, true])('gives up its prize to the first kit without harm (mirrored: %s)', (isMirrored) => {
    const run = withSituation(kind, isMirrored);
    botPlays(run, ({ mine }) => mine.miner.bag.includes('chest'), 40);
    const { miner } = run.state.mine;
    expect(miner.bag).toContain('chest');
    expect(miner.hearts).toBe(FULL_HEARTS);
  });
});
