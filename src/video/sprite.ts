import { Cache } from '../core/cache';
import type { Size } from '../core/geometry';
import { range } from '../core/numbers';
import type { ColourMode } from './look';
import { CLEAR } from './colour';
import { COMMON_INKS, type Ink } from './ink';

/** Pixels that are ready to draw. CLEAR is see-through. */
export interface Sprite extends Size {
  pixels: Int32Array;
}

/** Rows of letters, each of which stands for an ink. A dot is see-through. */
type Picture = string[];

export interface Flips {
  mirrored?: boolean;
  upsideDown?: boolean;
}

const MODES: ColourMode[] = ['rgb', 'sixteen', 'mono'];

function parsePicture(text: string, inks: Record<string, Ink>): Picture {
  const rows = text.trim().split(/\s+/);
  const letters = rows.join('');
  // By index, because an iterator would make garbage for each pixel of each picture while the program starts.
  for (let at = 0; at < letters.length; at++) {
    const letter = letters[at];
    if (letter !== '.' && !inks[letter]) throw new Error(`There is no ink "${letter}" for this picture: ${text}`);
  }
  if (rows.some((row) => row.length !== rows[0].length))
    throw new Error(`The rows of this picture differ in length: ${text}`);
  return rows;
}

/** Repeating a row does less harm than dropping one. */
function misfit(picture: Picture, height: number): number {
  const change = (height - picture.length) / picture.length;
  return change >= 0 ? change : -2.5 * change;
}

/** How much of the source pixel `index` lies between two positions. */
function share(index: number, from: number, to: number): number {
  return Math.min(index + 1, to) - Math.max(index, from);
}

/** By whole factors. */
function enlarged(picture: Picture, width: number, height: number): string[] {
  const eachLetter = '$&'.repeat(width / picture[0].length);
  const rows = picture.map((row) => row.replace(/./g, eachLetter).repeat(height / picture.length));
  return rows.join('').split('');
}

/** Each new pixel takes the letter that covers most of it. Rare letters count for more, because they are eyes and lamps. */
function resized(picture: Picture, width: number, height: number): string[] {
  if (width % picture[0].length === 0 && height % picture.length === 0) return enlarged(picture, width, height);
  const across = picture[0].length / width;
  const down = picture.length / height;
  const all = picture.join('');
  const weights = new Map([...new Set(all)].map((letter) => [letter, (all.split(letter).length - 1) ** -0.15]));
  const letterAt = (x: number, y: number): string => {
    const [left, top] = [Math.floor(x * across), Math.floor(y * down)];
    const isInOnePixel = (x + 1) * across - 1e-9 <= left + 1 && (y + 1) * down - 1e-9 <= top + 1;
    if (isInOnePixel) return picture[top][left];
    const votes = new Map<string, number>();
    for (let row = Math.floor(y * down); row < (y + 1) * down - 1e-9; row++) {
      for (let column = Math.floor(x * across); column < (x + 1) * across - 1e-9; column++) {
        const letter = picture[row][column];
        const area = share(row, y * down, (y + 1) * down) * share(column, x * across, (x + 1) * across);
        votes.set(letter, (votes.get(letter) ?? 0) + area * weights.get(letter)!);
      }
    }
    let best = picture[top][left];
    votes.forEach((vote, letter) => {
      if (vote > votes.get(best)!) best = letter;
    });
    return best;
  };
  return range(0, width * height - 1).map((index) => letterAt(index % width, Math.floor(index / width)));
}

const MOST_SPRITES = 64;

/** One thing, drawn as text pictures in one or more sizes. It gives a sprite of any size, from the picture that fits best. */
export class Art {
  private readonly inks: Record<string, Ink>;
  private readonly pictures: Picture[];
  private readonly sprites = new Cache<number, Sprite>(MOST_SPRITES);

  constructor(inks: Record<string, Ink>, ...pictures: string[]) {
    this.inks = { ...COMMON_INKS, ...inks };
    this.pictures = pictures.map((text) => parsePicture(text, this.inks));
  }

  /** The same pictures with some inks changed. */
  recoloured(inks: Record<string, Ink>): Art {
    return new Art({ ...this.inks, ...inks }, ...this.pictures.map((picture) => picture.join(' ')));
  }

  /** Pixels come in runs of `grain`, which must divide the width. */
  sprite(width: number, height: number, colours: ColourMode, flips: Flips = {}, grain = 1): Sprite {
    const { mirrored = false, upsideDown = false } = flips;
    const variant = 12 * grain + 4 * MODES.indexOf(colours) + 2 * Number(mirrored) + Number(upsideDown);
    const key = (4096 * width + height) * 256 + variant;
    return this.sprites.get(key, () => this.render({ width, height }, colours, flips, grain));
  }

  private render({ width, height }: Size, colours: ColourMode, { mirrored, upsideDown }: Flips, grain: number): Sprite {
    let picture = this.pictures.reduce((best, each) => (misfit(each, height) < misfit(best, height) ? each : best));
    if (mirrored) picture = picture.map((row) => [...row].reverse().join(''));
    if (upsideDown) picture = picture.toReversed();
    const letters = resized(picture, width / grain, height);
    const pixels = new Int32Array(width * height);
    for (let at = 0; at < pixels.length; at++)
      pixels[at] = this.inks[letters[Math.floor(at / grain)]]?.[colours] ?? CLEAR;
    return { width, height, pixels };
  }
}
