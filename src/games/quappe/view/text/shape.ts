import type { Size } from '../../../../core/geometry';
import { range, sum } from '../../../../core/numbers';
import type { Attribute } from '../../../../video/attributes';
import { TextArt, largestWithin, type ArtRow } from '../../../../video/text-art';

/** One size of a thing. Its first line has a `^` over each column that is repeated to make it wider. */
export type Drawing = [seams: string, ...rows: ArtRow[]];

/** For each column of the widened picture, the column of the drawing that it shows. */
function columnsFor(seams: string, width: number): number[] {
  const runs = [...seams.matchAll(/\^+/g)];
  const columns = range(0, seams.length - 1);
  let spare = Math.max(0, width - seams.length);
  for (const [before, { index, 0: run }] of [...runs.entries()].reverse()) {
    const length = Math.ceil(spare / (before + 1));
    columns.splice(index + run.length, 0, ...Array.from({ length }, (_, at) => index + (at % run.length)));
    spare -= length;
  }
  return columns;
}

/** The columns that are left of a picture that is too wide. The commonest go first, so that wheels and heads stay. */
function fewerColumns({ rows, width: whole }: TextArt, width: number): number[] {
  const commonness = (column: number): number =>
    sum(rows.map(([glyphs]) => [...glyphs].filter((glyph) => glyph === glyphs[column]).length));
  const byWorth = range(0, whole - 1).sort((a, b) => commonness(b) - commonness(a));
  return byWorth.slice(-Math.max(1, width)).sort((a, b) => a - b);
}

function withColumns(art: TextArt, columns: number[]): TextArt {
  const pick = (text: string): string => columns.map((column) => text[column]).join('');
  const rows = art.rows.map(([glyphs, letters, plain]): ArtRow => [pick(glyphs), pick(letters), plain && pick(plain)]);
  return new TextArt(art.attributes, ...rows);
}

/** A thing in a few sizes, from the smallest up. It is made exactly as wide as what hits, in any window. */
export class Shape {
  private readonly pictures: TextArt[];
  private readonly drawings: Drawing[];
  private readonly fitted = new Map<number, TextArt>();

  constructor(
    private readonly attributes: Record<string, Attribute>,
    ...drawings: Drawing[]
  ) {
    this.drawings = drawings;
    this.pictures = drawings.map(([, ...rows]) => new TextArt(attributes, ...rows));
  }

  /** The largest size that fits, widened to fill the room. */
  within(room: Size): TextArt {
    const key = 1024 * room.width + room.height;
    if (!this.fitted.has(key)) {
      const art = largestWithin(this.pictures, room);
      const [seams] = this.drawings[this.pictures.indexOf(art)];
      this.fitted.set(key, withColumns(art, columnsFor(seams, room.width)));
    }
    return this.fitted.get(key)!;
  }

  /** The same, but cut down where even the smallest size is too wide. */
  squeezedInto(room: Size): TextArt {
    const art = this.within(room);
    if (art.width <= room.width) return art;
    const tallest = largestWithin(this.pictures, { ...room, width: this.pictures[0].width });
    return withColumns(tallest, fewerColumns(tallest, room.width));
  }

  recoloured(attributes: Record<string, Attribute>): Shape {
    return new Shape({ ...this.attributes, ...attributes }, ...this.drawings);
  }
}
