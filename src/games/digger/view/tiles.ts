import type { Size } from '../../../core/geometry';
import { scramble } from '../../../core/random';
import type { Material } from '../../../landscape/materials';
import type { ColourMode } from '../../../video/look';
import { Canvas } from '../../../video/canvas';
import { BLACK, mixed, type Colour } from '../../../video/colour';
import { surfaceOf, type Surface } from '../../../video/materials';
import type { Sprite } from '../../../video/sprite';
import { SCENERY } from './art';

/** How much light is left at each step into the dark. */
const BRIGHTNESS = [1, 0.8, 0.52];
export const VARIANTS = 4;

/** What a cell shows: the number of a material or, for an empty one, what lies behind it, once it has been seen. */
export const UNSEEN = 256,
  TUNNEL = 257,
  CLOUD = 258,
  SKY_TOP = 259;

/** All that decides how a cell looks. */
export interface TileLook {
  shows: number;
  /** What each corner shows, in reading order. One that differs is cut off, which turns steps into slopes. */
  corners: number[];
  /** What lies on it, if that is open: it gets grass under the sky, and a light edge elsewhere. */
  above: 'sky' | 'tunnel' | undefined;
  darkness: number;
  variant: number;
}

/** Paints and keeps the square pictures that a terrain is made of. */
export class Tiles {
  private readonly surfaces: Surface[];
  private readonly painted = new Map<string, Sprite>();

  constructor(
    private readonly materials: Material[],
    private readonly size: number,
    private readonly resolution: Size,
    private readonly colours: ColourMode,
  ) {
    this.surfaces = materials.map(({ name, colour, isRecoloured }) => surfaceOf(name, colour, isRecoloured));
  }

  tile(look: TileLook): Sprite {
    const key = `${look.shows} ${look.corners} ${look.above} ${look.darkness} ${look.variant}`;
    if (!this.painted.has(key)) this.painted.set(key, this.paint(look));
    return this.painted.get(key)!;
  }

  /** The main colour of what a cell shows. */
  colourOf(shows: number): Colour {
    if (shows >= SKY_TOP) return SCENERY.sky[shows - SKY_TOP][this.colours];
    if (shows >= TUNNEL) return (shows === CLOUD ? SCENERY.cloud : SCENERY.tunnel)[this.colours];
    if (shows === UNSEEN) return SCENERY.dark[this.colours];
    return this.surfaces[shows].base[this.colours];
  }

  private paint(look: TileLook): Sprite {
    const { size } = this;
    const canvas = new Canvas({ width: size, height: size }, this.resolution);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const corner = Number(x >= size / 2) + 2 * Number(y >= size / 2);
        const isCut = Math.min(x, size - 1 - x) + Math.min(y, size - 1 - y) < size >> 1;
        const shows = isCut ? look.corners[corner] : look.shows;
        const colour = shows === look.shows ? this.dot(look, x, y) : this.colourOf(shows);
        canvas.rect(x, y, 1, 1, this.dimmed(colour, shows, look.darkness));
      }
    }
    return canvas.bitmap;
  }

  private dot({ shows, above, variant }: TileLook, x: number, y: number): Colour {
    const { size, colours } = this;
    if (shows >= TUNNEL) return this.colourOf(shows);
    if (shows === UNSEEN) return (x + y === 0 && variant === 0 ? SCENERY.gloom : SCENERY.dark)[colours];
    const { base, dark, light, grain } = this.surfaces[shows];
    const isGrassy = above === 'sky' && this.materials[shows].name === 'Earth';
    if (isGrassy && y < 1 + Number(size > 3 && (x + variant) % 3 > 0)) return SCENERY.grass[colours];
    if (above && y === 0) return light[colours];
    const roll = scramble(x + size * y, variant) % (size * size);
    if (grain === 'specks' && roll < 1 + (size >> 2)) return (roll ? light : dark)[colours];
    if (grain === 'glints' && roll < size) return (roll % 2 ? dark : light)[colours];
    if (grain === 'waves' && variant === 0 && y === size >> 1) return light[colours];
    const isCrack = variant % 2 ? y === size - 1 : y === size - 1 - (x >> 1) && x < size - 1;
    return (grain === 'cracks' && isCrack ? dark : base)[colours];
  }

  /** Gold and what burns shine by themselves. */
  private dimmed(colour: Colour, shows: number, darkness: number): Colour {
    const material = this.materials[shows] as Material | undefined;
    const shines = shows > TUNNEL || shows === UNSEEN || material?.hurts || material?.name === 'Gold';
    return this.colours !== 'rgb' || shines || !darkness ? colour : mixed(BLACK, colour, BRIGHTNESS[darkness]);
  }
}
