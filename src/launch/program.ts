// The entry of the bundle, which serves the main thread and the workers.

/** @public The launcher calls this. */
export function startCommandLine(): typeof import('../cli/main') {
  return require('../cli/main') as typeof import('../cli/main');
}

/** @public dist/work/worker.js calls this. */
export function startWorker(): void {
  void (require('../work/worker') as typeof import('../work/worker'));
}
