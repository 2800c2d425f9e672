import { clamp } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { threshold } from '../../../../../video/pixels/ramp';
import { PHASES, SEE_THROUGH, SHADES, type Palette } from './palette';
import { ACCENT, PATTERNS, Texture, type Pattern } from './patterns';
import { ALL_CORNERS, shapesFor, type Shape } from './shapes';
import { isFirmStuff, type Stuff } from './stuffs';

/** A texel has the gloom above it: the level of light that clears it, and its shade. */
export const VEIL_SHIFT = 16;
export const GLOOM_SHIFT = 24;
/** Set in a texel of natural ground. */
export const NATURAL_BIT = 1 << 15;

/** In units: how far an edge strays from its cell, how far in it is rounded, and how far it shades the wall. */
const RAGGEDNESS = 3.4;
const BEVEL = 3.6;
const SHADOW_REACH = 6;
/** In units: how far two stuffs reach into each other. */
const MINGLING = 6.5;
const OUTLINE_SHADE = 7;
const SEAM_SHADE = 18;
const LIP_SHADE = 50;
/** In units, from the edge. A floor's lip is wider than this, and a ceiling's narrower. */
const LIP_REACH = 2.7;
/** The gloom gives way in a dither, over so many levels of light from the lowest on. */
const LOWEST_VEIL = 7;
const VEIL_LEVELS = 7;

/** One of a patch's four cells. */
interface Corner {
  stuff: Stuff;
  texture: Texture;
  texel: number;
  accent: number;
  lip: number;
  /** Of all the corners with its stuff. */
  mask: number;
}

/** Works out the texels between the middles of four cells. */
export class Carver {
  private readonly shapes: Shape[];
  /** With slopes for steps: for heaps, and for seams within the ground. */
  private readonly slopes: Shape[];
  private readonly textures = new Map<Pattern, Texture>();
  private readonly roughness: Texture;
  private corners: Corner[] = [];
  private outline: Shape;
  /** Whether the latest texel is of natural ground. */
  private isNatural = false;
  private firm = 0;
  private sky = 0;
  private walls = 0;
  private x = 0;
  private y = 0;

  constructor(
    private readonly palette: Palette,
    private readonly cell: number,
    private readonly scale: number,
    squareness: number,
  ) {
    this.shapes = shapesFor(cell, squareness);
    this.slopes = shapesFor(cell, 0);
    this.outline = this.shapes[0];
    this.roughness = this.textureOf(PATTERNS.roughness);
  }

  /** `left` and `top` are the patch's first pixel in the whole map. */
  carve(stuffs: Stuff[], left: number, top: number, texels: Int32Array): void {
    const { cell, palette } = this;
    const maskOf = (test: (stuff: Stuff) => boolean): number =>
      stuffs.reduce((mask, stuff, corner) => mask | (Number(test(stuff)) << corner), 0);
    const gloom = this.textureOf(PATTERNS.soil);
    this.firm = maskOf(isFirmStuff);
    this.sky = maskOf(({ form }) => form === 'sky');
    this.walls = maskOf(({ form }) => form === 'wall');
    if (this.sky === ALL_CORNERS) return void texels.fill(SEE_THROUGH);
    this.corners = stuffs.map((stuff) => ({
      stuff,
      texture: this.textureOf(stuff.pattern),
      texel: palette.texelOf(stuff.dye),
      accent: palette.texelOf(stuff.accent ?? stuff.dye),
      lip: palette.texelOf(stuff.lip),
      mask: maskOf((other) => other === stuff),
    }));
    const upper = this.firm & 3 || this.firm;
    const isHeap = (this.firm & 12) !== 0 && (upper & ~maskOf(({ isLoose }) => isLoose === true)) === 0;
    this.outline = (isHeap ? this.slopes : this.shapes)[this.firm];
    for (let row = 0, index = 0; row < cell; row++) {
      for (let column = 0; column < cell; column++, index++) {
        this.x = left + column;
        this.y = top + row;
        const texel = this.texelAt(index, Number(2 * column >= cell) + 2 * Number(2 * row >= cell));
        const murk = clamp((gloom.at(this.x, this.y) - 30) >> 2, 0, 4) << GLOOM_SHIFT;
        const veil = (LOWEST_VEIL + Math.floor(VEIL_LEVELS * threshold(this.x, this.y))) << VEIL_SHIFT;
        texels[index] = texel && texel | veil | murk | (this.isNatural ? NATURAL_BIT : 0);
      }
    }
  }

