import { build, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext, runInThisContext } from 'node:vm';
import { ROOT } from '../../support/folders';
import type { Constant } from './constants';
import type { Frozen } from './probe';

/** A mutant that takes this long for a replay is in an endless loop. */
const TIMEOUT_MS = 20_000;

/** Gives the value of the constant with this index, each time that the program reads it. */
type ValueOf = (index: number, value: number) => number;

/** Starts the program afresh, and returns its check of a replay. */
export type Program = (valueOf: ValueOf) => (replay: Frozen) => boolean;

/** Has each constant ask for its value, so that one bundle holds all mutants and no file is edited. */
function asking(constants: Constant[]): Plugin {
  return {
    name: 'asking',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const [index, { file, start, end, value }] of [...constants.entries()].reverse())
          if (join(ROOT, file) === path)
            contents = `${contents.slice(0, start)}valueOfConstant(${index}, ${value})${contents.slice(end)}`;
        return { contents, loader: 'ts' };
      });
    },
  };
}

export async function programWith(constants: Constant[]): Promise<Program> {
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, 'probe.ts')],
    bundle: true,
    platform: 'node',
    packages: 'external',
    write: false,
    plugins: [asking(constants)],
  });
  const load = runInThisContext(`(module, require, __dirname, valueOfConstant) => {${outputFiles[0].text}\n}`);
  return (valueOf) => {
    let probe;
    const check = (replay: Frozen): boolean => {
      if (!probe) load((probe = {}), require, join(ROOT, 'dist/cli'), valueOf);
      return probe.exports.verifies(replay);
    };
    return (replay) => {
      try {
        return runInNewContext('check(replay)', { check, replay }, { timeout: TIMEOUT_MS });
      } catch {
        return false;
      }
    };
  };
}
