import { Memo } from '../../../../core/memo';
import { textWidth } from '../../../../text/width';
import { GREY, LIGHT_GREEN, YELLOW, type Colour } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Drawing } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import { PIXELS_PER_DOT, Surface } from '../../../../video/pixels/surface';
import { IRON, OUTLINE, STEEL } from './palette';

/** From the top down. */
const METAL = [STEEL[5], STEEL[4], STEEL[3], STEEL[3], STEEL[3], STEEL[2], STEEL[2], OUTLINE];
const GRILLE = 3;
/** In pixels: how far a display reaches beyond its cells, and from one lamp to the next. */
const MARGIN = 2;
const LAMP_STEP = 3;
const AUTO = 'AUTO';

function metalAt(x: number, y: number): Colour {
  return x % GRILLE === 0 && y > 1 && y < 6 ? STEEL[1] : METAL[y];
}

/** The status line as a steel bar with displays let into it. Places and widths are in columns. */
export class Panel {
  private readonly surface = new Surface();
  private readonly metal = new Memo<Bitmap>();
  private bitmap!: Bitmap;
  private frame!: Frame;

  begin(frame: Frame, hasAutoFire: boolean): void {
    this.frame = frame;
    this.bitmap = this.surface.begin(frame, { x: 0, y: 0, width: frame.width, height: 1 });
    const { width, height } = this.bitmap;
    this.bitmap.tile(this.metal.get([width], () => Bitmap.painted(width, height, metalAt)));
    const column = frame.width - AUTO.length - 1;
    this.display(column, AUTO.length);
    if (hasAutoFire) this.write(column, AUTO, LIGHT_GREEN);
  }

  display(column: number, columns: number, glass = OUTLINE): void {
    const { bitmap } = this;
    const left = PIXELS_PER_DOT * column - MARGIN;
    const width = PIXELS_PER_DOT * columns + 2 * MARGIN;
    bitmap.rect(left - 1, 0, width + 2, bitmap.height - 1, STEEL[4]);
    bitmap.rect(left, 0, width, bitmap.height, glass);
    for (const x of [left, left + width - 1]) {
      bitmap.plot(x, 0, STEEL[5]);
      bitmap.plot(x, bitmap.height - 2, STEEL[2]);
    }
  }

  /** Returns the column after the text. */
  write(column: number, text: string, fg: Colour): number {
    return this.frame.text(column, 0, text, { fg });
  }

  /** A display with a label and its value. Returns the column of the next one. */
  figure(column: number, label: string, value: string): number {
    const columns = textWidth(label) + 1 + value.length;
    this.display(column, columns);
    this.write(this.write(column, label, GREY) + 1, value, YELLOW);
    return column + columns + 2;
  }

  icon(column: number, drawing: Drawing, isLit = true): void {
    this.bitmap.draw(drawing.sprite(), PIXELS_PER_DOT * column, 0, isLit ? undefined : IRON[3]);
  }

  lamps(column: number, lit: number, count: number, ramp: Ramp): void {
    for (let lamp = 0; lamp < count; lamp++) {
      const x = PIXELS_PER_DOT * column + LAMP_STEP * lamp;
      this.bitmap.rect(x, 1, LAMP_STEP - 1, 5, lamp < lit ? ramp[4] : IRON[2]);
      if (lamp < lit) this.bitmap.rect(x, 1, LAMP_STEP - 1, 2, ramp[6]);
    }
  }

  /** It is dark enough to write on. */
  gauge(column: number, columns: number, share: number, ramp: Ramp): void {
    const x = PIXELS_PER_DOT * column;
    const width = PIXELS_PER_DOT * columns;
    this.bitmap.rect(x, 0, width, 7, IRON[1]);
    this.bitmap.rect(x, 0, Math.min(1, share) * width, 7, ramp[2]);
    this.bitmap.rect(x, 0, Math.min(1, share) * width, 3, ramp[3]);
  }
}
