import { build, type BuildOptions, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROJECT = join(__dirname, '../..');
const PROGRAM_FOLDER = join(PROJECT, 'dist/cli');

/** Libraries that a usual start does not need stay in node_modules. */
const LEFT_OUT = ['adm-zip', 'bmp-ts', 'chokidar', 'fastest-levenshtein', 'jschardet', 'jsonc-parser', 'pngjs'];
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
    hooks.onResolve({ filter: /^\.\.?\/(colors|program|unicode|helpers|log|element|box)$/ }, ({ path, importer }) =>
      /blessed.lib.widgets.screen/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    hooks.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
    // The large tables of the Asian encodings are read from node_modules if anybody asks for one.
    hooks.onResolve({ filter: /^\.\/tables\// }, ({ path }) => ({
      path: `iconv-lite/encodings/${path.slice(2)}`,
      external: true,
    }));
  },
};

/** As one function, which the launcher compiles. Returns its hash. */
async function bundleProgram(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    entryPoints: ['src/cli/main.ts'],
    banner: { js: '(function (require, __dirname, __filename) {' },
    footer: { js: '})' },
    write: false,
  });
  // Plain ASCII is the quickest to read, and esbuild leaves other signs in comments and patterns.
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const source = outputFiles[0].text.replace(/[^\0-\x7f]/g, escaped);
  writeFileSync(join(PROGRAM_FOLDER, 'program.js'), source);
  return createHash('md5').update(source).digest('hex');
}

/** Writes the program, its launcher and its worker. */
export async function bundle(): Promise<void> {
  const options = { ...COMMON, external: [...LEFT_OUT, '../work/worker'], plugins: [TRIMMING] };
  rmSync(PROGRAM_FOLDER, { recursive: true, force: true });
  mkdirSync(PROGRAM_FOLDER);
  const define = { BUILD_MARK: JSON.stringify(await bundleProgram(options)) };
  await build({ ...COMMON, entryPoints: ['src/launch/main.ts'], outdir: PROGRAM_FOLDER, define });
  await build({ ...options, entryPoints: ['src/work/worker.ts'], outdir: 'dist/work' });
}
