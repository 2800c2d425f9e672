import { build, type ImportKind } from 'esbuild';
import { ENTRY, FIRST_PART } from '../launch/entry';

/**
 * Each start pays for all the code that it reads, so the program comes in parts. A part holds these modules and all
 * that they import, unless an earlier part has it. Whatever is left over is in the last part.
 */
const ROOTS: Record<string, string[]> = {
  [FIRST_PART]: [ENTRY, 'src/cli/menu.ts', 'src/games/tetris/cover.ts'],
  commands: ['src/cli/commands.ts', 'src/cli/levels.ts', 'src/levels/disk/library.ts'],
  encodings: ['src/storage/iconv.ts'],
  play: ['src/cli/play.ts', 'src/games/tetris/index.ts', 'src/sound/speaker.ts'],
  maps: ['src/cli/landscape.ts'],
  rest: [],
};

export const PARTS = Object.keys(ROOTS);

/**
 * In other parts, a module starts when it is first needed, and for that the bundle turns its constants into variables.
 * This part starts as a whole, so that Node can compile its constants and shared arrays into the renderer's loops.
 */
export const EAGER_PART = 'maps';

/** One of our source files, by its path from the project's folder. */
export interface SourceModule {
  part: string;
  exports: string[];
  /** `original` is the path as the import spells it. */
  imports: { path: string; kind: ImportKind; original?: string }[];
}

/** All modules of the program, and the part that each goes into. */
export async function surveyModules(project: string): Promise<Map<string, SourceModule>> {
  const options = {
    absWorkingDir: project,
    platform: 'node',
    metafile: true,
    write: false,
    outdir: 'dist',
    logLevel: 'error',
  } as const;
  const whole = await build({ ...options, entryPoints: [ENTRY], bundle: true, packages: 'external' });
  const paths = Object.keys(whole.metafile.inputs).filter((path) => path.startsWith('src/'));
  const singly = await build({ ...options, entryPoints: paths, format: 'esm' });
  const modules = new Map<string, SourceModule>();
  for (const { entryPoint, exports } of Object.values(singly.metafile.outputs)) {
    const imports = whole.metafile.inputs[entryPoint!].imports.filter(({ path }) => paths.includes(path));
    modules.set(entryPoint!, { part: 'rest', exports, imports });
  }
  const claim = (path: string, part: string): void => {
    const module = modules.get(path)!;
    if (module.part !== 'rest') return;
    module.part = part;
    for (const { path: imported, kind } of module.imports) if (kind === 'import-statement') claim(imported, part);
  };
  for (const part of PARTS) for (const root of ROOTS[part]) claim(root, part);
  return modules;
}
