import type { Size } from '../core/geometry';
import type { Attribute } from './attributes';

/**
 * A line of a text picture: its CP437 characters, and for each a letter that names its attribute. A space among the letters
 * is see-through. `plain` has ASCII for the Linux console and "ASCII only", where the usual stand-ins would not read.
 */
export type ArtRow = [glyphs: string, letters: string, plain?: string];

const MIRROR_PAIRS = "()<>[]{}/\\►◄→←«»▌▐┌┐└┘├┤╔╗╚╝╠╣╒╕╓╖╘╛╙╜╞╡╟╢≤≥⌐¬dbqp`'";

function mirroredGlyph(glyph: string): string {
  const at = MIRROR_PAIRS.indexOf(glyph);
  return at < 0 ? glyph : MIRROR_PAIRS[at ^ 1];
}

function mirroredRow([glyphs, letters, plain]: ArtRow): ArtRow {
  const mirror = (text: string): string => [...text].reverse().map(mirroredGlyph).join('');
  return [mirror(glyphs), [...letters].reverse().join(''), plain && mirror(plain)];
}

/** A picture in characters. Unlike a sprite it has one size, so a thing has one for each size that it comes in. */
export class TextArt implements Size {
  readonly width: number;
  readonly height: number;
  readonly rows: ArtRow[];
  private mirror?: TextArt;

  constructor(
    readonly attributes: Record<string, Attribute>,
    ...rows: ArtRow[]
  ) {
    this.rows = rows;
    this.width = rows[0][0].length;
    this.height = rows.length;
    for (const row of rows) this.check(row);
  }

  /** Facing the other way. */
  get mirrored(): TextArt {
    return (this.mirror ??= new TextArt(this.attributes, ...this.rows.map(mirroredRow)));
  }

  /** The same picture with some attributes changed. */
  recoloured(attributes: Record<string, Attribute>): TextArt {
    return new TextArt({ ...this.attributes, ...attributes }, ...this.rows);
  }

  private check([glyphs, letters, plain = glyphs]: ArtRow): void {
    if ([glyphs, letters, plain].some(({ length }) => length !== this.width))
      throw new Error(`This row is not ${this.width} wide in all its parts: "${glyphs}"`);
    const unknown = [...letters].find((letter) => letter !== ' ' && !this.attributes[letter]);
    if (unknown) throw new Error(`There is no attribute "${unknown}" for this row: "${glyphs}"`);
  }
}

/** Of pictures from the smallest to the largest, the largest that fits. If none does, the smallest. */
export function largestWithin(pictures: TextArt[], { width, height }: Size): TextArt {
  return pictures.findLast((art) => art.width <= width && art.height <= height) ?? pictures[0];
}
