import type { Point, Rect } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import type { Direction } from '../../../../engine/controls';
import type { GameState } from '../../../../engine/game';
import type { Sound } from '../../../../engine/sounds';
import type { Terrain } from '../terrain';
import type { Charm } from './charms';
import type { Abilities, Kit } from './kit';
import type { Stage } from './stages';

/** It is in its tile at once, and a view shows it on its way from `came` while `busy` runs down from `pace`. */
export interface Mover extends Point {
  came: Point;
  pace: number;
  busy: number;
}

/** Each takes one place in the bag, and is sold at the hut. */
export type Loot = 'nugget' | 'ore' | 'obsidian' | 'gem' | 'crystal' | 'fossil' | 'chest';

/** Something to pick up. It may lie in any tile, and falls where that and the one below are open. */
export interface Find extends Point {
  /** Coins need no place in the bag. */
  kind: Loot | 'coins' | 'air' | 'herb' | 'flint' | 'shard' | 'charm' | 'key' | 'relic';
  /** It shows once he is beside it, or a good light has shone on it. */
  isHidden?: boolean;
}

export type Harm = 'crushed' | 'blasted' | 'burnt' | 'choked' | 'beetle' | 'bat' | 'salamander' | 'worm';

export interface Miner extends Mover {
  aim: Direction;
  facing: number;
  /** What he is busy with. In 'chipping' he stays where he is. */
  doing: 'walking' | 'digging' | 'chipping' | 'pushing' | 'falling';
  /** A hard tile that he has begun on, with the strokes that it has had and that it takes. */
  chip?: Point & { strokes: number; needed: number };
  /** Ticks until he can strike again, and for which nothing can hurt him. */
  swing: number;
  spared: number;
  hearts: number;
  air: number;
  /** Ticks that he has been in something that burns, or without air, since it last cost a heart. */
  exposure: number;
  harm?: Harm;
  /** Ticks for which coal still feeds his lamp. */
  flare: number;
  flints: number;
  bag: Loot[];
  coins: number;
  keys: number;
  charms: Charm[];
  hasRelic: boolean;
}

/** A boulder or a geode that is not at rest. Its tile stays in the terrain, and moves with it. */
export interface Stone extends Mover {
  /** It has not moved yet, and will when `busy` has run down. */
  isWobbling: boolean;
  /** -1 or 1 after a push. It then rolls on until something stops it. */
  roll: number;
  /** Tiles that it has dropped without a break. */
  fallen: number;
}

export interface Creature extends Mover {
  kind: 'beetle' | 'bat' | 'thief' | 'salamander';
  /** In 'warning' it attacks when `busy` has run down. A thief that hunts is under the earth, and cannot be struck. */
  mood: 'idle' | 'hunting' | 'warning' | 'fleeing' | 'stunned';
  facing: number;
  /** Steps for which it still flees. */
  flight: number;
  stolen?: Loot;
}

export interface Worm extends Mover {
  /** The tiles behind its head, the nearest first. */
  body: Point[];
  /** In 'warning' it bites when `busy` has run down, or charges if it is the queen. Only she is ever dazed. */
  mood: 'hunting' | 'warning' | 'stunned' | 'charging' | 'dazed';
  /** The hits that the queen still takes. Other worms cannot be killed. */
  health?: number;
  /** While the queen warns and charges: each step, and how many are left. */
  charge?: { way: Point; steps: number };
}

/** A salamander's ball of fire. */
export interface Shot extends Mover {
  way: number;
}

/** A tile that burns. */
export interface Fire extends Point {
  age: number;
  /** The ages at which it lights its neighbours, and goes out. */
  spreadsAt: number;
  endsAt: number;
}

/** A flint, or sulphur that has caught fire. `ticks` runs down from `length`. */
export interface Fuse extends Point {
  kind: 'flint' | 'sulphur';
  reach: number;
  length: number;
  ticks: number;
}

/** Something that has just happened at a place. It is only there to be shown. */
export interface Effect extends Point {
  kind: 'blast' | 'steam' | 'splinters' | 'sparkle' | 'squash' | 'clank' | 'dust' | 'taken';
  age: number;
  /** For a blast. */
  reach?: number;
  /** What was taken. */
  find?: Find['kind'];
}

