import type { KeyEvent } from '../../core/input';
import type { Progress } from '../../core/progress';
import { hasUserLevels, shippedPacks, type LevelSource } from '../../levels/disk/library';
import type { LevelKind, Pack } from '../../levels/packs';
import type { Frame } from '../../video/frame';
import type { App } from '../app';
import { barItem } from '../ui/key-bar';
import { drawProgress } from '../ui/progress';
import type { BarItem, Screen } from '../ui/screen';

/** Shows how the reading of levels gets on, and lets Esc end it. */
class ReadingScreen implements Screen {
  readonly overlay = true;
  readonly closed: () => void;
  private progress: Progress = { step: 'Looking for levels' };

  constructor(
    private readonly app: App,
    kind: LevelKind,
    source: LevelSource,
    then: (packs: Pack[]) => void,
  ) {
    this.closed = app.startTask(
      'packsFor',
      { kind: kind.id, source },
      {
        progress: (progress) => (this.progress = progress),
        done: (packs) => {
          app.close(this);
          then(packs);
        },
      },
    );
  }

  bar(): BarItem[] {
    return [barItem('escape', 'Cancel')];
  }

  draw(frame: Frame): void {
    drawProgress(frame, 'Reading levels', this.progress);
  }

  key({ name }: KeyEvent): void {
    if (name === 'escape') this.app.close(this);
  }
}

/** Our own levels are known to be quick. A user's may be many or slow, so they are read in the background. */
export function withPacks(app: App, kind: LevelKind, source: LevelSource, then: (packs: Pack[]) => void): void {
  if (hasUserLevels(kind, source)) app.push(new ReadingScreen(app, kind, source, then));
  else then(shippedPacks(kind));
}
