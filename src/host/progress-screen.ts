import type { KeyEvent } from '../core/input';
import type { Pack } from '../core/levels';
import type { Progress } from '../core/progress';
import { shortened } from '../core/text';
import type { LevelKind } from '../games/contract';
import { centredRect, drawBox, drawGauge } from '../video/boxes';
import { LIGHT_GREEN, WHITE } from '../video/colour';
import type { Frame } from '../video/frame';
import type { App } from './app';
import { barItem } from './key-bar';
import type { LevelSource } from './library';
import type { BarItem, Screen } from './screen';

const BOX_WIDTH = 56;

export function drawProgress(frame: Frame, title: string, { step, share }: Progress): void {
  const box = centredRect(frame, BOX_WIDTH, 6);
  drawBox(frame, box, title);
  frame.text(box.x + 3, box.y + 2, shortened(step, BOX_WIDTH - 6), { fg: WHITE });
  if (share === undefined) return;
  drawGauge(frame, box.x + 3, box.y + 3, BOX_WIDTH - 11, share, LIGHT_GREEN);
  frame.text(box.x + BOX_WIDTH - 7, box.y + 3, `${Math.floor(100 * share)}%`.padStart(4), { fg: WHITE });
}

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
  const { hasUserLevels, shippedPacks } = require('./library') as typeof import('./library');
  if (hasUserLevels(kind, source)) app.push(new ReadingScreen(app, kind, source, then));
  else then(shippedPacks(kind));
}