/** Something that the player should be told. */
export type News =
  | 'bag-full'
  | 'too-hard'
  | 'armoured'
  | 'too-hot'
  | 'no-flint'
  | 'no-escape'
  | 'too-near'
  | 'charm'
  | 'key'
  | 'gate-open'
  | 'caged'
  | 'cage-open'
  | 'tremor'
  | 'robbed'
  | 'thief-gone'
  | 'flare'
  | 'curse'
  | 'queen'
  | 'queen-hardened'
  | 'queen-frenzied'
  | 'queen-beaten';

export type SituationKind =
  | 'lane'
  | 'quarry'
  | 'chute'
  | 'scree'
  | 'cistern'
  | 'roost'
  | 'sump'
  | 'forge'
  | 'well'
  | 'grotto'
  | 'crucible'
  | 'hourglass'
  | 'cellar'
  | 'gallery'
  | 'still'
  | 'vault'
  | 'lair';

/** A room that the survey has built, with a prize that takes some thought. */
export interface Situation extends Rect {
  kind: SituationKind;
  isMirrored: boolean;
  prize: Point;
}

/** A room of granite. Its key comes loose when all its shards are taken, and it then gives air. */
export interface Shrine extends Rect {
  /** It holds no puzzle, but a cave where boulders, beetles and air are as in the rest of the mine. */
  isWild: boolean;
  /** As it was built, in the signs of its plan. */
  rows: string[];
  door: Point;
  /** Both start in the door, and have the first letter of each step's direction. */
  solution: string;
  steps: string;
  /** How it was before the latest step, until that is taken back. */
  before?: { tiles: number[]; shards: Find[]; miner: Point; steps: string };
  /** How often it has been put back as it was. */
  resets: number;
  /** A boulder is on the move, and the miner waits for it. */
  isStirring: boolean;
  isSolved: boolean;
}

/** One map, as it is now. */
export interface Mine {
  stage: Stage;
  terrain: Terrain;
  /** 1 for each tile that has been seen. */
  seen: Uint8Array;
  hut: Point;
  situations: Situation[];
  /** From the top. Each lies in a row of granite, and is opened from the hut, for the key of the shrine above it. */
  gates: Point[];
  shrines: Shrine[];
  kit: Kit;
  abilities: Abilities;
  random: Random;
  clock: number;
  miner: Miner;
  finds: Find[];
  stones: Stone[];
  creatures: Creature[];
  worms: Worm[];
  shots: Shot[];
  fires: Fire[];
  fuses: Fuse[];
  /** Indexes of tiles that may be about to move or react. Only those are looked at. */
  awake: number[];
  /** Ticks for which lava and acid still hold back, after he has dug up to them. */
  seeping: number;
  /** A tremor comes when he turns back from his deepest row, once for each day and each key. */
  deepestRow: number;
  hasTrembled: boolean;
  /** Ticks for which the ground still shakes. */
  shaking: number;
  /** From when the relic is taken: the ticks since, and the highest row that a tide has filled. */
  curse?: { age: number; tideRow: number };
  queen?: 'awake' | 'beaten';
  effects: Effect[];
  /** `tile` is what was too hard. */
  news?: { kind: News; age: number; tile?: number };
  sounds: Sound[];
}

/** What the miner is told to do next. With 'use' he digs the tile ahead, and stays where he is. */
export type Order = Direction | 'use' | 'flint';

export interface Steering {
  taps: Order[];
  held: Direction[];
  /** He goes on by himself, until something is in the way or a key is pressed. */
  keepsGoing: boolean;
}

/** What has been sold at the hut. */
export interface Sale {
  bag: Loot[];
  coins: number;
  total: number;
}

export interface ExpeditionState extends GameState {
  mode: 'expedition';
  phase: 'loading' | 'briefing' | 'digging' | 'shop' | 'cleared' | 'failed' | 'unplayable';
  phaseAge: number;
  seed: number;
  lastLevel: number;
  /** There is none while the map loads, or if it cannot be played. */
  mine?: Mine;
  /** The mine as it was when he last left the hut or reached a milestone. A mishap goes back to it. */
  checkpoint?: Mine;
  day: number;
  /** Of digging on this map, outside puzzles, and those of today in which he has swung the pick. */
  ticks: number;
  toil: number;
  /** All that has been earned, whether it has been spent or not. */
  score: number;
  scoreBefore: number;
  gold: number;
  kit: Kit;
  /** Those that he has brought home. */
  charms: Charm[];
  lives: number;
  relics: number;
  /** On this map. */
  mishaps: number;
  setback?: Harm | 'given-up';
  /** The latest, while the shop or the tally shows it. */
  sale?: Sale;
  /** The row of the shop that is chosen. */
  cursor: number;
  steering: Steering;
}
