// The entry of the bundle, which serves the main thread and the workers.
import { WorkerThreads } from '../work/background';

/** @public The launcher calls this, with the compiled code that it has found. */
export function startCommandLine(code?: Uint8Array): typeof import('../cli/main') {
  WorkerThreads.compiledCode = code;
  return require('../cli/main') as typeof import('../cli/main');
}

/** @public dist/work/worker.js calls this. */
export function startWorker(): void {
  void (require('../work/worker') as typeof import('../work/worker'));
}
