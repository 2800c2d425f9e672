import type { Plugin } from 'esbuild';
import { relative, sep } from 'node:path';
import { ENTRY } from '../launch/entry';
import { EAGER_PART, type SourceModule } from './parts';

type Modules = Map<string, SourceModule>;

/** The source of a part's entry: for each module that another part wants, a function that starts and returns it. */
export function lendingTable(modules: Modules, part: string): string {
  const wanted = [...modules.values()].flatMap((module) => (module.part === part ? [] : module.imports));
  const paths = new Set([ENTRY, ...wanted.map(({ path }) => path)]);
  const own = [...paths].filter((path) => modules.get(path)!.part === part).sort();
  const lend = (path: string, index: number): string =>
    part === EAGER_PART
      ? `import lent${index} from "lent:${path}"; module.exports["${path}"] = () => lent${index};`
      : `module.exports["${path}"] = () => require("lent:${path}").default;`;
  return own.map(lend).join('\n');
}

/**
 * Takes the modules of other parts from the launcher's `borrow`. What they export is copied into constants, which are
 * as quick to use as a part's own. That is why no module may export a `let`.
 */
export function borrowing(project: string, modules: Modules, part: string): Plugin {
  const borrowed = (path: string): string => `borrow("${modules.get(path)!.part}", "${path}")`;
  const SOURCES: Record<string, (path: string, names: string[]) => string> = {
    lent: (path, names) => `import { ${names} } from "./${path}"; export default { ${names} };`,
    required: (path) => `module.exports = ${borrowed(path)};`,
    imported: (path, names) =>
      `const lent = ${borrowed(path)}; const take = (name) => lent[name];` +
      names.map((name) => `export const ${name} = /* @__PURE__ */ take("${name}");`).join(''),
  };
  return {
    name: 'borrowing',
    setup(hooks) {
      hooks.onResolve({ filter: /^lent:/ }, ({ path }) => ({ path: path.slice('lent:'.length), namespace: 'lent' }));
      hooks.onResolve({ filter: /^\./, namespace: 'file' }, ({ path, importer, kind }) => {
        const imports = modules.get(relative(project, importer).replaceAll(sep, '/'))?.imports;
        const target = imports?.find(({ original }) => original === path)?.path;
        if (!target || modules.get(target)!.part === part) return undefined;
        return { path: target, namespace: kind === 'require-call' ? 'required' : 'imported' };
      });
      for (const [namespace, sourceFor] of Object.entries(SOURCES)) {
        hooks.onLoad({ filter: /./, namespace }, ({ path }) => ({
          contents: sourceFor(path, modules.get(path)!.exports),
          resolveDir: project,
        }));
      }
    },
  };
}
