import type { Attribute } from '../../../../../../video/attributes';
import { TextArt, type ArtRow } from '../../../../../../video/text-art';
import type { Sizes } from '../../../text/art';

/** The attribute of a picture, and other ones for the characters that each further key lists. */
export type Inks = { main: Attribute } & Record<string, Attribute>;

/** The lines of a picture in CP437, and in ASCII if the usual stand-ins would not read. A space is see-through. */
export type Lines = [fine: string[], plain?: string[]];

export function sketch({ main, ...accents }: Inks, [fine, plain]: Lines): TextArt {
  const inkOf = (glyph: string): Attribute =>
    Object.entries(accents).find(([glyphs]) => glyphs.includes(glyph))?.[1] ?? main;
  const attributes = Object.fromEntries([...fine.join('')].map((glyph) => [glyph, inkOf(glyph)]));
  return new TextArt(attributes, ...fine.map((row, line): ArtRow => [row, row, plain?.[line]]));
}

export function sketches(inks: Inks, small: Lines, large = small): Sizes {
  return [sketch(inks, small), sketch(inks, large)];
}
