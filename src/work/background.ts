import type { Worker } from 'node:worker_threads';
import type { Progress } from '../core/progress';
import { languageId } from '../text/language';
import type { EarlyOf, InputOf, ResultOf, TaskName } from './tasks';

export interface TaskListener<Name extends TaskName> {
  progress?(progress: Progress): void;
  early?(part: EarlyOf<Name>): void;
  done(result: ResultOf<Name>): void;
}

/** Stops a task at once. Its listener hears nothing more. */
export type Cancel = () => void;

/** Runs tasks away from the keyboard. The listener is never called before `start` has returned. */
export interface Background {
  start<Name extends TaskName>(name: Name, input: InputOf<Name>, listener: TaskListener<Name>): Cancel;
}

export type WorkerMessage =
  { type: 'progress'; progress: Progress } | { type: 'early'; part: unknown } | { type: 'done'; result: unknown };

/** A worker is kept this long for the next task, which then finds its code loaded and compiled. */
const IDLE_MS = 3000;

/** Gives each task a worker thread. An error in one is thrown in the main thread. */
export class WorkerThreads implements Background {
  private idle?: { worker: Worker; timer: NodeJS.Timeout };

  start<Name extends TaskName>(name: Name, input: InputOf<Name>, listener: TaskListener<Name>): Cancel {
    const worker = this.takeWorker();
    let isRunning = true;
    const receive = (message: WorkerMessage): void => {
      if (message.type === 'progress') return listener.progress?.(message.progress);
      if (message.type === 'early') return listener.early?.(message.part as EarlyOf<Name>);
      isRunning = false;
      this.keep(worker.off('message', receive));
      listener.done(message.result as ResultOf<Name>);
    };
    worker.on('message', receive).postMessage({ name, input, language: languageId() });
    return () => {
      if (isRunning) void worker.off('message', receive).terminate();
      isRunning = false;
    };
  }

  private takeWorker(): Worker {
    const { idle } = this;
    this.idle = undefined;
    clearTimeout(idle?.timer);
    idle?.worker.ref();
    const { Worker } = require('node:worker_threads') as typeof import('node:worker_threads');
    // This path holds in the source and in the bundle, which lies in a folder beside this one.
    return idle?.worker ?? new Worker(require.resolve('../work/worker'));
  }

  private keep(worker: Worker): void {
    this.dismiss();
    worker.unref();
    this.idle = { worker, timer: setTimeout(() => this.dismiss(), IDLE_MS).unref() };
  }

  private dismiss(): void {
    clearTimeout(this.idle?.timer);
    void this.idle?.worker.terminate();
    this.idle = undefined;
  }
}
