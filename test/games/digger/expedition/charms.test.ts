import { CHARMS } from '../../../../src/games/digger/rules/expedition/charms';
import { newWorm } from '../../../../src/games/digger/rules/expedition/creatures/worms';
import { MAPS, botPlays, inPicture, journey, play } from './support';

/** How a picture stands after some keys: without a charm, and with it. */
function compare(charm, picture, letters, measure, prepare = (mine) => mine) {
  return [[], [charm]].map((charms) => {
    const run = inPicture(picture);
    run.state.mine.miner.charms = charms;
    prepare(run.state.mine);
    play(run, letters);
    return measure(run.state.mine);
  });
}
const ticks = ({ clock }) => clock;

test.each([
  ['claws', '@ .', 'd', [16, 8]],
  ['claws', '@.', 'r', [16, 16]],
  ['fins', '@ ~', 'd', [12, 6]],
  ['boots', '@_', 'r', [8, 6]],
])('without and with the %s, "%s" and "%s" take %j ticks', (charm, picture, letters, expected) => {
  expect(compare(charm, picture, letters, ticks)).toEqual(expected);
});

test('the nutcracker gets the gem out of a geode', () => {
  expect(compare('nutcracker', '@ o', 'dd', ({ miner }) => miner.bag)).toEqual([[], ['gem']]);
});

test('the helmet halves what a stone does', () => {
  expect(compare('helmet', 'XO @. X.', 'rd.', ({ miner }) => miner.hearts)).toEqual([3, 4]);
});

test('the canary saves air in digging', () => {
  const [plain, charmed] = compare('canary', '@.', 'r', ({ miner, abilities }) => abilities.airTicks - miner.air);
  expect(plain).toBe(2 * charmed);
});

test('the whistle lets the pick stun a worm that gapes', () => {
  const gaping = (mine) => mine.worms.push({ ...newWorm({ x: 1, y: 0 }), mood: 'warning', busy: 20 });
  expect(compare('whistle', '@_', 's.', ({ miner }) => miner.hearts, gaping)).toEqual([3, 5]);
});

test('a journey that starts late has the charms of the maps before', () => {
  expect(journey({ level: 4 }).state.mine.miner.charms).toEqual(CHARMS.slice(0, 3));
});

test('a charm that was brought home goes on to the next map', () => {
  const run = journey({ levels: MAPS.slice(0, 3) });
  const { mine } = run.state;
  Object.assign(
    mine.finds.find(({ kind }) => kind === 'charm'),
    mine.hut,
  );
  botPlays(run, ({ level }) => level === 2);
  expect(run.state.mine.miner.charms).toEqual(['claws']);
});
