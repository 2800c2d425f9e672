/** In the order of our twelve levels, whose titles they suit. */
const BY_LEVEL = [
  'meadow',
  'orchard',
  'beach',
  'dusk',
  'marsh',
  'village',
  'desert',
  'forest',
  'winter',
  'town',
  'gorge',
  'night',
] as const;

export type ThemeName = (typeof BY_LEVEL)[number];

/** Only the number counts, so any pack of levels has them all. */
export function themeOf(level: number): ThemeName {
  return BY_LEVEL[(level - 1) % BY_LEVEL.length];
}
