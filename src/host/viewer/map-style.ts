import { isShade } from '../../video/blocks';
import { BLACK, DARK_GREY, PINK, WHITE, mixed, rgb, type Colour } from '../../video/colour';
import { SPACE } from '../../video/frame';
import type { Look } from '../../video/look';
import type { Swatch } from '../../video/materials';
import { filterOf } from '../../video/pixels/filter';
import type { Mark, Marking } from './marking';

export interface MapStyle {
  /** Textures and "underground" are shown. */
  hasDetails?: boolean;
  marking?: Marking;
}

/** No standard material is near these. */
const SHOWN = rgb(0xff40d0),
  COVERED = rgb(0x40f0d0);
const DIMMED = filterOf(BLACK, 0.55);
const BETWEEN_STRIPES = filterOf(mixed(COVERED, BLACK, 0.55), 0.7);

/** What is covered gets stripes, which run where `diagonal` is the same. */
export function markedColour(colour: Colour, mark: Mark | undefined, diagonal: number): Colour {
  if (!mark) return DIMMED(colour);
  if (mark === 'shown') return SHOWN;
  return diagonal % 2 ? BETWEEN_STRIPES(colour) : COVERED;
}

/** No material has these characters. */
export function swatchOfMark(mark: Mark, { colours, charset }: Look): Swatch {
  const isRgb = colours === 'rgb';
  if (mark === 'covered')
    return { glyph: '\\'.charCodeAt(0), fg: isRgb ? COVERED : WHITE, bg: isRgb ? BETWEEN_STRIPES(BLACK) : BLACK };
  if (isRgb) return { glyph: SPACE, fg: BLACK, bg: SHOWN };
  if (charset === 'ascii') return { glyph: 'O'.charCodeAt(0), fg: BLACK, bg: WHITE };
  return { glyph: '█'.charCodeAt(0), fg: PINK, bg: BLACK };
}

export function markedSwatch({ glyph }: Swatch, mark: Mark | undefined, look: Look): Swatch {
  if (mark) return swatchOfMark(mark, look);
  // Without colours, a dark shade is a blank.
  return { glyph: isShade(glyph) ? '·'.charCodeAt(0) : glyph, fg: DARK_GREY, bg: BLACK };
}
