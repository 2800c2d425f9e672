import type { Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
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

function widened(art: TextArt, seams: string, width: number): TextArt {
  const columns = columnsFor(seams, width);
  const widen = (text: string): string => columns.map((column) => text[column]).join('');
  const rows = art.rows.map(([glyphs, letters, plain]): ArtRow => [
    widen(glyphs),
    widen(letters),
    plain && widen(plain),
  ]);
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
      this.fitted.set(key, widened(art, seams, room.width));
    }
    return this.fitted.get(key)!;
  }

  recoloured(attributes: Record<string, Attribute>): Shape {
    return new Shape({ ...this.attributes, ...attributes }, ...this.drawings);
  }
}
