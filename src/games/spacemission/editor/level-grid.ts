import type { Point, Rect } from '../../../core/geometry';
import type { Axis, Clip, Grid, Pasted } from '../../editing-grid';
import { copyEvents, eraseEvents, mirroredEvents, pasteEvents, type CopiedEvent } from './clips/events';
import { copyUnits, eraseUnits, mirroredUnits, pasteUnits, type CopiedUnit } from './clips/units';
import type { Layer, LayerName } from './layer';
import { COLUMNS, ROWS } from './places';
import type { Viewport } from './viewport';

const OUT_OF_SIGHT: Rect = { x: -1, y: -1, width: 0, height: 0 };

/** A clip holds things of one layer. */
type Contents = { layer: 'units'; units: CopiedUnit[] } | { layer: 'arcade'; events: CopiedEvent[] };

interface Layers {
  readonly layer: Layer;
  showLayer(name: LayerName): void;
}

/** A selection takes the layer on show, and a clip goes into the layer that it came from. */
export class LevelGrid implements Grid<Contents> {
  readonly size = { width: COLUMNS, height: ROWS };
  readonly moreCursorKeys = ['<', '>', 'o'];

  constructor(
    private readonly viewport: Viewport,
    private readonly layers: Layers,
  ) {}

  get cursor(): Point {
    return this.viewport.cursor;
  }

  get extent(): Rect {
    return { x: 0, y: 0, width: this.layers.layer.sketch.columns, height: ROWS };
  }

  get window(): Rect {
    return this.viewport.layout.grid;
  }

  moveTo(place: Point): void {
    this.viewport.moveTo(place);
  }

  letGo(): void {
    this.layers.layer.letGo();
  }

  turnTo({ contents }: Clip<Contents>): void {
    this.layers.showLayer(contents.layer);
  }

  placeAt(cell: Point): Point {
    return this.viewport.placeAt(cell);
  }

  dotsOf(area: Rect): Rect {
    return this.piecesOf(area)[0] ?? OUT_OF_SIGHT;
  }

  piecesOf(area: Rect): Rect[] {
    return this.viewport.piecesOf(area);
  }

  copy(text: string, area: Rect): Contents | undefined {
    if (this.layers.layer.name === 'units') {
      const units = copyUnits(text, area);
      return units.length ? { layer: 'units', units } : undefined;
    }
    const events = copyEvents(text, area);
    return events.length ? { layer: 'arcade', events } : undefined;
  }

  erase(text: string, area: Rect): string {
    return this.layers.layer.name === 'units' ? eraseUnits(text, area) : eraseEvents(text, area);
  }

  paste(text: string, clip: Clip<Contents>, corner: Point): Pasted {
    return this.pasteAll(text, clip, [corner]);
  }

  pasteAll(text: string, { contents }: Clip<Contents>, corners: Point[]): Pasted {
    return contents.layer === 'units'
      ? pasteUnits(text, contents.units, corners)
      : pasteEvents(text, contents.events, corners);
  }

  mirrored(clip: Clip<Contents>, axis: Axis): Contents {
    const { contents } = clip;
    return contents.layer === 'units'
      ? { ...contents, units: mirroredUnits(contents.units, clip, axis) }
      : { ...contents, events: mirroredEvents(contents.events, clip, axis) };
  }
}
