import { chance } from '../../../../../core/random';
import type { Colour } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Band } from '../../layout';
import { type Scale } from '../figure';
import type { Theme } from '../theme';

/** A band of a bitmap that is to be painted as ground. */
export interface Plot extends Scale, Band {
  bitmap: Bitmap;
  theme: Theme;
  /** Its place among the rows, which makes its texture go on from the row below and differ from all others. */
  row: number;
}

/** Smooth noise from -0.5 to 0.5. */
export function swell(x: number, y: number, salt: number, period?: number): number {
  return noise(x, y, salt, period) - 0.5;
}

/** Paints each pixel. `u` and `v` are its place on the land in pixels of the rules, and `depth` its way down the plot, from 0 to 1. */
export function cover(
  plot: Plot,
  colourAt: (u: number, v: number, x: number, y: number, depth: number) => Colour,
): void {
  const { bitmap, top, height, row, across, down } = plot;
  for (let y = 0; y < height; y++) {
    const v = (y - row * height) / down;
    const start = (top + y) * bitmap.width;
    for (let x = 0; x < bitmap.width; x++) bitmap.pixels[start + x] = colourAt(x / across, v, x, y, (y + 0.5) / height);
  }
}

/** Visits places all over a plot, one in about every `spacing` pixels of its width. `luck` is from 0 to 1. */
export function scatter(
  plot: Plot,
  spacing: number,
  salt: number,
  visit: (x: number, y: number, luck: number) => void,
): void {
  const { bitmap, top, height, row } = plot;
  const seed = 101 * row + salt;
  for (let index = 0; index * spacing < bitmap.width; index++) {
    const x = Math.floor((index + chance(3 * index, seed)) * spacing);
    visit(x, top + Math.floor(height * chance(3 * index + 1, seed)), chance(3 * index + 2, seed));
  }
}

export function oneOf<Choice>(choices: Choice[], luck: number): Choice {
  return choices[Math.floor(luck * choices.length)];
}
