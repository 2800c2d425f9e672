import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders';

/** Other people's files, which are not part of the project. */
export const CORPUS = process.env.DISKETTE_CORPUS ?? join(ROOT, '../shared');
export const hasCorpus = existsSync(CORPUS);

export function manifest(folder: string): string[][] {
  const lines = readFileSync(join(CORPUS, folder, 'manifest.tsv'), 'utf8').split(/\r?\n/);
  return lines.slice(1).flatMap((line) => (line ? [line.split('\t')] : []));
}

/** A test that needs those files. Without them it is reported as skipped. */
export const corpusTest = (name: string, body: () => void) => (hasCorpus ? test : test.skip)(name, body);
