import type { Material } from '../../../../../landscape/materials';
import { rgb, shaded } from '../../../../../video/colour';
import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';
import type { Mood } from '../../moods';
import type { Dye } from './palette';
import { PATTERNS, type Pattern } from './patterns';
import { BACK_WALL, earthAt, gloomOf, harmonised, litRamp, tonesOf, type Hues, type Tones } from './tones';

/** What a cell shows. A wall lies behind an open cell. What is natural has ragged edges, and what is built straight ones. */
export interface Stuff {
  form: 'sky' | 'wall' | 'liquid' | 'natural' | 'built';
  pattern: Pattern;
  dye: Dye;
  accent?: Dye;
  /** For its edge, which stays bright far from the lamp. */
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

/** Without hues, it has those of the climate's stone, or of the back wall. */
type Recipe = [form: Stuff['form'], pattern: Pattern, hues?: Hues, accent?: Hues];

const SAND: Recipe = ['natural', PATTERNS.ripples, [0x886060, 0xc09c64, 0xecd494]];
const ASHES: Recipe = ['natural', PATTERNS.drifts];
const LAVA: Recipe = ['liquid', PATTERNS.waves, [0x680818, 0xf85808, 0xfff888]];
const BRICK: Recipe = ['built', PATTERNS.bricks, [0x581c2c, 0x8c3038, 0xc86450]];
const COAL: Hues = [0x2c2838, 0x4c4860, 0xa0a0b8];
const BRASS: Hues = [0x884008, 0xf4b010, 0xfffcc0];

const RECIPES: Record<string, Recipe> = {
  Rock: ['natural', PATTERNS.rock],
  Granite: ['natural', PATTERNS.granite, [0x1c2860, 0x284c90, 0x5884c8]],
  Rubble: ['natural', PATTERNS.gravel],
  Sand: SAND,
  FlySand: SAND,
  SandDry: SAND,
  Ashes: ASHES,
  FlyAshes: ASHES,
  Snow: ['natural', PATTERNS.drifts, [0x506090, 0xc0d0ec, 0xffffff]],
  Coal: ['natural', PATTERNS.coal, COAL],
  Sulphur: ['natural', PATTERNS.crusted, undefined, [0x587028, 0x98b828, 0xe0f058]],
  Ice: ['natural', PATTERNS.ice, [0x285098, 0x48a0e0, 0xb0ecff]],
  Gold: ['natural', PATTERNS.nuggets, BRASS],
  Ore: ['natural', PATTERNS.veined, undefined, [0x782418, 0xc84c28, 0xff9860]],
  Crystal: ['natural', PATTERNS.crystal, [0x302878, 0x7878dc, 0xe8e8ff]],
  Ruby: ['natural', PATTERNS.crystal, [0x580c30, 0xc01c50, 0xffa0b8]],
  Amethyst: ['natural', PATTERNS.crystal, [0x401868, 0x9850d0, 0xf0c8ff]],
  Obsidian: ['natural', PATTERNS.crystal, [0x34205c, 0x503490, 0x9870e0]],
  Brick: BRICK,
  BrickSoft: BRICK,
  Vehicle: ['built', PATTERNS.slabs],
  Temple: ['built', PATTERNS.temple, [0x184858, 0x287480, 0x68b8a8], BRASS],
  Gatepost: ['built', PATTERNS.slabs, BRASS],
  Water: ['liquid', PATTERNS.waves, [0x0c2468, 0x1878d0, 0xc0f4ff]],
  Oil: ['liquid', PATTERNS.waves, [0x140c28, 0x50387c, 0x98e0c8]],
  Acid: ['liquid', PATTERNS.waves, [0x0c4818, 0x48c020, 0xe8ff90]],
  Lava: LAVA,
  DuroLava: LAVA,
  Room: ['wall', PATTERNS.planks],
  Shrine: ['wall', PATTERNS.slabs],
  Spring: ['wall', PATTERNS.slabs, [0x04100c, 0x082424, 0x144440]],
};
const GLITTERING = ['Gold', 'Crystal', 'Ice'];
const PALE = [...GLITTERING, 'Gatepost', 'Snow', 'Temple'];
const LOOSE = [PATTERNS.ripples, PATTERNS.drifts, PATTERNS.gravel];
/** The least light on gold, on the edge of the ground, and in a liquid that does not glow. */
const GOLD_GLOW = 0.88;
const LIP_GLOW = 0.76;
const LIQUID_GLOW = 0.85;
/** Of 255, for the brightest part of the colour of a scenario's own material. */
const LEAST_BRIGHTNESS = 96;

const [NIGHT, NOON] = [rgb(0x180c28), rgb(0xffe8b0)];
const STEPS = { sky: 2, wall: 7, liquid: 9, natural: 13, built: 11 };

const shimmer = (share: number): number => (share < 0.07 ? 0.46 : 0.34 + 0.04 * Math.cos(2 * Math.PI * share));
const seethe = (share: number): number => 0.25 + 0.26 * (0.5 + 0.5 * Math.cos(2 * Math.PI * share)) ** 3;

function huesAround(hex: number): Hues {
  return [shaded(hex, NIGHT, 0.46), hex, shaded(hex, NOON, 0.68)];
}

/** Whether a material has a picture of its own. A scenario's may share no more than the name with one that has. */
function isPictured({ name, kind }: Material): boolean {
  if (!Object.hasOwn(RECIPES, name)) return false;
  const [form] = RECIPES[name];
  return form !== 'wall' && (form === 'liquid') === (kind === 'liquid');
}

/** The stuffs of one map. All but gold, coal and liquids take on the colours of its climate. */
export class Stuffs {
  readonly sky: Stuff;
  readonly wall: Stuff;
  /** For ground that has not been seen. */
  readonly gloom: Ramp;
  private readonly tones: Tones;
  private readonly named = new Map<string, Stuff>();
  private readonly strata: Stuff[] = [];

