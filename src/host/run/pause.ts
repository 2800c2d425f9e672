import type { KeyEvent, MouseEvent } from '../../core/input';
import { t } from '../../text/language';
import { drawCard } from '../../video/card';
import type { Frame } from '../../video/frame';
import type { App } from '../ui/app';
import type { BarItem, Screen } from '../ui/screen';

/** Any key ends the pause, and then acts in the game as well. */
export class PauseScreen implements Screen {
  readonly overlay = true;

  constructor(private readonly app: App) {}

  bar(): BarItem[] {
    return [{ keys: t('Any key'), text: t('Go on'), key: 'f10' }];
  }

  draw(frame: Frame): void {
    drawCard(frame, { headline: t('Pause'), title: t('Paused'), lines: [t('Press any key')] });
  }

  /** It is for the game to say which key is meant. */
  knowsKey(): boolean {
    return true;
  }

  mayRepeat(): boolean {
    return false;
  }

  key(event: KeyEvent): void {
    this.app.close(this);
    if (event.name !== 'f10') this.app.key(event);
  }

  mouse({ kind }: MouseEvent): void {
    if (kind === 'down') this.app.close(this);
  }
}
