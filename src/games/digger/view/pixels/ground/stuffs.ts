import type { Material } from '../../../../../landscape/materials';
import { hexOf, mixed, rgb, shaded } from '../../../../../video/colour';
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

const ROCK: Hues = [0x383848, 0x7c7880, 0xd0c8b8];
const SAND: Recipe = ['natural', PATTERNS.ripples, [0x6c4c34, 0xc8a464, 0xfcecb0], ROCK];
const ASHES: Recipe = ['natural', PATTERNS.drifts, [0x302830, 0x625858, 0xa09488]];
const LAVA: Recipe = ['liquid', PATTERNS.crusted, [0xa8140c, 0xf86808, 0xffe860], [0x48141c, 0xb02810, 0xff9828]];
const TEMPLE: Hues = [0x1c3c48, 0x488088, 0xa8d8c8];
const BRASS: Hues = [0x884008, 0xf4b010, 0xfffcc0];

const RECIPES: Record<string, Recipe> = {
  Rock: ['natural', PATTERNS.rock, ROCK],
  Granite: ['natural', PATTERNS.granite, [0x20243c, 0x485070, 0x98a4c0]],
  Rubble: ['natural', PATTERNS.gravel, [0x403430, 0x887460, 0xd0bc98]],
  Sand: SAND,
  FlySand: SAND,
  Ashes: ASHES,
  FlyAshes: ASHES,
  Snow: ['natural', PATTERNS.drifts, [0x506090, 0xc0d0ec, 0xffffff]],
  Coal: ['natural', PATTERNS.coal, [0x101018, 0x282834, 0x8088a0]],
  Sulphur: ['natural', PATTERNS.shards, [0x645c14, 0xdcd830, 0xfcffc8], ROCK],
  Ice: ['natural', PATTERNS.ice, [0x285088, 0x70b4dc, 0xe8fcff]],
  Gold: ['natural', PATTERNS.nuggets, BRASS],
  Ore: ['natural', PATTERNS.veined, ROCK, [0x582418, 0xb85830, 0xffc090]],
  Crystal: ['natural', PATTERNS.crystal, [0x302878, 0x7878dc, 0xe8e8ff]],
  Obsidian: ['natural', PATTERNS.crystal, [0x140c24, 0x342050, 0x9070c8]],
  Brick: ['built', PATTERNS.bricks, [0x48201c, 0x9c4c34, 0xe0a078]],
  Vehicle: ['built', PATTERNS.slabs, [0x383028, 0x786446, 0xc0b088]],
  Temple: ['built', PATTERNS.temple, TEMPLE, BRASS],
  Gatepost: ['built', PATTERNS.slabs, BRASS],
  Water: ['liquid', PATTERNS.waves, [0x0c2868, 0x1c70b8, 0xc0f4ff]],
  Oil: ['liquid', PATTERNS.waves, [0x140c1c, 0x30203c, 0x78689c]],
  Acid: ['liquid', PATTERNS.magma, [0x186818, 0x58d020, 0xe8ff90]],
  Lava: LAVA,
  DuroLava: LAVA,
  Room: ['wall', PATTERNS.planks, [0x140c14, 0x24181c, 0x483024]],
  Shrine: ['wall', PATTERNS.slabs, [0x101828, 0x202c48, 0x385070]],
  Spring: ['wall', PATTERNS.slabs, [0x0c2430, 0x18484c, 0x388070]],
};
const GLITTERING = ['Gold', 'Crystal', 'Ice'];
const LOOSE = [PATTERNS.ripples, PATTERNS.drifts, PATTERNS.gravel];
const GOLD_GLOW = 0.88;

const [NIGHT, NOON] = [rgb(0x180c28), rgb(0xffe8b0)];
const STEPS = { sky: 2, wall: 8, liquid: 9, natural: 11, built: 10 };

const shimmer = (share: number): number => (share < 0.07 ? 0.74 : 0.56 + 0.08 * Math.cos(2 * Math.PI * share));
const seethe = (share: number): number => 0.56 + 0.42 * (0.5 + 0.5 * Math.cos(2 * Math.PI * share)) ** 2;

function huesAround(hex: number): Hues {
  return [shaded(hex, NIGHT, 0.58), hex, shaded(hex, NOON, 0.55)];
}

/** Whether a material has a picture of its own, and not just its colour. */
function isPictured(name: string): boolean {
  return Object.hasOwn(RECIPES, name);
}

/** The stuffs of one map. Only its earth, its grass and its shadows differ from those of another. */
export class Stuffs {
  readonly sky: Stuff;
  /** For ground that has not been seen. */
  readonly gloom: Ramp;
  private readonly named = new Map<string, Stuff>();
  private readonly strata: { earth: Stuff; wall: Stuff }[] = [];

  constructor(private readonly mood: Mood) {
    this.sky = this.made(['sky', PATTERNS.cave, ROCK]);
    this.gloom = rampThrough(5, mood.shadow, hexOf(mixed(rgb(mood.shadow), rgb(0x505888), 0.55)));
  }

  /** Earth differs by stratum, from 0 at the top. */
  of(material: Material, stratum: number): Stuff {
    return material.name === 'Earth' ? this.stratum(stratum).earth : this.called(material.name, material);
  }

  wall(stratum: number): Stuff {
    return this.stratum(stratum).wall;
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

  private stratum(depth: number): { earth: Stuff; wall: Stuff } {
    if (this.strata[depth]) return this.strata[depth];
    const { mood } = this;
    const earth = shaded(mood.earth, rgb(climateOf(mood).depths), 0.1 + 0.24 * depth);
    const soil = this.made(['natural', PATTERNS.soil, huesAround(earth), ROCK]);
    const back = shaded(earth, NIGHT, 0.84);
    const wall = this.made(['wall', PATTERNS.cave, [shaded(back, NIGHT, 0.9), back, shaded(earth, NIGHT, 0.58)]]);
    return (this.strata[depth] = { earth: { ...soil, turf: this.dyeOf(huesAround(mood.grass), 7) }, wall });
  }

  private made([form, pattern, hues, accent]: Recipe): Stuff {
    return { form, pattern, dye: this.dyeOf(hues, STEPS[form]), accent: accent && this.dyeOf(accent, STEPS[form]) };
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
