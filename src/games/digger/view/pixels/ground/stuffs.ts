import type { Material } from '../../../../../landscape/materials';
import { rgb, shaded } from '../../../../../video/colour';
import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';
import type { Mood } from '../../moods';
import { climateOf } from '../sky/climates';
import type { Dye } from './palette';
import { PATTERNS, type Pattern } from './patterns';

/** What a cell shows. A wall lies behind an open cell. What is natural has ragged edges, and what is built straight ones. */
export interface Stuff {
  form: 'sky' | 'wall' | 'liquid' | 'natural' | 'built';
  pattern: Pattern;
  dye: Dye;
  accent?: Dye;
  /** For its edge, which is as bright far from the lamp as near it. */
  lip: Dye;
  /** What grows on it under the sky. */
  turf?: Dye;
  glitters?: boolean;
  /** It lies in heaps. */
  isLoose?: boolean;
}

export function isFirmStuff({ form }: Stuff): boolean {
  return form === 'natural' || form === 'built';
}

/** A dark, a middle and a light colour, as 0xRRGGBB. */
type Hues = [number, number, number];
type Recipe = [form: Stuff['form'], pattern: Pattern, hues: Hues, accent?: Hues];

// Only open space is near black, and it has the same hues everywhere. All that is firm is lighter, even unlit.
const BACK_WALL: Hues = [0x04040c, 0x0e1228, 0x1c284c];
const ROCK: Hues = [0x585468, 0x98949c, 0xe8e0d0];
const SAND: Recipe = ['natural', PATTERNS.ripples, [0x6c4c34, 0xc8a464, 0xfcecb0], ROCK];
const ASHES: Recipe = ['natural', PATTERNS.drifts, [0x585058, 0x908488, 0xd8ccc0]];
const LAVA: Recipe = ['liquid', PATTERNS.crusted, [0xa8140c, 0xf86808, 0xffe860], [0x48141c, 0xb02810, 0xff9828]];
const TEMPLE: Hues = [0x2c5c68, 0x58989c, 0xc0f0dc];
const BRASS: Hues = [0x884008, 0xf4b010, 0xfffcc0];

const RECIPES: Record<string, Recipe> = {
  Rock: ['natural', PATTERNS.rock, ROCK],
  Granite: ['natural', PATTERNS.granite, [0x40486c, 0x6c78a0, 0xc0ccec]],
  Rubble: ['natural', PATTERNS.gravel, [0x604c40, 0xa08c70, 0xf0dcb4]],
  Sand: SAND,
  FlySand: SAND,
  Ashes: ASHES,
  FlyAshes: ASHES,
  Snow: ['natural', PATTERNS.drifts, [0x506090, 0xc0d0ec, 0xffffff]],
  Coal: ['natural', PATTERNS.coal, [0x2c2c30, 0x44444c, 0xa8acc0]],
  Sulphur: ['natural', PATTERNS.shards, [0x848018, 0xecec40, 0xfcffd8], ROCK],
  Ice: ['natural', PATTERNS.ice, [0x285088, 0x70b4dc, 0xe8fcff]],
  Gold: ['natural', PATTERNS.nuggets, BRASS],
  Ore: ['natural', PATTERNS.veined, ROCK, [0x582418, 0xb85830, 0xffc090]],
  Crystal: ['natural', PATTERNS.crystal, [0x302878, 0x7878dc, 0xe8e8ff]],
  Obsidian: ['natural', PATTERNS.crystal, [0x3c2c60, 0x604494, 0xc8a8f8]],
  Brick: ['built', PATTERNS.bricks, [0x6c2c28, 0xb85440, 0xf8b890]],
  Vehicle: ['built', PATTERNS.slabs, [0x383028, 0x786446, 0xc0b088]],
  Temple: ['built', PATTERNS.temple, TEMPLE, BRASS],
  Gatepost: ['built', PATTERNS.slabs, BRASS],
  Water: ['liquid', PATTERNS.waves, [0x0c2868, 0x1c70b8, 0xc0f4ff]],
  Oil: ['liquid', PATTERNS.waves, [0x2c2048, 0x544078, 0x90d8c0]],
  Acid: ['liquid', PATTERNS.magma, [0x186818, 0x58d020, 0xe8ff90]],
  Lava: LAVA,
  DuroLava: LAVA,
  Room: ['wall', PATTERNS.planks, BACK_WALL],
  Shrine: ['wall', PATTERNS.slabs, BACK_WALL],
  Spring: ['wall', PATTERNS.slabs, [0x04100c, 0x082424, 0x144440]],
};
const GLITTERING = ['Gold', 'Crystal', 'Ice'];
const LOOSE = [PATTERNS.ripples, PATTERNS.drifts, PATTERNS.gravel];
const GOLD_GLOW = 0.88;

