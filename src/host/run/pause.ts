import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { wrap } from '../../core/numbers';
import { shortKeyLabel } from '../../text/key-names';
import { t } from '../../text/language';
import { padded, textWidth } from '../../text/width';
import { centredRect, drawBox } from '../../video/boxes';
import { BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { Headline, SUNSET } from '../../video/headline';
import type { App } from '../ui/app';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';

/** Something to do instead of going on. The pause has ended by the time that it runs. */
export interface PauseEntry {
  label: string;
  key?: string;
  run?(): void;
}

const LEAST_WIDTH = 24;
/** In a smaller window the block letters would hide the score and the tables of keys. */
const HEADLINE_ROOM = { width: 120, height: 36 };
const STEPS: Record<string, number> = { up: -1, 8: -1, 'shift+tab': -1, down: 1, 2: 1, tab: 1 };

function headlineFor({ width, height, look }: Frame): Headline | undefined {
  if (width < HEADLINE_ROOM.width || height < HEADLINE_ROOM.height) return undefined;
  return new Headline(t('Pause'), { width: width >> 1, height: Math.floor(height / 7) }, look);
}

/**
 * Any key ends the pause, and then acts in the game as well. The arrows and Enter may be the game's, so they choose an
 * entry only once Esc has called up the cursor.
 */
export class PauseScreen implements Screen {
  readonly overlay = true;
  private readonly entries: PauseEntry[];
  private cursor?: number;
  private rows: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly app: App,
    entries: PauseEntry[],
    hasCursor = false,
  ) {
    this.entries = [{ label: t('Resume'), key: 'f10' }, ...entries];
    if (hasCursor) this.cursor = 0;
  }

  bar(): BarItem[] {
    if (this.cursor !== undefined)
      return [{ keys: '↑↓', text: t('Choose') }, barItem('enter', t('OK')), barItem('escape', t('Resume'))];
    const escape = this.entryOn('escape')?.label ?? t('Choose');
    return [{ keys: t('Any key'), text: t('Go on'), key: 'f10' }, barItem('escape', escape)];
  }

  draw(frame: Frame): void {
    const { entries } = this;
    const headline = headlineFor(frame);
    const headlineHeight = headline ? headline.size.height + 1 : 0;
    const footer = this.cursor === undefined ? t('Press any key') : t('Choose with ↑↓ and Enter');
    const rowWidth = Math.max(LEAST_WIDTH, textWidth(footer), ...entries.map(({ label }) => textWidth(label) + 9));
    const width = Math.max(rowWidth + 4, (headline?.size.width ?? 0) + 6);
    const box = centredRect(frame, width, headlineHeight + entries.length + 5);
    const top = box.y + headlineHeight + 2;
    drawBox(frame, box, t('Paused'));
    headline?.draw(frame, frame.width / 2, box.y + 2, SUNSET);
    this.rows = { x: (frame.width - rowWidth) >> 1, y: top, width: rowWidth, height: entries.length };
    entries.forEach((entry, row) => this.drawEntry(frame, entry, row));
    frame.centred(top + entries.length + 1, footer, { fg: LIGHT_CYAN });
  }

  /** It is for the game to say which key is meant. */
  knowsKey(): boolean {
    return true;
  }

  mayRepeat(name: string): boolean {
    return this.cursor !== undefined && name in STEPS;
  }

  key(event: KeyEvent): void {
    const { name } = event;
    const entry = this.entryOn(name);
    if (entry) this.choose(entry);
    else if (this.cursor !== undefined) this.steer(event, this.cursor);
    else if (name === 'escape') this.cursor = 0;
    else this.goOnWith(event);
  }

  mouse(event: MouseEvent): void {
    if (event.kind === 'down') this.choose(this.entries[contains(this.rows, event) ? event.y - this.rows.y : 0]);
  }

  private entryOn(name: string): PauseEntry | undefined {
    return this.entries.find(({ key }) => key === name);
  }

  private steer(event: KeyEvent, cursor: number): void {
    const { name } = event;
    const { entries } = this;
    if (name in STEPS) this.cursor = wrap(cursor + STEPS[name], entries.length);
    else if (name === 'home' || name === 'pageup') this.cursor = 0;
    else if (name === 'end' || name === 'pagedown') this.cursor = entries.length - 1;
    else if (name === 'enter') this.choose(entries[cursor]);
    else if (name === 'escape') this.app.close(this);
    else this.goOnWith(event);
  }

  private goOnWith(event: KeyEvent): void {
    this.app.close(this);
    this.app.key(event);
  }

  private choose({ run }: PauseEntry): void {
    this.app.close(this);
    run?.();
  }

  private drawEntry(frame: Frame, { label, key }: PauseEntry, row: number): void {
    const { x, y, width } = this.rows;
    const isChosen = row === this.cursor;
    const keyText = key ? shortKeyLabel(key) : '';
    const style = isChosen ? { fg: BLACK, bg: GREY } : { fg: WHITE, bg: BLUE };
    frame.text(x, y + row, padded(` ${isChosen ? '►' : ' '} ${label}`, width), style);
    frame.text(x + width - 1 - textWidth(keyText), y + row, keyText, { fg: isChosen ? BLACK : YELLOW });
  }
}
