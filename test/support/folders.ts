import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '../..');
/** `.ci/run` points this at an installed package. */
export const PROGRAM = process.env.DISKETTE_PROGRAM ?? join(ROOT, 'dist/cli/main.js');

const made: string[] = [];
const tidy = () => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));
if (typeof afterAll === 'function') afterAll(tidy);
else process.on('exit', tidy);

/** A temporary folder with these files in it. */
export function scratch(
  files: Record<string, string | Buffer> = {},
  folder = mkdtempSync(join(tmpdir(), 'diskette test ')),
) {
  made.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
