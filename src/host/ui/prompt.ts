import type { KeyEvent } from '../../core/input';
import { t } from '../../text/language';
import { plainText } from '../../text/plain';
import { padded, textWidth, wrapped } from '../../text/width';
import { centredRect, drawBox } from '../../video/boxes';
import { BLACK, GREY, LIGHT_RED, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { App } from './app';
import { barItem } from './key-bar';
import { repeatsByDefault, type BarItem, type Screen } from './screen';

export interface PromptOptions {
  title: string;
  text: string;
  /** Offered as a whole: typing replaces it. */
  initial: string;
  maxLength: number;
  /** Returns what is wrong with the answer, if anything. */
  check?(answer: string): string | undefined;
  /** Hears of each change, for an answer that must survive a sudden end. */
  typed?(text: string): void;
  accept(answer: string): void;
  cancel?(): void;
  /** What Esc does, where "Cancel" would not say it. */
  cancelText?: string;
  shortcut?: { key: string; text: string; run(): void };
}

const FIELD_WIDTH = 54;
/** A player who hammers on Enter has not seen the prompt yet. */
const ENTER_GUARD_MS = 250;

/** Asks for one line of text. */
export class Prompt implements Screen {
  readonly overlay = true;
  /** Keys that accept the answer as Enter does, and then act on the screen beneath. */
  leavingKeys: string[] = [];
  private glyphs: string[];
  private untouched = true;
  private problem = '';
  private lastEnter: number;

  constructor(
    private readonly app: App,
    private readonly options: PromptOptions,
  ) {
    this.glyphs = [...options.initial];
    this.lastEnter = app.now();
  }

  bar(): BarItem[] {
    const { shortcut } = this.options;
    return [
      barItem('enter', t('OK')),
      ...(shortcut ? [barItem(shortcut.key, shortcut.text)] : []),
      barItem('escape', this.options.cancelText ?? t('Cancel')),
    ];
  }

  draw(frame: Frame): void {
    const lines = wrapped(this.options.text, FIELD_WIDTH);
    const box = centredRect(frame, FIELD_WIDTH + 6, lines.length + 7);
    const x = box.x + 3,
      y = box.y + lines.length + 3;
    drawBox(frame, box, this.options.title);
    lines.forEach((line, index) => frame.text(x, box.y + 2 + index, line, { fg: WHITE }));
    const visible = [...this.glyphs];
    while (textWidth(visible.join('')) > FIELD_WIDTH - 2) visible.shift();
    frame.text(x, y, padded('', FIELD_WIDTH), { fg: WHITE, bg: BLACK });
    const end = frame.text(x + 1, y, visible.join(''), this.untouched ? { fg: BLACK, bg: GREY } : { fg: WHITE });
    frame.text(end, y, '_', { fg: YELLOW });
    wrapped(this.problem, FIELD_WIDTH)
      .slice(0, 2)
      .forEach((line, index) => frame.text(x, y + 1 + index, line, { fg: LIGHT_RED }));
  }

  /** The letter that has opened the prompt may still be held. */
  mayRepeat(name: string): boolean {
    return !this.untouched && (name === 'space' || repeatsByDefault(name));
  }

  key(event: KeyEvent): void {
    const { name, text } = event;
    const { cancel, shortcut, maxLength } = this.options;
    if (name === 'enter') this.submit();
    else if (this.leavingKeys.includes(name)) this.leaveWith(event);
    else if (name === 'escape' || name === shortcut?.key) {
      this.app.close(this);
      (name === 'escape' ? cancel : shortcut?.run)?.();
    } else if (text !== undefined || ['backspace', 'ctrl+u', 'right', 'end'].includes(name)) {
      if (name === 'ctrl+u' || (text && this.untouched)) this.glyphs = [];
      if (name === 'backspace') this.glyphs.pop();
      if (text && this.glyphs.length < maxLength)
        this.glyphs = [...(this.glyphs.join('') + plainText(text)).normalize('NFC')];
      this.untouched = false;
      this.options.typed?.(this.glyphs.join(''));
      this.problem = '';
    }
  }

  private submit(): void {
    const sinceLast = this.app.now() - this.lastEnter;
    this.lastEnter += sinceLast;
    if (this.untouched && sinceLast < ENTER_GUARD_MS) return;
    this.accept();
  }

  private leaveWith(event: KeyEvent): void {
    this.accept();
    if (!this.problem) this.app.top.key(event);
  }

  private accept(): void {
    const answer = this.glyphs.join('').trim();
    this.problem = this.options.check?.(answer) ?? '';
    if (this.problem) return;
    this.app.close(this);
    this.options.accept(answer);
  }
}
