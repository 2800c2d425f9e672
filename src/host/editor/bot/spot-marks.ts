import { contains } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Grid, Spot } from '../../../games/editing-grid';
import { plural, t } from '../../../text/language';
import { minutesAndSeconds } from '../../../text/phrases';
import { MAGENTA, WHITE } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';

/** A spot, and the time into the bot's run. */
interface Mark extends Spot {
  seconds: number;
}

/** Where the bot has died or jammed in its latest try. The marks stay while the author mends the level. */
export class SpotMarks {
  private marks: Mark[] = [];
  private shown = -1;

  constructor(
    private readonly grid: () => Grid,
    private readonly say: (message: string) => void,
  ) {}

  get count(): number {
    return this.marks.length;
  }

  replace(marks: Mark[]): void {
    this.marks = marks;
    this.shown = -1;
  }

  summary(): string {
    if (!this.count) return '';
    const where = plural(
      'The place is marked with X{count} in the level, and J jumps to it.',
      'The places are marked with X1 to X{count} in the level, and J jumps to them.',
      this.count,
    );
    return `${this.marks[0].text} ${where}`;
  }

  next(): void {
    if (!this.count) return this.say(t('Nothing is marked. B lets the bot play, and marks where it fails.'));
    this.shown = (this.shown + 1) % this.count;
    const { place, text, seconds, reveal } = this.marks[this.shown];
    this.grid().letGo();
    reveal?.();
    this.grid().moveTo(place);
    this.say(`X${this.shown + 1} ${minutesAndSeconds(seconds)}  ${text}`);
  }

  /** The one that was jumped to lies on top. */
  draw(frame: Frame): void {
    if (!this.count) return;
    const numbers = [...this.marks.keys()].sort((a, b) => Number(a === this.shown) - Number(b === this.shown));
    const grid = this.grid();
    const { window } = grid;
    for (const index of numbers) {
      const { x, y, width, height } = grid.dotsOf({ ...this.marks[index].place, width: 1, height: 1 });
      const middle = { x: Math.floor(x + width / 2), y: lineAt(y + (height - 1) / 2) };
      if (!contains(window, middle) || this.marks[index].isHidden?.()) continue;
      const label = `X${index + 1}`;
      const left = clamp(middle.x - 1, window.x, window.x + window.width - label.length);
      frame.text(left, middle.y, label, { fg: WHITE, bg: MAGENTA });
    }
  }
}
