import { contains } from '../../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../../core/input';
import type { Editor } from '../../../games/editing';
import type { Clip, Grid, Pasted } from '../../../games/editing-grid';
import { t } from '../../../text/language';
import { LIGHT_GREEN, LIGHT_RED, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { CURSOR_KEYS, PASTE_KEYS, SELECT_KEYS, type Bench, type Mode } from './mode';
import { drawOutline } from './outline';
import { Placing } from './placing';
import { Selecting } from './selecting';

/** The overview helps to select a long stretch. */
const STEERING_KEYS = [...CURSOR_KEYS, 'z'];

/** One for each game's session, so that a clip goes from one level to another. */
const clipboards = new WeakMap<object, Clip>();

/** The level that the tool works on. */
export interface Workpiece {
  /** Editors with the same owner share a clipboard. */
  clipboardOwner: object;
  editor(): Editor;
  text(): string;
  change(text: string): void;
  say(message: string): void;
}

/** Selecting, moving, copying, pasting, mirroring and repeating, which are alike in all editors. */
export class BlockTool implements Bench {
  mode?: Mode;
  /** What the editor shows in place of the level, until that is accepted or given up. */
  preview?: string;

  constructor(private readonly piece: Workpiece) {}

  get grid(): Grid {
    return this.piece.editor().grid;
  }

  get text(): string {
    return this.piece.text();
  }

  get clipboard(): Clip | undefined {
    return clipboards.get(this.piece.clipboardOwner);
  }

  set clipboard(clip: Clip) {
    clipboards.set(this.piece.clipboardOwner, clip);
  }

  /** For the line above the key bar. */
  get hint(): string | undefined {
    const { result } = this.mode ?? {};
    const remark = result && ('problem' in result ? result.problem : result.note);
    return remark ?? this.mode?.hint();
  }

  steer(name: string): void {
    if (STEERING_KEYS.includes(name) || this.grid.moreCursorKeys?.includes(name)) this.piece.editor().key(name);
    else this.say(t('Esc brings the usual keys back.'));
  }

  commit(result: Pasted): boolean {
    if ('problem' in result) {
      this.say(result.problem);
      return false;
    }
    this.preview = undefined;
    this.piece.change(result.text);
    this.say(result.note ?? '');
    return true;
  }

  say(message: string): void {
    this.piece.say(message);
  }

  enter(mode?: Mode): void {
    this.mode = mode;
    this.showPreview();
  }

  /** Returns whether the key was the tool's. */
  key({ name, isShifted }: KeyEvent): boolean {
    const isStretching = isShifted && CURSOR_KEYS.includes(name);
    if (!this.mode && (isStretching || name === 'ctrl+a')) this.select();
    if (this.mode && name === 'escape') this.enter();
    else if (PASTE_KEYS.includes(name) && !this.mode?.result) this.paste();
    else if (this.mode) this.mode.key(name);
    else if (SELECT_KEYS.includes(name)) this.select();
    else return false;
    this.showPreview();
    return true;
  }

  /** Returns whether the event was the tool's. The middle button selects at any time. */
  mouse(event: MouseEvent): boolean {
    if (event.kind.startsWith('wheel') || (!this.mode && event.button !== 'middle')) return false;
    const missesLevel = event.kind === 'down' && !contains(this.grid.window, event);
    if (!this.mode && !missesLevel && event.kind === 'down') this.select();
    if (!this.mode) return false;
    if (!missesLevel) this.mode.mouse(event);
    this.showPreview();
    return true;
  }

  draw(frame: Frame): void {
    const { mode, grid } = this;
    if (!mode) return;
    const { area, result } = mode;
    const verdict = result && ('problem' in result ? LIGHT_RED : LIGHT_GREEN);
    for (const dots of grid.piecesOf?.(area) ?? [grid.dotsOf(area)])
      drawOutline(frame, grid.window, dots, verdict ?? YELLOW);
  }

  /** The wheel, or the answer to a question, may have moved the cursor. */
  showPreview(): void {
    const { result } = this.mode ?? {};
    const preview = result && 'text' in result ? result.text : undefined;
    if (preview === this.preview) return;
    this.preview = preview;
    this.piece.editor().textChanged();
  }

  private select(): void {
    this.grid.letGo();
    this.enter(new Selecting(this));
  }

  private paste(): void {
    const { clipboard } = this;
    if (!clipboard) return this.say(t('There is nothing to paste. Select with F3, and copy with C.'));
    this.grid.letGo();
    this.grid.turnTo?.(clipboard);
    this.enter(new Placing(this, clipboard));
  }
}
