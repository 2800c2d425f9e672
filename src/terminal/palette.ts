import type { ColourDepth } from '../video/adapters';
import { channels, distance, nearest, rgb, type Colour } from '../video/colour';

/** The 16 in the 256-colour table, away from the first 16 entries, which themes change. */
const RGBI_IN_256 = [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];
const RGBI_IN_ANSI = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
const CUBE_STEPS = [0, 95, 135, 175, 215, 255];

/** In place of a cell's background: the terminal's own, which lets an image show. */
export const DEFAULT_BACKGROUND: Colour = -2;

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
  const isDull = Math.max(...parts) - Math.min(...parts) < 36 || Math.max(...parts) < 64;
  const useGrey = isDull && distance(colour, rgb((8 + 10 * grey) * 0x010101)) < distance(colour, inCube);
  return useGrey ? 232 + grey : 16 + 36 * red + 6 * green + blue;
}

/** The SGR parameters that select one colour. */
export interface ColourCodes {
  id: number;
  asForeground: string;
  asBackground: string;
}

function codesFor(colour: Colour, depth: ColourDepth): Omit<ColourCodes, 'id'> {
  if (colour === DEFAULT_BACKGROUND) return { asForeground: '39', asBackground: '49' };
  if (depth === '16') {
    const index = RGBI_IN_ANSI[nearest(colour)];
    const code = index < 8 ? 30 + index : 90 + index - 8;
    return { asForeground: String(code), asBackground: String(code + 10) };
  }
  const selector = depth === '256' ? `5;${nearestIn256(colour)}` : `2;${channels(colour).join(';')}`;
  return { asForeground: `38;${selector}`, asBackground: `48;${selector}` };
}

/** The codes of each colour at one depth. Colours that come out alike share one object. */
export class Palette {
  private readonly byColour = new Map<Colour, ColourCodes>();
  private readonly byCode = new Map<string, ColourCodes>();

  constructor(private readonly depth: ColourDepth) {}

  codesOf(colour: Colour): ColourCodes | undefined {
    if (this.depth === 'none') return undefined;
    return this.byColour.get(colour) ?? this.add(colour);
  }

  private add(colour: Colour): ColourCodes {
    const fresh = codesFor(colour, this.depth);
    const codes = this.byCode.get(fresh.asForeground) ?? { id: this.byCode.size, ...fresh };
    this.byCode.set(codes.asForeground, codes);
    this.byColour.set(colour, codes);
    return codes;
  }
}
