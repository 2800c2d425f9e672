import type { Point, Rect, Size } from '../../../core/geometry';
import { plural } from '../../../text/language';
import type { Axis, Clip, Grid, Pasted } from '../../editing-grid';
import { LANES } from '../format/number-layout';
import { writeSheet } from '../format/sheet';
import { eraseArea, mirroredStrips, stripsIn, type Strip } from './clips';
import { STEP, flipped } from './moment';
import { pasteStrips } from './pasting';
import type { QuappeEditorView } from './view';
import type { Workbench } from './workbench';

/** The ten lanes as they lie at the moment shown, in steps of the cursor. */
export class LaneGrid implements Grid<Strip[]> {
  readonly moreCursorKeys = ['<', '>'];

  constructor(
    private readonly bench: Workbench,
    private readonly view: QuappeEditorView,
  ) {}

  /** Tab may stop between two places. The nearer one has its middle on the thing. */
  get cursor(): Point {
    return { x: Math.min(Math.round(this.bench.x / STEP), this.size.width - 1), y: flipped(this.bench.lane) };
  }

  get size(): Size {
    return { width: Math.ceil(this.bench.reach / STEP), height: LANES };
  }

  get extent(): Rect {
    return { x: 0, y: 0, width: Math.ceil(this.bench.moment.longest / STEP), height: LANES };
  }

  get window(): Rect {
    return this.view.window;
  }

  moveTo({ x, y }: Point): void {
    this.bench.pointAt(flipped(y), STEP * x);
  }

  letGo(): void {
    this.bench.letGo();
  }

  placeAt(cell: Point): Point {
    const { lane, x } = this.view.placeAt(cell);
    return { x: Math.floor(x / STEP), y: flipped(lane) };
  }

  dotsOf({ x, y, width, height }: Rect): Rect {
    return this.view.dotsOf(flipped(y + height - 1), flipped(y), STEP * x, STEP * width);
  }

  describeSize({ width, height }: Size): string {
    return plural('{pixels} pixels by {count} lane', '{pixels} pixels by {count} lanes', height, {
      pixels: STEP * width,
    });
  }

  copy(text: string, area: Rect): Strip[] | undefined {
    const strips = stripsIn(this.bench.momentIn(text), area);
    return strips.some(({ pieces }) => pieces.length) ? strips : undefined;
  }

  erase(text: string, area: Rect): string {
    const moment = this.bench.momentIn(text);
    eraseArea(moment, area);
    return writeSheet(moment.sheet);
  }

  paste(text: string, { contents }: Clip<Strip[]>, corner: Point): Pasted {
    return pasteStrips(this.bench.momentIn(text), contents, corner);
  }

  mirrored(clip: Clip<Strip[]>, axis: Axis): Strip[] {
    return mirroredStrips(clip, axis);
  }
}
