import { build, type BuildOptions, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { borrowing, lendingTable } from './borrowing';
import { PARTS, surveyModules, type SourceModule } from './parts';

export const PROJECT = join(__dirname, '../..');
const PROGRAM_FOLDER = join(PROJECT, 'dist/cli');

/** Libraries that a usual start does not need stay in node_modules. */
const LEFT_OUT = [
  'adm-zip',
  'bmp-ts',
  'chokidar',
  'fastest-levenshtein',
  'jschardet',
  'jsonc-parser',
  'pngjs',
  'proper-lockfile',
  'write-file-atomic',
];
const COMMON: BuildOptions = {
  absWorkingDir: PROJECT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
};

/** Leaves out the parts of libraries that would be loaded with each start, and never used. */
const TRIMMING: Plugin = {
  name: 'trimming',
  setup(hooks) {
    // terminal/blessed.ts uses the screen's cell buffer alone, which needs none of the widgets and no terminfo.
    hooks.onResolve(
      { filter: /^\.\.?\/(colors|program|unicode|helpers|node|log|element|box)$/ },
      ({ path, importer }) => (/blessed.lib.widgets.screen/.test(importer) ? { path, namespace: 'unused' } : undefined),
    );
    hooks.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
    // The large tables of the Asian encodings are read from node_modules if anybody asks for one.
    hooks.onResolve({ filter: /^\.\/tables\// }, ({ path }) => ({
      path: `iconv-lite/encodings/${path.slice(2)}`,
      external: true,
    }));
  },
};

/** As one function, which the launcher compiles. Returns its source. */
async function bundlePart(options: BuildOptions, modules: Map<string, SourceModule>, part: string): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    plugins: [borrowing(PROJECT, modules, part), TRIMMING],
    stdin: { contents: lendingTable(modules, part), resolveDir: PROJECT },
    banner: { js: '(function (module, require, __dirname, __filename, borrow) {"use strict";' },
    footer: { js: '})' },
    write: false,
  });
  // Plain ASCII is the quickest to read, and esbuild leaves other signs in comments and patterns.
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const source = outputFiles[0].text.replace(/[^\0-\x7f]/g, escaped);
  writeFileSync(join(PROGRAM_FOLDER, `${part}.js`), source);
  return source;
}

/** Writes the parts of the program, its launcher and its worker. */
export async function bundle(): Promise<void> {
  const options = { ...COMMON, external: [...LEFT_OUT, '../work/worker'], plugins: [TRIMMING] };
  rmSync(PROGRAM_FOLDER, { recursive: true, force: true });
  mkdirSync(PROGRAM_FOLDER);
  const modules = await surveyModules(PROJECT);
  const sources = await Promise.all(PARTS.map((part) => bundlePart(options, modules, part)));
  const define = { BUILD_MARK: JSON.stringify(createHash('md5').update(sources.join()).digest('hex')) };
  await build({ ...COMMON, entryPoints: ['src/launch/main.ts'], outdir: PROGRAM_FOLDER, define });
  await build({ ...options, entryPoints: ['src/work/worker.ts'], outdir: 'dist/work' });
}
