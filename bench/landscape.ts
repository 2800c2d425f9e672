import { join } from 'node:path';
import { Picture } from '../src/landscape/render/picture';
import { ParsedFile, type Scene } from '../src/landscape/render/scene';
import type { LandscapeMap } from '../src/landscape/scenario/map';
import { plainPainters } from '../test/landscape/plain-evaluator';
import { CORPUS, hasCorpus } from '../test/support/corpus';
import { packsIn } from '../test/support/packs';
import { fastest, report } from './report';

const sceneOf = (map: LandscapeMap): Scene => new ParsedFile(map, 1).scene(map.index);
const fast = (map: LandscapeMap): number => fastest(() => new Picture(sceneOf(map)).advance(), 5);

/** Parsing, layout and rendering, for both evaluators. */
export function landscape(): void {
  const packs = packsIn('landscape', hasCorpus ? join(CORPUS, 'landscape/real') : undefined);
  const maps: LandscapeMap[] = packs.flatMap(({ name, levels }) => (hasCorpus ? { ...levels.at(-1), name } : levels));
  const times = maps.map((map) => {
    const [width, height] = [map.size.width, map.size.height].map((side) => Math.round(side * Math.sqrt(10)));
    return {
      name: map.name,
      plain: fastest(() => plainPainters(sceneOf(map)), 3),
      fast: fast(map),
      large: fast({ ...map, size: { width, height } }),
    };
  });
  const total = (key: 'plain' | 'fast' | 'large'): number => times.reduce((sum, each) => sum + each[key], 0);
  const rows = [...times, { name: 'Total', plain: total('plain'), fast: total('fast'), large: total('large') }].map(
    ({ name, plain, fast, large }) => ({
      Map: name,
      'Baseline, ms': plain,
      'Diskette, ms': fast,
      'Times as fast': plain / fast,
      'Cost of 10 times the pixels': large / fast,
    }),
  );
  const mean = times.reduce((all, { plain, fast }) => (all * plain) / fast, 1) ** (1 / times.length);
  report('Rendering maps', [...rows, { Map: 'Geometric mean', 'Times as fast': mean }]);
}
