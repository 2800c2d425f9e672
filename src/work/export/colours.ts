import { materialNamed } from '../../landscape/materials';
import type { Picture } from '../../landscape/render/picture';
import type { Ground } from '../../landscape/scenario/ground';
import { rgb, type Colour } from '../../video/colour';
import { surfaceOf, withDetails } from '../../video/materials';

export type Palette = 'engine' | 'viewer';

export interface Colouring {
  zoom: number;
  /** Textures and "underground" are shown. */
  hasDetails?: boolean;
  /** By default the engine's. */
  palette?: Palette;
  ground: Ground;
}

/** Every weave repeats after this many pixels. */
const WEAVE = 12;

export function coloursByPainter(picture: Picture, { palette, ground }: Colouring): Colour[] {
  return picture.byPainter((paint) => {
    const { name, colour, isRecoloured } = materialNamed(paint?.material, ground.materials);
    return palette === 'viewer' ? surfaceOf(name, colour, isRecoloured).base.rgb : rgb(colour);
  });
}

/** By painter, and by the place in its weave. Each is worked out when it is first needed. */
function wovenColours(picture: Picture, plain: Colour[]): (painter: number, x: number, y: number) => Colour {
  const paints = picture.byPainter((paint) => paint);
  const known = new Map<number, Colour>();
  return (painter, x, y) => {
    const key = (painter * WEAVE + (y % WEAVE)) * WEAVE + (x % WEAVE);
    if (!known.has(key)) {
      const { material, texture, sub = false } = paints[painter] ?? {};
      known.set(key, material ? withDetails(plain[painter], { texture, isUnderground: sub }, x, y) : plain[painter]);
    }
    return known.get(key)!;
  };
}

/** The colour at each pixel of the enlarged map. */
export function zoomedColours(picture: Picture, colouring: Colouring): (x: number, y: number) => Colour {
  const { zoom, hasDetails } = colouring;
  const { painters, width } = picture;
  const plain = coloursByPainter(picture, colouring);
  const colourOf = hasDetails ? wovenColours(picture, plain) : (painter: number) => plain[painter];
  return (x, y) => colourOf(painters[Math.floor(y / zoom) * width + Math.floor(x / zoom)], x, y);
}
