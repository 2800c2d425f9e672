import { readFileSync } from 'node:fs';
import { wrap } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

// This path holds from both of the small files that start the bundle.
const filename = join(__dirname, '../cli/program.js');

export function readBundle(): Buffer {
  return readFileSync(filename);
}

/** Runs it as Node would, but from V8's compiled code if there is any. */
export function runBundle(source: Buffer, code?: Uint8Array): { script: Script; entry: typeof import('./program') } {
  const script = new Script(wrap(source.toString()), { filename, cachedData: code });
  const bundle = { exports: {} as typeof import('./program') };
  script.runInThisContext()(bundle.exports, require, bundle, filename, dirname(filename));
  return { script, entry: bundle.exports };
}
