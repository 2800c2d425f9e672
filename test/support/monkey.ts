import { daysAfter } from '../../src/core/dates';
import { below, createRandom, pick } from '../../src/core/random';
import type { Run } from '../../src/engine/run';
import type { GameEntry } from '../../src/games/contract';
import { FIRST_DATE } from '../../src/games/daily/tasks';
import { taskFor } from '../../src/host/daily/day';
import { playTask } from '../../src/host/daily/playing';
import { StartScreen, openSession } from '../../src/host/menus/start-screen';
import { GameOverScreen } from '../../src/host/play/game-over';
import { PlayScreen } from '../../src/host/play/play-screen';
import { Session } from '../../src/host/session/session';
import type { App } from '../../src/host/ui/app';
import { shippedPacks } from '../../src/levels/disk/library';
import type { Pack } from '../../src/levels/packs';
import { TaskQueue, appWith } from './hosts';

const WINDOWS = [
  [80, 24],
  [80, 24],
  [81, 25],
  [133, 31],
  [200, 60],
  [40, 10],
];

/** Plays a game at random through the real host, on a clock of its own, with resizes, pauses and clicks. */
export class Monkey {
  /** Milliseconds for which a game has been running. */
  played = 0;
  runs = 0;
  actions = 0;
  private time = 0;
  private readonly random = createRandom(1989);
  private readonly display = {
    depth: '24-bit' as const,
    reportsReleases: false,
    size: { width: 80, height: 24 },
    open() {},
    ready: () => this.isWatching,
    show() {},
    bell() {},
    close() {
      throw new Error('The program ended');
    },
  };
  private readonly app: App;
  private readonly tasks = new TaskQueue();
  private readonly packs?: Pack[];
  private isWatching = true;

  constructor(
    private readonly entry: GameEntry,
    private readonly check: (run: Run) => void = () => undefined,
    hasImages = false,
    /** With this, it plays daily tasks. */
    private readonly actionsPerTask = 0,
  ) {
    this.packs = entry.levels && shippedPacks(entry.levels);
    this.app = appWith(Object.assign(this.display, { choosePictures: () => hasImages }), this.tasks);
    this.app.now = () => this.time;
    this.newRun();
  }

  step() {
    const { app, random, display } = this;
    if (below(random, 4) === 0) this.tasks.runAll();
    const { top } = app;
    const passed = below(random, 60);
    const press = (name: string, phase = 'press') => app.input([{ type: 'key', name, phase } as never]);
    const roll = below(random, 400);
    this.time += top instanceof GameOverScreen ? 1000 : passed;
    this.isWatching = below(random, 12) === 0;
    if (roll === 0 || (display.size.width < 80 && roll < 100)) {
      const [width, height] = pick(random, WINDOWS);
      display.size = { width, height };
      app.repaint();
    } else if (top instanceof StartScreen) this.newRun();
    else if (!(top instanceof PlayScreen)) press(top instanceof GameOverScreen ? 'enter' : 'escape');
    else {
      const { action, keys } = pick(random, top.session.keySet().controls);
      this.played += passed;
      this.actions++;
      if (roll < 4) press(pick(random, ['f10', 'f1', 'escape']));
      else if (roll < 20)
        app.input([{ type: 'mouse', kind: 'down', button: 'left', x: below(random, 90) - 5, y: below(random, 22) }]);
      // Giving up at every turn would leave little to test.
      else
        press(
          action.name === 'give-up' && roll > 21 ? 'f5' : pick(random, keys),
          display.reportsReleases && roll % 2 ? 'release' : 'press',
        );
      this.check(top.run);
      // Each twist gets its turn.
      if (this.actionsPerTask && this.actions % this.actionsPerTask === 0) this.leaveRun();
    }
  }

  stop() {
    this.app.push({ draw() {}, bar: () => [], key() {} });
    this.display.size = { width: 80, height: 24 };
    this.app.repaint();
  }

  private leaveRun() {
    while (!(this.app.top instanceof StartScreen)) this.app.close(this.app.top);
  }

  private startTask() {
    playTask(this.app, taskFor(this.entry, daysAfter(FIRST_DATE, this.runs)));
    this.app.close(this.app.top);
  }

  private newRun() {
    const { app, random, entry } = this;
    const choices = Object.fromEntries(
      entry.load().game.choices.map(({ name, values }) => [name, pick(random, values)]),
    );
    const session = new Session(app, entry, { choices, seed: ++this.runs }, this.packs);
    if (app.top) app.close(app.top);
    if (session.packList) session.choosePack(below(random, session.packList.packs.length));
    session.level = pick(random, session.startLevels);
    const launcher = openSession(session);
    if (this.actionsPerTask) this.startTask();
    else launcher.play();
    this.display.reportsReleases = this.runs % 2 === 0;
    app.options.video = pick(random, ['vga', 'cga', 'mda'] as const);
    app.applyVideoSettings();
  }
}
