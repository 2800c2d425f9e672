import type { Rect, Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import type { Attribute } from '../../../../video/attributes';
import type { Pane } from '../../../../video/pane';
import { TextArt, largestWithin, type ArtRow } from '../../../../video/text-art';

/** Where the usual stand-ins would not read. */
const PLAIN: Record<string, string> = { '▄': '_', '▀': '"', '◄': '<', '►': '>', '■': '*', '▓': '▒' };
/** A picture is about this many lines taller than its box, or the smallest would have no shape. */
const EXTRA_LINES = 0.6;

interface FigureStyle {
  hull: Attribute;
  /** Each key lists the characters that have its attribute. All others have the hull's. */
  details?: Record<string, Attribute>;
  /** Lines of the pictures that are left half empty, and so do not count towards their height. */
  overhang?: number;
}

/** The items, with those at the seams repeated in turn until there are this many. */
function stretched<Item>(items: Item[], isSeam: (index: number) => boolean, length: number): Item[] {
  const seams = range(0, items.length - 1).filter(isSeam);
  const repeats = items.map(() => 1);
  for (let added = 0; seams.length && added < length - items.length; added++) repeats[seams[added % seams.length]]++;
  return items.flatMap((item, index) => Array<Item>(repeats[index]).fill(item));
}

/** The rows of a sheet, stretched to this size as far as its marks allow. */
function rowsOf(sheet: string, { width, height }: Size): string[] {
  const lines = [...sheet.matchAll(/\|(.*)\|(<?)/g)];
  const [, marks] = lines.pop()!;
  const rows = lines.map(([, row]) => stretched([...row], (column) => marks[column] === '^', width).join(''));
  return stretched(rows, (line) => lines[line][2] === '<', height);
}

/**
 * A thing in characters that fits a box of any size. It has a sheet for each of a few sizes, from the smallest up.
 * A sheet's rows stand between bars, and the last one marks with `^` the columns that stretch.
 * A row with `<` after its bar stretches too.
 */
export class Figure {
  private readonly pictures: TextArt[];
  private readonly known = new Map<number, TextArt>();

  constructor(
    private readonly style: FigureStyle,
    private readonly sheets: string[],
  ) {
    this.pictures = sheets.map((sheet) => this.artOf(rowsOf(sheet, { width: 0, height: 0 })));
  }

  /** `box` is in cells, which need not be whole. Returns the cells that the picture has taken. */
  draw(pane: Pane, box: Rect, tint?: Attribute, isMirrored = false): Rect {
    const art = this.fittedTo(box);
    const x = Math.round(box.x + (box.width - art.width) / 2);
    const y = Math.round(box.y + (box.height - art.height) / 2);
    pane.draw(isMirrored ? art.mirrored : art, x, y, tint);
    return { x, y, width: art.width, height: art.height };
  }

  /** In whole cells, from their top left corner, and no taller than they are. */
  drawWithin(pane: Pane, cells: Rect): void {
    pane.draw(this.largestWithin(cells), cells.x, cells.y);
  }

  private fittedTo({ width, height }: Size): TextArt {
    const lines = Math.round(height + EXTRA_LINES) + (this.style.overhang ?? 0);
    return this.largestWithin({ width: Math.round(width), height: lines });
  }

  private largestWithin(room: Size): TextArt {
    const key = 1000 * room.width + room.height;
    if (!this.known.has(key)) {
      const index = this.pictures.indexOf(largestWithin(this.pictures, room));
      this.known.set(key, this.artOf(rowsOf(this.sheets[index], room)));
    }
    return this.known.get(key)!;
  }

  /** Each character names its own attribute. Only the spaces around the outline are see-through. */
  private artOf(rows: string[]): TextArt {
    const { hull, details = {} } = this.style;
    const attributeOf = (glyph: string): Attribute =>
      Object.entries(details).find(([glyphs]) => glyphs.includes(glyph))?.[1] ?? hull;
    const attributes = Object.fromEntries([...rows.join('')].map((glyph) => [glyph, attributeOf(glyph)]));
    const artRows = rows.map((row): ArtRow => {
      const letters = row.replace(/(?<=\S *) (?= *\S)/g, '?');
      return [row, letters, [...row].map((glyph) => PLAIN[glyph] ?? glyph).join('')];
    });
    return new TextArt({ ...attributes, '?': attributeOf(' ') }, ...artRows);
  }
}