  constructor(private readonly mood: Mood) {
    this.tones = tonesOf(mood);
    this.sky = this.made(['sky', PATTERNS.cave]);
    this.wall = this.made(['wall', PATTERNS.cave]);
    this.gloom = gloomOf(this.tones);
  }

  /** Earth differs by stratum, from 0 at the top. */
  of(material: Material, stratum: number): Stuff {
    const { name, kind, hurts, isRecoloured } = material;
    if (name === 'Earth' && kind !== 'liquid' && !isRecoloured) return this.earth(stratum);
    return this.named.get(name) ?? this.added(name, recipeFor(material), hurts);
  }

  /** By the name of its recipe, for what is no material of the map. */
  called(name: string): Stuff {
    return this.named.get(name) ?? this.added(name, RECIPES[name]);
  }

  private added(name: string, recipe: Recipe, hurts = false): Stuff {
    const stuff = this.made(recipe);
    stuff.glitters = GLITTERING.includes(name);
    stuff.isLoose = LOOSE.includes(stuff.pattern);
    stuff.dye.isPale = PALE.includes(name);
    if (name === 'Gold') stuff.dye.glow = GOLD_GLOW;
    if (stuff.form === 'liquid') {
      stuff.dye.cycle = hurts ? seethe : shimmer;
      stuff.dye.glow = hurts ? 1 : LIQUID_GLOW;
    }
    this.named.set(name, stuff);
    return stuff;
  }

  private earth(depth: number): Stuff {
    if (this.strata[depth]) return this.strata[depth];
    const soil = stuffOf('natural', PATTERNS.soil, litRamp(STEPS.natural, earthAt(this.tones, depth)));
    const turf = { ramp: rampThrough(7, this.mood.shadow, ...huesAround(this.mood.grass)) };
    return (this.strata[depth] = { ...soil, turf });
  }

  private made([form, pattern, hues, accent]: Recipe): Stuff {
    return {
      ...stuffOf(form, pattern, this.rampOf(form, hues)),
      accent: accent && { ramp: this.rampOf(form, accent) },
    };
  }

  private rampOf(form: Stuff['form'], hues?: Hues): Ramp {
    if (!hues) return form === 'wall' ? BACK_WALL : litRamp(STEPS.natural, this.tones.stone);
    if (hues === BRASS || hues === COAL) return rampThrough(STEPS.built, this.mood.shadow, ...hues);
    if (form === 'wall' || form === 'liquid') return rampThrough(STEPS[form], ...hues);
    return litRamp(STEPS.built, harmonised(hues, this.tones));
  }
}

function stuffOf(form: Stuff['form'], pattern: Pattern, ramp: Ramp): Stuff {
  return { form, pattern, dye: { ramp }, lip: { ramp, glow: LIP_GLOW } };
}

function ownHues(colour: number): Hues {
  const brightest = Math.max(colour >> 16, (colour >> 8) & 255, colour & 255);
  // Only open space may be near black.
  return huesAround(colour + 0x010101 * Math.max(0, LEAST_BRIGHTNESS - brightest));
}

function recipeFor(material: Material): Recipe {
  const { name, kind, colour, yieldsTo, isRecoloured } = material;
  if (isPictured(material)) {
    const [form, pattern, hues, accent] = RECIPES[name];
    return [form, pattern, isRecoloured ? ownHues(colour) : hues, accent];
  }
  if (kind === 'liquid') return ['liquid', PATTERNS.waves, ownHues(colour)];
  if (name === 'Earth') return ['natural', PATTERNS.soil, ownHues(colour)];
  const hard = yieldsTo ? PATTERNS.rock : PATTERNS.granite;
  return ['natural', yieldsTo === 'spade' ? PATTERNS.drifts : hard, ownHues(colour)];
}
