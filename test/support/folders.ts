import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '../..');
export const PROGRAM = join(ROOT, 'dist/cli/main.js');

const made: string[] = [];
const tidy = () => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));
if (typeof afterAll === 'function') afterAll(tidy);
else process.on('exit', tidy);

/** A temporary folder with these files in it. */
export function scratch(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'diskette test '));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
