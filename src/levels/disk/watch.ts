import type { FSWatcher } from 'chokidar';
import type { Stats } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { isFolder } from '../../storage/files';

/** An editor's save is often several steps: write a copy, then rename it. */
const SETTLE_MS = 40;

export interface WatchedTree {
  /** Folders, which need not exist. */
  roots: string[];
  /** How many levels of folders below a root matter. */
  depth: number;
  matters(fileName: string): boolean;
}

/** A root is watched from above, so that it may itself be deleted, restored or replaced. */
function folderAbove(root: string): string {
  const parent = dirname(root);
  return isFolder(parent) ? parent : folderAbove(parent);
}

function startWatcher({ roots, depth, matters }: WatchedTree, usePolling: boolean, changed: () => void): FSWatcher {
  const { watch } = require('chokidar') as typeof import('chokidar');
  const tops = roots.map((root) => resolve(root));
  const isOnTheWay = (path: string): boolean => tops.some((top) => `${top}${sep}`.startsWith(`${path}${sep}`));
  const isInside = (path: string, levels: number): boolean =>
    tops.some((top) => path.startsWith(top + sep) && path.slice(top.length + 1).split(sep).length <= levels);
  const ignored = (given: string, stats?: Stats): boolean => {
    const path = resolve(given);
    const name = basename(path);
    if (isOnTheWay(path) || path === sep) return false;
    if (name.startsWith('.') || name === 'node_modules' || !isInside(path, depth + 1)) return true;
    return Boolean(stats?.isFile() && !matters(name));
  };
  return (
    watch(tops.map(folderAbove), {
      ignored,
      usePolling,
      ignoreInitial: true,
      ignorePermissionErrors: true,
      atomic: false,
    })
      .on('all', changed)
      // A folder that is swapped for a copy in one step leaves the listing as it was.
      .on('raw', (event, name) => event === 'rename' && tops.some((top) => basename(top) === name) && changed())
  );
}

/** Closing takes all listeners away, and a late error without one would end the program. */
function stop(watcher: FSWatcher): void {
  void watcher.close();
  watcher.on('error', () => undefined);
}

/** Calls back after each change, and once with `false` for what may have changed before it was ready. Returns the way to stop. */
export function watchTree(tree: WatchedTree, changed: (isCertain: boolean) => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let usePolling = false;
  let watcher = start(false);

  function start(isCertain: boolean): FSWatcher {
    const started = startWatcher(tree, usePolling, settle).on('ready', () => changed(isCertain));
    return started.on('error', (error) => {
      // Other errors are about files that cannot be read, and reading reports those.
      const isOutOfWatches = (error as NodeJS.ErrnoException).syscall === 'watch';
      if (!isOutOfWatches || usePolling) return;
      usePolling = true;
      restart(isCertain);
    });
  }

  function settle(): void {
    clearTimeout(timer);
    timer = setTimeout(() => restart(true), SETTLE_MS);
  }

  /** The old watcher may hang on to folders that have been replaced. Reading follows the new one, so no save slips by. */
  function restart(isCertain: boolean): void {
    stop(watcher);
    watcher = start(isCertain);
  }

  return () => {
    clearTimeout(timer);
    stop(watcher);
  };
}
