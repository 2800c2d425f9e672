import type { Size } from '../../src/core/geometry';
import { GAMES } from '../../src/games/registry';
import { MainMenu } from '../../src/host/menus/main-menu';
import { openSession } from '../../src/host/menus/start-screen';
import { Session, type Launch } from '../../src/host/session/session';
import type { App } from '../../src/host/ui/app';
import { shippedPacks } from '../../src/levels/disk/library';
import type { AdapterName } from '../../src/video/adapters';
import { Frame } from '../../src/video/frame';
import { TaskQueue, appWith } from '../../test/support/hosts';
import { photograph } from './photograph';

/** The real host on a clock of its own, so that a picture of a game's tenth minute takes no time. */
export class Studio {
  readonly app: App;
  private time = 0;
  frame = new Frame(0, 0);
  private isWatching = true;
  private readonly tasks = new TaskQueue();

  constructor(size: Size, video: AdapterName = 'vga', hasImages = true) {
    const show = (frame: Frame): Frame => (this.frame = frame);
    const display = {
      depth: '24-bit',
      size,
      reportsReleases: false,
      choosePictures: () => hasImages,
      open() {},
      bell() {},
      ready: () => this.isWatching,
      show,
    };
    this.app = appWith(display, this.tasks);
    this.app.now = () => this.time;
    this.app.options.video = video;
    this.app.applyVideoSettings();
    this.app.push(new MainMenu(this.app, GAMES, {}));
  }

  open(id: string, launch: Launch, pack = 0): this {
    const entry = GAMES.find((each) => each.id === id)!;
    const session = new Session(this.app, entry, { seed: 7, ...launch }, entry.levels && shippedPacks(entry.levels));
    if (pack) session.choosePack(pack);
    openSession(session);
    return this.wait(0);
  }

  press(...names: string[]): this {
    for (const name of names) this.app.input([{ type: 'key', name, phase: 'press' }]);
    return this.wait(0);
  }

  /** Only the last second is drawn, which is all that a view remembers. */
  wait(seconds: number): this {
    for (const end = this.time + 1000 * seconds; ; this.time += 1000 / 30) {
      this.isWatching = end - this.time < 1000;
      this.app.repaint();
      this.tasks.runAll();
      if (this.time >= end - 1) return this;
    }
  }

  photograph(): PNG {
    // A photograph takes the frame's layers.
    this.app.repaint();
    return photograph(this.frame, this.app.adapter);
  }
}
