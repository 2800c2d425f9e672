import type { Worker } from 'node:worker_threads';
import type { Progress } from '../core/progress';
import { languageId, t } from '../text/language';
import type { EarlyOf, InputOf, ResultOf, TaskName } from './tasks';

export interface TaskListener<Name extends TaskName> {
  progress?(progress: Progress): void;
  early?(part: EarlyOf<Name>): void;
  done(result: ResultOf<Name>): void;
  /** In place of `done`, if the worker has died and the task has no result that could say so. `cause` is a clause. */
  failed?(cause: string): void;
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

/** These tasks can end with a fault anyway, so their callers show a worker's death as they show any other. */
const FAULTY_RESULTS: { [Name in TaskName]?: (cause: string) => ResultOf<Name> } = {
  findPacks: (fault) => ({ fault }),
  openReplay: (fault) => ({ fault }),
  renderMap: (fault) => fault,
  sampleSeeds: (fault) => fault,
  exportMap: (fault) => ({ fault }),
};

function causeOfDeath(error?: NodeJS.ErrnoException): string {
  if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') return t('there is not enough memory for it');
  if (!error) return t('the work on it has stopped unexpectedly');
  return t('the work on it has failed with "{error}"', { error: String(error) });
}

function reportDeath<Name extends TaskName>(name: Name, listener: TaskListener<Name>, cause: string): void {
  const faultyResult = FAULTY_RESULTS[name];
  if (faultyResult) listener.done(faultyResult(cause));
  else if (listener.failed) listener.failed(cause);
  else throw new Error(`The task ${name} has no result, because ${cause}`);
}

/** Gives each task a worker thread. */
export class WorkerThreads implements Background {
  /** What V8 has compiled of the bundle, which saves each worker from compiling it again. */
  static compiledCode?: Uint8Array;
  private idle?: { worker: Worker; timer: NodeJS.Timeout };

  /** `script` takes the place of our own worker. */
  constructor(private readonly script?: string) {}

  start<Name extends TaskName>(name: Name, input: InputOf<Name>, listener: TaskListener<Name>): Cancel {
    const worker = this.takeWorker();
    let isRunning = true;
    const stopListening = (): void => {
      isRunning = false;
      worker.off('message', receive).off('messageerror', die).off('error', die).off('exit', exit);
    };
    const cancel = (): void => {
      if (isRunning) void worker.terminate();
      stopListening();
    };
    const die = (error?: Error): void => {
      cancel();
      reportDeath(name, listener, causeOfDeath(error));
    };
    const exit = (): void => die();
    const receive = (message: WorkerMessage): void => {
      if (message.type === 'progress') return listener.progress?.(message.progress);
      if (message.type === 'early') return listener.early?.(message.part as EarlyOf<Name>);
      stopListening();
      this.keep(worker);
      listener.done(message.result as ResultOf<Name>);
    };
    worker.on('message', receive).on('messageerror', die).on('error', die).on('exit', exit);
    worker.postMessage({ name, input, language: languageId() });
    return cancel;
  }

  /** For a task that is about to come. A worker takes about as long to start as the rest of the program. */
  prepare(): void {
    this.keep(this.takeWorker());
  }

  private takeWorker(): Worker {
    const { idle } = this;
    this.idle = undefined;
    clearTimeout(idle?.timer);
    idle?.worker.ref();
    return idle?.worker ?? this.newWorker();
  }

  private newWorker(): Worker {
    const { Worker } = require('node:worker_threads') as typeof import('node:worker_threads');
    // This path holds in the source and in the bundle, which lies in a folder beside this one.
    const worker = new Worker(this.script ?? require.resolve('../work/worker'), {
      workerData: WorkerThreads.compiledCode,
    });
    // One that dies without a task is missed by nobody, but must not get another.
    const forget = (): void => {
      if (this.idle?.worker === worker) this.dismiss();
    };
    return worker.on('error', forget).on('exit', forget);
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
