import { clamp } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { PHASES, SEE_THROUGH, SHADES, type Palette } from './palette';
import { ACCENT, PATTERNS, Texture, type Pattern } from './patterns';
import { ALL_CORNERS, shapesFor, type Shape } from './shapes';
import { isFirmStuff, type Stuff } from './stuffs';

/** A texel has the gloom above it: the level of light that clears it, and its shade. */
export const VEIL_SHIFT = 16;
export const GLOOM_SHIFT = 24;

/** In units: how far an edge strays from its cell, how far in it is rounded, and how far it shades the wall. */
const RAGGEDNESS = 3.4;
const BEVEL = 3.6;
const SHADOW_REACH = 4.6;
const MIDDLE_SHADE = 0.62 * SHADES;

/** One of a patch's four cells. */
interface Corner {
  stuff: Stuff;
  texture: Texture;
  texel: number;
  accent: number;
  /** Of all the corners with its stuff. */
  shape: Shape;
}

/** Works out the texels between the middles of four cells. */
export class Carver {
  private readonly shapes: Shape[];
  private readonly textures = new Map<Pattern, Texture>();
  private readonly roughness: Texture;
  private corners: Corner[] = [];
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
    this.roughness = this.textureOf(PATTERNS.roughness);
  }

  /** `left` and `top` are the patch's first pixel in the whole map. */
  carve(stuffs: Stuff[], left: number, top: number, texels: Int32Array): void {
    const { cell, palette } = this;
    const maskOf = (test: (stuff: Stuff) => boolean): number =>
      stuffs.reduce((mask, stuff, corner) => mask | (Number(test(stuff)) << corner), 0);
    const gloom = this.textureOf(PATTERNS.murk);
    this.firm = maskOf(isFirmStuff);
    this.sky = maskOf(({ form }) => form === 'sky');
    this.walls = maskOf(({ form }) => form === 'wall');
    if (this.sky === ALL_CORNERS) return void texels.fill(SEE_THROUGH);
    this.corners = stuffs.map((stuff) => ({
      stuff,
      texture: this.textureOf(stuff.pattern),
      texel: palette.texelOf(stuff.dye),
      accent: palette.texelOf(stuff.accent ?? stuff.dye),
      shape: this.shapes[maskOf((other) => other === stuff)],
    }));
    for (let row = 0, index = 0; row < cell; row++) {
      for (let column = 0; column < cell; column++, index++) {
        this.x = left + column;
        this.y = top + row;
        const texel = this.texelAt(index, Number(2 * column >= cell) + 2 * Number(2 * row >= cell));
        const stone = gloom.at(this.x & ~1, this.y);
        const veil = (3 + (stone >> 3)) << VEIL_SHIFT;
        texels[index] = texel && texel | veil | (clamp((stone - 20) >> 3, 0, 4) << GLOOM_SHIFT);
      }
    }
  }

  private texelAt(index: number, own: number): number {
    const { firm, corners, x, y } = this;
    if (corners[own].stuff.form === 'built') return this.built(index, corners[own]);
    const rough = this.roughness.at(x, y) / SHADES - 0.5;
    const ground = firm ? this.uppermost(index, rough) : undefined;
    if (ground && firm === ALL_CORNERS) return this.shaded(ground, this.seamAt(index, ground, rough));
    const { depth, facing, upward } = this.shapes[firm];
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
    const tilt = Math.max(0, 1 - inside / BEVEL);
    const isOutline = inside < 0.9 && facing[index] < 0.25;
    return this.shaded(ground, isOutline ? -20 : 19 * tilt * facing[index]);
  }

  /** Where two natural stuffs meet, the stones of the one stick out into the other. */
  private uppermost(index: number, rough: number): Corner | undefined {
    const { corners, x, y } = this;
    let best: Corner | undefined;
    let highest = -Infinity;
    for (const corner of corners) {
      if (corner.stuff.form !== 'natural' || corner.stuff === best?.stuff) continue;
      if (corner.shape === this.shapes[this.firm]) return corner;
      const height = this.heightOf(index, corner, rough) + 0.06 * (corner.texture.at(x, y) % SHADES);
      if (height <= highest) continue;
      best = corner;
      highest = height;
    }
    return best;
  }

  private heightOf(index: number, { shape, texel }: Corner, rough: number): number {
    const isAbove = this.corners.every((other) => other.texel <= texel);
    return shape.depth[index] / this.scale + (isAbove ? 1.3 : -1.3) * RAGGEDNESS * rough;
  }

  /** A body of another stuff bulges a little out of the earth. */
  private seamAt(index: number, ground: Corner, rough: number): number {
    if (ground.shape === this.shapes[ALL_CORNERS]) return 0;
    const nearness = clamp(1 - this.heightOf(index, ground, rough) / 2.2, 0, 1);
    return nearness * (ground.stuff.turf ? -13 : 11 * ground.shape.facing[index] - 5);
  }

  private built(index: number, corner: Corner): number {
    const { depth, facing } = corner.shape;
    return this.shaded(corner, depth[index] < this.scale ? 9 * facing[index] - 5 : 0);
  }

  /** `gap` is the way to firm ground. A corner that is cut off that shows what lies beside it. */
  private open(index: number, own: number, rough: number, gap: number): number {
    const { corners, firm, sky, walls, scale, x, y } = this;
    let nearest = own;
    for (let step = 1; step < 4 && firm & (1 << nearest); step++) nearest = own ^ step;
    let corner = corners[nearest];
    if (corner.stuff.form === 'liquid') {
      const air = sky | walls;
      const depth = air ? this.shapes[ALL_CORNERS ^ air].depth[index] / scale : Infinity;
      const tone = depth < 1.2 ? 3 : 1 + Number(depth < 3.5) - Number(gap < 2);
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
    const shadow = Math.max(0, 1 - gap / SHADOW_REACH) * (22 - 9 * this.shapes[firm].facing[index]);
    return this.shaded(corner, rim - shadow);
  }

  private shaded({ texture, texel, accent }: Corner, change: number): number {
    const shade = texture.at(this.x, this.y);
    // An outline is even, whatever lies under it.
    const own = change <= -20 ? Math.min(MIDDLE_SHADE, shade % SHADES) : shade % SHADES;
    return (shade >= ACCENT ? accent : texel) + clamp(Math.round(own + change), 0, SHADES - 1);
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
