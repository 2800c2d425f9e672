import { join } from 'node:path';
import type { KeyEvent } from '../../src/core/input';
import type { Run } from '../../src/engine/run';
import { GAMES } from '../../src/games/registry';
import { openSession } from '../../src/host/menus/start-screen';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { watchReplay } from '../../src/host/replays/watching';
import { Session, type Launch } from '../../src/host/session/session';
import { App } from '../../src/host/ui/app';
import { packsFor, shippedPacks } from '../../src/levels/disk/library';
import { SettingsStore } from '../../src/storage/settings';
import { flatten } from '../../src/video/flatten';
import { Frame } from '../../src/video/frame';
import type { Background } from '../../src/work/background';
import { runTask } from '../../src/work/tasks';
import { scratch } from './folders';
import { textOf } from './views';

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
export function appWith(display, tasks = new TaskQueue(), language: string | null = 'en') {
  const folder = scratch();
  const settings = new SettingsStore(join(folder, 'settings.json'));
  return new App(display, settings, tasks, {
    scoresFolder: folder,
    replaysFolder: join(folder, 'replays'),
    watchReplay,
    mute: true,
    language: language ?? undefined,
  });
}

/** The real host on a clock of its own, for tests in which timing matters. It needs jest's fake timers. */
export class TimedHost {
  readonly app: App;
  readonly tasks = new TaskQueue();
  frame = new Frame(0, 0);
  framesShown = 0;
  readonly display = {
    depth: '24-bit',
    reportsReleases: false,
    size: { width: 80, height: 24 },
    open() {},
    bell() {},
    ready: () => true,
    show: (frame: Frame) => {
      flatten(frame);
      this.frame = frame;
      this.framesShown++;
    },
  };

  /** With `null`, the settings and the locale choose the language. */
  constructor(language?: string | null, hasImages = false) {
    this.app = appWith(Object.assign(this.display, { choosePictures: () => hasImages }), this.tasks, language);
    this.app.now = () => Date.now();
  }

  get text() {
    return textOf(this.frame);
  }

  /** Starts a run, as `play GAME --no-menu` does. */
  play(id: string, launch: Launch = {}, path?: string): Run {
    const entry = GAMES.find((each) => each.id === id)!;
    const packs = entry.levels && (path ? packsFor(entry.levels, { path }) : shippedPacks(entry.levels));
    openSession(new Session(this.app, entry, { seed: 1, skipStartScreen: true, ...launch }, packs));
    const { run } = this.app.top as PlayScreen;
    this.app.run();
    this.tasks.runAll();
    return run;
  }

  key(name: string, phase: KeyEvent['phase'] = 'press') {
    this.app.input([{ type: 'key', name, phase }]);
  }

  waitUntil(condition: () => unknown, stepMs = 100) {
    for (let waited = 0; !condition(); waited += stepMs) {
      if (waited > 120_000) throw new Error(`Never came to ${condition} on this screen:\n${this.text}`);
      this.wait(stepMs);
    }
  }

  wait(ms: number) {
    jest.advanceTimersByTime(ms);
  }
}
