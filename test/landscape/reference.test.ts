import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readScenario } from '../../src/landscape/scenario/scenario';
import { LevelFolder } from '../../src/levels/disk/level-folder';
import { CORPUS, corpusTest, manifest } from '../support/corpus';
import { outcome } from './support';

corpusTest("every row of the engine's reference data matches", () => {
  const inCorpus = (path: string) => join(CORPUS, 'landscape', path);
  const wrong = manifest('landscape').filter(([file, width, height, seed, expected]) => {
    const size = file.startsWith('real') ? undefined : { width: +width, height: +height };
    const { map: source } = readScenario(LevelFolder.onDisk(dirname(inCorpus(file))), basename(file), { size });
    const result = outcome(source, +seed);
    return expected.startsWith('error:')
      ? !result.startsWith(`${expected} `)
      : result !== readFileSync(inCorpus(expected), 'latin1');
  });
  expect(wrong).toEqual([]);
});