const [NIGHT, NOON] = [rgb(0x180c28), rgb(0xffe8b0)];
/** Darker earth is lightened to this sum of its red, twice its green and its blue. */
const EARTH_BRIGHTNESS = 450;
const DUSK = rgb(0x2c304c);
const STEPS = { sky: 2, wall: 7, liquid: 9, natural: 11, built: 10 };

const shimmer = (share: number): number => (share < 0.07 ? 0.74 : 0.56 + 0.08 * Math.cos(2 * Math.PI * share));
const seethe = (share: number): number => 0.56 + 0.42 * (0.5 + 0.5 * Math.cos(2 * Math.PI * share)) ** 2;

function huesAround(hex: number): Hues {
  return [shaded(hex, NIGHT, 0.46), hex, shaded(hex, NOON, 0.68)];
}

function lightened(hex: number): number {
  const channels = [hex >> 16, (hex >> 8) & 255, hex & 255];
  const gain = Math.max(1, EARTH_BRIGHTNESS / (channels[0] + 2 * channels[1] + channels[2]));
  return channels.reduce((sum, channel) => (sum << 8) | Math.min(255, Math.round(gain * channel)), 0);
}

/** Whether a material has a picture of its own, and not just its colour. */
function isPictured(name: string): boolean {
  return Object.hasOwn(RECIPES, name);
}

/** The stuffs of one map. Only its earth, its grass and its shadows differ from those of another. */
export class Stuffs {
  readonly sky: Stuff;
  readonly wall: Stuff;
  /** For ground that has not been seen. */
  readonly gloom: Ramp;
  private readonly named = new Map<string, Stuff>();
  private readonly strata: Stuff[] = [];

  constructor(private readonly mood: Mood) {
    this.sky = this.made(['sky', PATTERNS.cave, ROCK]);
    this.wall = this.made(['wall', PATTERNS.cave, BACK_WALL]);
    const unlit = shaded(lightened(mood.earth), DUSK, 0.7);
    this.gloom = rampThrough(5, shaded(unlit, NIGHT, 0.34), unlit, shaded(unlit, NOON, 0.12));
  }

  /** Earth differs by stratum, from 0 at the top. */
  of(material: Material, stratum: number): Stuff {
    return material.name === 'Earth' ? this.earth(stratum) : this.called(material.name, material);
  }

  called(name: string, material?: Material): Stuff {
    let stuff = this.named.get(name);
    if (stuff) return stuff;
    stuff = this.made(isPictured(name) ? RECIPES[name] : recipeFor(material!));
    stuff.glitters = GLITTERING.includes(name);
    stuff.isLoose = LOOSE.includes(stuff.pattern);
    if (name === 'Gold') stuff.dye.glow = GOLD_GLOW;
    if (stuff.form === 'liquid') stuff.dye.cycle = material?.hurts ? seethe : shimmer;
    if (material?.hurts) for (const dye of [stuff.dye, stuff.accent ?? stuff.dye]) dye.glow = 1;
    this.named.set(name, stuff);
    return stuff;
  }

  private earth(depth: number): Stuff {
    if (this.strata[depth]) return this.strata[depth];
    const { mood } = this;
    const earth = lightened(shaded(mood.earth, rgb(climateOf(mood).depths), 0.1 + 0.18 * depth));
    const soil = this.made(['natural', PATTERNS.soil, huesAround(earth), ROCK]);
    return (this.strata[depth] = { ...soil, turf: this.dyeOf(huesAround(mood.grass), 7) });
  }

  private made([form, pattern, hues, accent]: Recipe): Stuff {
    const dye = form === 'wall' ? { ramp: rampThrough(STEPS.wall, hues[0], ...hues) } : this.dyeOf(hues, STEPS[form]);
    return { form, pattern, dye, lip: { ramp: dye.ramp, glow: 1 }, accent: accent && this.dyeOf(accent, STEPS[form]) };
  }

  private dyeOf(hues: Hues, steps: number): Dye {
    return { ramp: rampThrough(steps, this.mood.shadow, ...hues) };
  }
}

/** For a scenario's own material. */
function recipeFor({ kind, colour, yieldsTo }: Material): Recipe {
  if (kind === 'liquid') return ['liquid', PATTERNS.waves, huesAround(colour)];
  const hard = yieldsTo ? PATTERNS.rock : PATTERNS.granite;
  return ['natural', yieldsTo === 'spade' ? PATTERNS.drifts : hard, huesAround(colour)];
}
