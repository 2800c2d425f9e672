import type { KeyEvent, MouseEvent } from '../../core/input';
import { clamp } from '../../core/numbers';
import { t } from '../../text/language';
import { centredRect, drawBox } from '../../video/boxes';
import { WHITE, YELLOW, type Colour } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { barItem } from './key-bar';
import type { BarItem, Screen } from './screen';
import type { ScreenStack } from './screen-stack';

export const PAGE_WIDTH = 70;
const STEPS: Record<string, number> = { up: -1, down: 1, pageup: -16, pagedown: 16, space: 16 };

export interface PageLine {
  text: string;
  colour?: Colour;
}

/** Text to read and scroll. */
export class Pager implements Screen {
  readonly overlay = true;
  private scroll = 0;

  constructor(
    private readonly app: ScreenStack,
    private readonly title: string,
    private readonly lines: PageLine[],
  ) {}

  bar(): BarItem[] {
    return [{ keys: '↑↓', text: t('Scroll') }, barItem('escape', t('Back'))];
  }

  draw(frame: Frame): void {
    const shown = Math.min(this.lines.length, frame.height - 4);
    const box = centredRect(frame, PAGE_WIDTH + 6, shown + 2);
    this.scroll = clamp(this.scroll, 0, this.lines.length - shown);
    drawBox(frame, box, this.title);
    this.lines
      .slice(this.scroll, this.scroll + shown)
      .forEach(({ text, colour = WHITE }, row) => frame.text(box.x + 3, box.y + 1 + row, text, { fg: colour }));
    if (this.scroll + shown < this.lines.length)
      frame.centred(box.y + shown + 1, ` ▼ ${t('more')} `, { fg: YELLOW }, box.x + box.width - 7);
  }

  mayRepeat(name: string): boolean {
    return name in STEPS;
  }

  key({ name }: KeyEvent): void {
    this.scroll += STEPS[name] ?? 0;
    if (['escape', 'enter', 'f1', '?'].includes(name)) this.app.close(this);
  }

  mouse({ kind }: MouseEvent): void {
    if (kind === 'down') this.app.close(this);
    else if (kind.startsWith('wheel')) this.scroll += kind === 'wheel-up' ? -3 : 3;
  }
}
