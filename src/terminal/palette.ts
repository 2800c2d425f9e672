import type { ColourDepth } from '../video/adapters';
import { channels, distance, nearest, rgb, type Colour } from '../video/colour';

/** The 16 in the 256-colour table, away from the first 16 entries, which themes change. */
const RGBI_IN_256 = [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];
const RGBI_IN_ANSI = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
/** No cell can hold it, so it cannot be mistaken for text. */
const MARK = '\0';
const CUBE_STEPS = [0, 95, 135, 175, 215, 255];
/** blessed has nine bits for a colour, and the last value means the terminal's own. */
export const DEFAULT_SLOT = 0x1ff;

function nearestCubeStep(value: number): number {
  return value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40));
}

function nearestIn256(colour: Colour): number {
  if (colour < 16) return RGBI_IN_256[colour];
  const parts = channels(colour);
  const [red, green, blue] = parts.map(nearestCubeStep);
  const inCube = rgb((CUBE_STEPS[red] << 16) | (CUBE_STEPS[green] << 8) | CUBE_STEPS[blue]);
  const grey = Math.max(0, Math.min(23, Math.round(((parts[0] + parts[1] + parts[2]) / 3 - 8) / 10)));
  // A grey is often closer than the cube's dark corners, but earth must stay brown.
  const isDull = Math.max(...parts) - Math.min(...parts) < 36;
  const useGrey = isDull && distance(colour, rgb((8 + 10 * grey) * 0x010101)) < distance(colour, inCube);
  return useGrey ? 232 + grey : 16 + 36 * red + 6 * green + blue;
}

/** Gives each colour a number that blessed can hold. For 24-bit output those are slots. */
export class Palette {
  /** Set when the slots have run out. The painter then starts again with a new palette. */
  exhausted = false;
  private readonly slots = new Map<Colour, number>();
  private readonly codes: string[] = [];

  constructor(private readonly depth: ColourDepth) {
    for (let colour = 0; colour < 16; colour++) this.slotOf(colour);
  }

  slotOf(colour: Colour): number {
    const known = this.slots.get(colour);
    if (known !== undefined) return known;
    const slot = this.allocate(colour);
    this.slots.set(colour, slot);
    return slot;
  }

  /** blessed writes `38;5;` and then this. For a 24-bit colour, a mark says that the `5;` must go again. */
  codeOf(slot: number): number | string {
    return this.codes[slot - 16] ?? slot;
  }

  expand(output: string): string {
    return this.depth === '24-bit' ? output.replaceAll(`5;${MARK}`, '') : output;
  }

  private allocate(colour: Colour): number {
    if (this.depth === 'none') return DEFAULT_SLOT;
    if (this.depth === '16') return RGBI_IN_ANSI[nearest(colour)];
    if (this.depth === '256') return nearestIn256(colour);
    if (16 + this.codes.length < DEFAULT_SLOT) return 15 + this.codes.push(`${MARK}2;${channels(colour).join(';')}`);
    this.exhausted = true;
    return this.slotOf(nearest(colour));
  }
}
