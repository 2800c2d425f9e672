/** Indexed by the quarters that are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
export const QUADRANTS: number[] = [...' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'].map((glyph) => glyph.charCodeAt(0));

export const FULL_BLOCK = QUADRANTS[15];

/** The filled quarters of a block glyph, or -1 for any other glyph. */
export function quartersOf(glyph: number): number {
  return glyph >= 0x2580 && glyph <= 0x259f ? QUADRANTS.indexOf(glyph) : -1;
}

export function isShade(glyph: number): boolean {
  return glyph >= 0x2591 && glyph <= 0x2593;
}
