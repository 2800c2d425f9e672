import { join } from 'node:path';
import { NO_METER } from '../../src/core/progress';
import { renderTerrain } from '../../src/games/digger/rules/loading';
import { LANDSCAPES } from '../../src/games/registry';
import type { LandscapeMap } from '../../src/landscape/scenario/map';
import { stored } from '../../src/landscape/scenario/stored';
import { LevelRestorer } from '../../src/levels/stored-level';
import { readReplay } from '../../src/storage/replay-format';
import { openReplay } from '../../src/work/replays/opening';
import { bitmap, flat } from '../support/archives';
import { ROOT, scratch } from '../support/folders';
import { packsAt } from './packs';

// Our first release recorded these, on files that are read otherwise today.
test.each([
  ['holes', 'a painted map whose added indices were sky', 4010],
  ['twice', 'a Scenario.txt with keys given twice, and ExactLandscape=true', 2180],
  ['bricks', "a map of OpenClonk's brick, which could be dug", 5898],
])('the old replay %s, on %s, plays to its old result', (name, _, score) => {
  const replay = openReplay(readReplay(join(ROOT, `test/fixtures/09f1bc3/maps/${name}.replay`)), NO_METER);
  expect(replay.mismatch).toBeUndefined();
  expect(replay.results).toMatchObject([{ score }]);
});

const LAYERS = { 'MapFg.bmp': bitmap([[0, 73, 200, 60, 23]]), 'MapBg.bmp': bitmap([[1, 0, 1, 1, 0]]) };

test.each(
  Object.entries({
    'added indices': { 'Map.bmp': bitmap([[1, 3, 128 + 5, 6]]) },
    'added indices and own materials': {
      'Map.bmp': bitmap([[1, 2, 3]]),
      'Material.c4g/Bark.c4m': '[Material]\nDensity=50',
    },
    'two bitmaps': { ...LAYERS, 'Material.ocg/TexMap.txt': '73=Brick-brick\n200=Ruby-ruby' },
    "OpenClonk's own table": LAYERS,
    "two bitmaps and Clonk's materials": { 'A.c4s': LAYERS },
    "OpenClonk's own materials": { 'A.ocs/Landscape.txt': 'map M { overlay { mat=Brick; }; };' },
    'a section': { 'A.ocs/SectB.ocg': LAYERS, 'A.ocs/Scenario.txt': '[Digger]\nDanger=7' },
    'keys that are given twice': {
      'Scenario.txt':
        '[Landscape]\nMapPlayerExtend=true\nAmplitude=40 high\nAmplitude=0\nLiquidLevel=60,9\nLiquid=Oil\nLayers=Gold=9;Rock-Ridge=5\n[Digger]\nDanger=2\nDanger=8',
    },
  }),
)('a map with %s comes back from a replay as it was played', (_, files) => {
  const [map] = packsAt(scratch(flat(files)), 2).at(-1)!.levels;
  const { level } = new LevelRestorer(LANDSCAPES).restore(stored(map)) as { level: LandscapeMap };
  expect(renderTerrain(level, 5, NO_METER)).toEqual(renderTerrain(map, 5, NO_METER));
  expect(level.danger).toBe(map.danger);
});
