import { build, type BuildOptions, type Plugin } from 'esbuild';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PROJECT = join(__dirname, '../..');

/** Libraries that a usual start does not need stay in node_modules. */
const LEFT_OUT = [
  'bmp-ts',
  'chokidar',
  'cross-spawn',
  'fastest-levenshtein',
  'jschardet',
  'jsonc-parser',
  'pngjs',
  'proper-lockfile',
  'write-file-atomic',
  'yauzl',
];
const COMMON: BuildOptions = {
  absWorkingDir: PROJECT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  // work/background.ts asks for the path of dist/work/worker.js.
  logOverride: { 'require-resolve-not-external': 'silent' },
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

/** esbuild leaves other signs in comments, and a single one doubles the size of the whole source in memory. */
function asAscii(source: string): string {
  return source.replace(/[^\0-\x7f]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes the bundle, and the two small files that start it: the `diskette` command and the worker thread. */
export async function bundle(): Promise<void> {
  for (const folder of ['dist/cli', 'dist/work']) {
    rmSync(join(PROJECT, folder), { recursive: true, force: true });
    mkdirSync(join(PROJECT, folder), { recursive: true });
  }
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ['src/launch/program.ts'],
    // `String.raw` would see the escapes that `asAscii` writes, so templates become plain strings first.
    supported: { 'template-literal': false },
    outdir: 'dist/cli',
    external: LEFT_OUT,
    plugins: [TRIMMING],
    write: false,
  });
  writeFileSync(outputFiles[0].path, asAscii(outputFiles[0].text));
  await build({ ...COMMON, entryPoints: ['src/launch/main.ts'], outdir: 'dist/cli' });
  await build({ ...COMMON, entryPoints: ['src/launch/worker.ts'], outdir: 'dist/work' });
}
