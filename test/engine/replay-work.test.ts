import { range } from '../../src/core/numbers';
import { NO_METER } from '../../src/core/progress';
import { Run } from '../../src/engine/run';
import { LANDSCAPES } from '../../src/games/registry';
import { findPacks } from '../../src/levels/disk/library';
import { decodeReplay } from '../../src/storage/replay-format';
import { dateOf } from '../../src/storage/score-lists';
import { openReplay } from '../../src/work/replays/opening';
import { Recording } from '../../src/work/replays/recording';
import { entryOf } from '../golden/setups';
import { scratch } from '../support/folders';

const entry = entryOf({ game: 'digger' });
const { game } = entry.load();

/** A run that passes over five maps of the greatest size as far as `level`, and waits there. */
function replayOfGreatMaps(level: number, ticks = 1) {
  const path = scratch({ 'Landscape.txt': 'map M {};'.repeat(5) });
  const [{ levels }] = findPacks({ path, size: { width: 8000, height: 8000 } }, [LANDSCAPES]);
  const run = new Run(game, { rules: game.rulesVersion, seed: 1, choices: {}, levels, level: 1, pack: 'Great' });
  run.loadNow();
  for (const action of range(2, level).map(() => ({ seat: 0, name: 'use' }))) {
    run.act(action);
    run.loadNow();
  }
  while (run.ticks < ticks) run.step();
  return decodeReplay(new Recording(entry, run, dateOf(0)).bytes());
}

// Rendering them would take long.
beforeEach(() => jest.spyOn(game.loader!, 'load').mockReturnValue({ problem: 'only sky' }));
afterEach(() => jest.restoreAllMocks());

test('only the maps that are played are rendered, however great they are', () => {
  const file = replayOfGreatMaps(2);
  jest.mocked(game.loader!.load).mockClear();
  expect(openReplay(file, NO_METER).mismatch).toBeUndefined();
  expect(game.loader!.load).toHaveBeenCalledTimes(2);
});

test('a file is read once for all its maps', () => {
  const file = replayOfGreatMaps(1);
  const read = jest.spyOn(LANDSCAPES.load(), 'read');
  openReplay(file, NO_METER);
  expect(read).toHaveBeenCalledTimes(1);
});

test('a long run keeps no more than 1,000 moments for seeking', () => {
  const { timeline } = openReplay(replayOfGreatMaps(1, 2 * 3600 * 60), NO_METER);
  expect(timeline.moments.length).toBeLessThanOrEqual(1000);
});
