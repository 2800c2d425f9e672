import type { Point, Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Axis, Clip, Grid, Pasted } from '../../editing-grid';
import { MAP_SIZE } from '../rules/level';
import { ARROWS, SIGNS } from '../rules/signs';
import { cropped } from '../rules/streets';
import { rowsIn, withRows } from './map-text';
import type { MapEditorView } from './view';

/** A piece that is pasted onto another. Streets that cross make a crossing, and a sign stays on its street. */
function joined(old: string, added: string): string {
  if (added === ' ') return old;
  if (old === ' ' || old === added || SIGNS.includes(added)) return added;
  return SIGNS.includes(old) ? old : '+';
}

function mirroredPiece(piece: string, axis: Axis): string {
  const heading = ARROWS.indexOf(piece);
  return heading >= 0 && 'xy'[heading % 2] === axis ? ARROWS[(heading + 2) % 4] : piece;
}

function repainted(text: string, area: Rect, paint: (old: string, inside: Point) => string): string {
  const rows = rowsIn(text).map((row) => [...row]);
  for (let y = 0; y < area.height; y++)
    for (let x = 0; x < area.width; x++) rows[area.y + y][area.x + x] = paint(rows[area.y + y][area.x + x], { x, y });
  return withRows(
    text,
    rows.map((row) => row.join('')),
  );
}

/** What the grid needs of the editor. */
interface Easel {
  cursor: Point;
  readonly rows: string[];
  readonly view: MapEditorView;
  liftPen(): void;
}

/** A map's blocks. A clip holds rows of its drawing. */
export class MapGrid implements Grid<string[]> {
  readonly size = MAP_SIZE;

  constructor(private readonly editor: Easel) {}

  get cursor(): Point {
    return this.editor.cursor;
  }

  get extent(): Rect {
    const { rows, corner } = cropped(this.editor.rows);
    return { ...corner, width: rows[0]?.length ?? 1, height: rows.length || 1 };
  }

  get window(): Rect {
    return this.editor.view.window;
  }

  moveTo({ x, y }: Point): void {
    this.editor.cursor = { x: clamp(x, 0, MAP_SIZE.width - 1), y: clamp(y, 0, MAP_SIZE.height - 1) };
  }

  letGo(): void {
    this.editor.liftPen();
  }

  placeAt(cell: Point): Point {
    return this.editor.view.blockAt(cell);
  }

  dotsOf(area: Rect): Rect {
    return this.editor.view.dotsOf(area);
  }

  copy(text: string, { x, y, width, height }: Rect): string[] | undefined {
    const rows = rowsIn(text).slice(y, y + height);
    const part = rows.map((row) => row.slice(x, x + width));
    return part.join('').trim() ? part : undefined;
  }

  erase(text: string, area: Rect): string {
    return repainted(text, area, () => ' ');
  }

  paste(text: string, { contents, width, height }: Clip<string[]>, { x, y }: Point): Pasted {
    return { text: repainted(text, { x, y, width, height }, (old, at) => joined(old, contents[at.y][at.x])) };
  }

  mirrored({ contents }: Clip<string[]>, axis: Axis): string[] {
    const rows = contents.map((row) => [...row].map((piece) => mirroredPiece(piece, axis)));
    const turned = axis === 'x' ? rows.map((row) => row.toReversed()) : rows.toReversed();
    return turned.map((row) => row.join(''));
  }
}