  private texelAt(index: number, own: number): number {
    const { firm, corners, x, y } = this;
    this.isNatural = corners[own].stuff.form !== 'built';
    if (!this.isNatural) return this.built(index, own);
    const rough = this.roughness.at(x, y) / SHADES - 0.5;
    const ground = firm ? this.uppermost(index, rough) : undefined;
    if (ground && firm === ALL_CORNERS) return this.shaded(ground, this.seamAt(index, ground, rough));
    const { depth, facing, upward } = this.outline;
    const inside =
      depth[index] / this.scale + (ground ? RAGGEDNESS * rough * (1 - 0.5 * Math.max(0, upward[index])) : 0);
    const turf = ground?.stuff.turf;
    if (turf && this.sky & 3 && upward[index] > 0.3) {
      const blade = scramble(Math.floor(x / Math.ceil(this.scale / 1.5))) % 8;
      const thickness = 2.6 + 3 * rough + (blade & 1);
      const isGrass = inside < thickness && inside > (blade < 5 ? 0 : 4 - blade);
      if (isGrass) return this.palette.texelOf(turf) + clamp(Math.round(50 - 5.5 * inside + 2 * (blade % 3)), 22, 56);
      if (inside > 0 && inside < thickness + 1.4) return this.shaded(ground, -15);
    }
    if (!ground || inside <= 0) return this.open(index, own, rough, firm ? -inside : Infinity);
    if (inside < 1) return ground.texel + OUTLINE_SHADE;
    if (inside < LIP_REACH + 0.5 * upward[index]) return this.lipOf(ground, index);
    return this.shaded(ground, Math.max(0, 1 - (inside - LIP_REACH) / BEVEL) * (5 + 9 * facing[index]));
  }

  private lipOf({ lip }: Corner, index: number): number {
    return lip + Math.round(LIP_SHADE + 7 * this.outline.facing[index]);
  }

  /** Where two natural stuffs meet, the stones of the one stick out into the other. */
  private uppermost(index: number, rough: number): Corner | undefined {
    const { corners, x, y } = this;
    let best: Corner | undefined;
    let highest = -Infinity;
    for (const corner of corners) {
      if (corner.stuff.form !== 'natural' || corner.stuff === best?.stuff) continue;
      if (corner.mask === this.firm) return corner;
      const height = this.heightOf(index, corner, rough) + 0.06 * (corner.texture.at(x, y) % SHADES);
      if (height <= highest) continue;
      best = corner;
      highest = height;
    }
    return best;
  }

  private heightOf(index: number, { mask, texel }: Corner, rough: number): number {
    const isAbove = this.corners.every((other) => other.texel <= texel);
    return this.slopes[mask].depth[index] / this.scale + (isAbove ? MINGLING : -MINGLING) * rough;
  }

  /** A body of another stuff bulges a little out of the earth. */
  private seamAt(index: number, ground: Corner, rough: number): number {
    if (ground.mask === ALL_CORNERS) return 0;
    const nearness = clamp(1 - this.heightOf(index, ground, rough) / 2.2, 0, 1);
    return nearness * (ground.stuff.turf ? -13 : 10 * this.slopes[ground.mask].facing[index] - 5);
  }

  private built(index: number, own: number): number {
    const { corners, scale } = this;
    const corner = corners[own];
    const { depth, facing } = this.shapes[corner.mask];
    const inside = this.firm === ALL_CORNERS ? Infinity : this.outline.depth[index] / scale;
    if (inside < 0.8) return corner.texel + OUTLINE_SHADE;
    if (inside < 2) return this.lipOf(corner, index);
    if (depth[index] < scale) return corner.texel + SEAM_SHADE;
    return this.shaded(corner, depth[index] < 2 * scale ? 9 * facing[index] : 0);
  }

  /** `gap` is the way to firm ground. A corner that is cut off that shows what lies beside it. */
  private open(index: number, own: number, rough: number, gap: number): number {
    const { corners, firm, sky, walls, scale, x, y } = this;
    this.isNatural = false;
    let nearest = own;
    for (let step = 1; step < 4 && firm & (1 << nearest); step++) nearest = own ^ step;
    let corner = corners[nearest];
    if (corner.stuff.form === 'liquid') {
      const air = sky | walls;
      const depth = air ? this.slopes[ALL_CORNERS ^ air].depth[index] / scale + 1 : Infinity;
      const isNearBed = gap < SHADOW_REACH * threshold(x, y) + 2 && this.outline.upward[index] > 0.2;
      const tone = depth < 1.2 ? 3 : Number(!isNearBed);
      if (depth > 0) return corner.texel + PHASES * tone + corner.texture.at(x, y);
      corner = corners[lowestOf(air)];
    }
    let rim = 0;
    if (sky && walls) {
      const depth = this.shapes[ALL_CORNERS ^ sky].depth[index] / scale + RAGGEDNESS * rough - 1;
      corner = corners[lowestOf(depth > 0 ? walls : sky)];
      rim = depth < 1.5 ? 14 : 0;
    }
    if (corner.stuff.form === 'sky') return SEE_THROUGH;
    const shadow = Math.max(0, 1 - gap / SHADOW_REACH) * (12 - 6 * this.outline.facing[index]);
    return this.shaded(corner, rim - shadow);
  }

  private shaded({ texture, texel, accent }: Corner, change: number): number {
    const shade = texture.at(this.x, this.y);
    return (shade >= ACCENT ? accent : texel) + clamp(Math.round((shade % SHADES) + change), 0, SHADES - 1);
  }

  private textureOf(pattern: Pattern): Texture {
    if (!this.textures.has(pattern)) this.textures.set(pattern, new Texture(pattern, this.scale));
    return this.textures.get(pattern)!;
  }
}

/** The last corner in a mask. */
function lowestOf(mask: number): number {
  return 31 - Math.clz32(mask);
}
