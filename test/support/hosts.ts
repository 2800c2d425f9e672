import { join } from 'node:path';
import { App } from '../../src/host/app';
import { SettingsStore } from '../../src/storage/settings';
import type { Background } from '../../src/work/background';
import { runTask } from '../../src/work/tasks';
import { scratch } from './folders';

/** Keeps tasks until it is told to run them, in this thread. */
export class TaskQueue implements Background {
  private readonly waiting = new Set<() => void>();

  start(name, input, listener) {
    const channel = { now: () => 0, report: () => undefined, sendEarly: (part) => listener.early(part) };
    const task = () => listener.done(runTask(name, input, channel));
    this.waiting.add(task);
    return () => void this.waiting.delete(task);
  }

  runAll() {
    for (const task of this.waiting) {
      this.waiting.delete(task);
      task();
    }
  }
}

/** The real host, without a terminal or sound. */
export function appWith(display, tasks = new TaskQueue()) {
  const folder = scratch();
  const settings = new SettingsStore(join(folder, 'settings.json'));
  return new App(display, settings, tasks, { scoresFolder: folder, mute: true });
}
