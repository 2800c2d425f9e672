import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readSource } from '../../src/landscape/scenario/files';
import { DiskFolder } from '../../src/levels/disk/disk-folder';
import { CORPUS, corpusTest, manifest } from '../support/corpus';
import { outcome } from './support';

corpusTest("every row of the engine's reference data matches", () => {
  const inCorpus = (path: string) => join(CORPUS, 'landscape', path);
  const wrong = manifest('landscape').filter(([file, width, height, seed, expected]) => {
    const source = readSource(
      new DiskFolder(dirname(inCorpus(file))),
      basename(file),
      file.startsWith('real') ? undefined : { width: +width, height: +height },
    );
    const result = outcome(source, +seed);
    return expected.startsWith('error:')
      ? !result.startsWith(`${expected} `)
      : result !== readFileSync(inCorpus(expected), 'latin1');
  });
  expect(wrong).toEqual([]);
});
