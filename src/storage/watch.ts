import { watch, type FSWatcher } from 'node:fs';

/** An editor's save is often several steps: write a copy, then rename it. */
const SETTLE_MS = 50;

/** Watches folders and not files, because many editors save by replacing the file. Returns the way to stop. */
export function watchFolders(folders: string[], matters: (name: string) => boolean, changed: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const watchers = [...new Set(folders)].flatMap((folder): FSWatcher[] => {
    try {
      const watcher = watch(folder, (_, name) => {
        if (name && !matters(name)) return;
        clearTimeout(timer);
        timer = setTimeout(changed, SETTLE_MS);
      });
      return [watcher.on('error', changed)];
    } catch {
      // The folder has gone, which reading it reports.
      return [];
    }
  });
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}
