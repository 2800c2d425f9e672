import type { Point } from '../../../../core/geometry';
import type { GameState } from '../../../../engine/game';
import type { Sound } from '../../../../engine/sounds';
import type { Ship } from '../ship';
import type { Body } from './field';
import type { BossName, FoeName, GiftName, PathName, Weapon } from './script';

export type PartName =
  | 'keeper-hull'
  | 'keeper-gun'
  | 'keeper-core'
  | 'serpent-head'
  | 'serpent-body'
  | 'twin'
  | 'hive-core'
  | 'hive-plate'
  | 'mother-hull'
  | 'mother-turret'
  | 'mother-cannon'
  | 'mother-heart';

export type Pattern = 'aimed' | 'burst' | 'fan' | 'wide-fan' | 'ring' | 'curtain' | 'beam' | 'pillar' | 'brood';

/** It fires its patterns in turn. */
export interface Gun {
  patterns: Pattern[];
  /** Ticks from one to the next. */
  every: number;
  /** Ticks in the arena before the first, if it is slow to start. */
  first?: number;
}

/** One member's way through the arena. */
export interface Course {
  path: PathName;
  y: number;
  member: number;
  count: number;
}

/** Anything that can be shot at: a member of a wave, or a part of a boss. */
export interface Foe extends Body {
  id: number;
  kind: FoeName | 'pebble' | PartName;
  /** How far it has moved in the last tick. */
  velocity: Point;
  health: number;
  fullHealth: number;
  points: number;
  age: number;
  /** It has been inside the arena. */
  hasEntered: boolean;
  /** Without one, it is placed by its boss or keeps its velocity. */
  course?: Course;
  /** The key of its formation, if it has one. */
  formation?: number;
  /** Its place among its boss's parts. */
  part?: number;
  /** No shot hurts it now. */
  isShut: boolean;
  /** The only weapon that hurts it. */
  lock?: Weapon;
  gun?: Gun;
  /** Ticks until it fires, and how often it has. */
  reload: number;
  salvos: number;
  /** Ticks for which a hit still shows. */
  flash: number;
}

export interface Formation {
  left: number;
  size: number;
  gift?: GiftName;
}

export interface Shot extends Body {
  weapon: Weapon | 'drone';
  velocity: Point;
  damage: number;
  ticksLeft: number;
  /** It is of a charged salvo, and wipes out the bullets that it meets. */
  isCharged?: boolean;
  /** The foes that a lance has gone through. */
  pierced: number[];
}

export interface Bullet extends Body {
  velocity: Point;
}

/** A sniper's or a boss's ray, a flare, or a pillar, which stands upright. It is harmless for as long as it warns. */
export interface Beam extends Body {
  /** The foe that it comes from, and ends with. A flare and a pillar have none. */
  owner?: number;
  warning: number;
  ticksLeft: number;
}

export interface Gift extends Body {
  kind: GiftName | 'gem';
  /** A wreck has thrown it out, and it seeks the next ship. */
  isHoming?: boolean;
  velocity: Point;
}

export interface Blast extends Point {
  /** A hit is a small spark, and a clank is a shot that armour has stopped. */
  kind: 'explosion' | 'hit' | 'clank';
  radius: number;
  /** It has not begun while this is negative. */
  age: number;
  ticks: number;
}

/** Something for the view to say at a place, for a moment. `value` is points, gems, or a weapon's power. */
export interface Note extends Point {
  kind: 'close' | 'formation' | 'boss' | 'checkpoint' | 'overdrive' | 'surplus' | 'delivery' | GiftName;
  value: number;
  age: number;
}

/** What the player carries from level to level. */
export interface Gear {
  weapon: Weapon;
  /** 0 for a weapon that has not been found. */
  power: Record<Weapon, number>;
  drones: number;
  hasShield: boolean;
  bombs: number;
  /** Towards the next bomb. */
  gems: number;
  /** The one that flies is among them. */
  ships: number;
}

export interface Chain {
  links: number;
  ticksLeft: number;
}

export interface BossFight extends Point {
  name: BossName;
  /** Ticks since it was announced, and since its phase began. */
  age: number;
  phase: number;
  phaseAge: number;
  fullHealth: number;
}

/** How a level has gone. */
export interface Tally {
  points: number;
  formations: number;
  wholeFormations: number;
  bestMultiplier: number;
  shipsLost: number;
}

export interface Difficulty {
  /** Pixels to a tick. */
  bulletSpeed: number;
  /** A factor for the time between salvos. */
  reload: number;
  /** A factor for the health of foes that have guns. */
  armour: number;
  /** In a formation without guns, one member in so many gets one. */
  armedOneIn: number;
  ships: number;
}

export interface Ball extends Body {
  velocity: Point;
}

/** What a daily task's twist keeps. */
export type Twisted = {
  /** Towards the task's target. */
  done: number;
  /** Events begin this far ahead of their x. */
  lead: number;
} & (
  | { name: 'mirror' | 'locks' }
  | { name: 'wrecking-ball'; ball: Ball }
  | { name: 'courier'; cargo: number; deliveries: number; dock: Body }
  | { name: 'standstill'; isStill: boolean }
);

/** One flight, from a level's start or a checkpoint. */
export interface Sortie {
  difficulty: Difficulty;
  /** The level's x at the arena's right edge, and the index of the next event. */
  distance: number;
  nextEvent: number;
  nextId: number;
  ship: Ship;
  /** Ticks until a ship that was lost is replaced. */
  absence: number;
  drones: Point[];
  droneReload: number;
  /** By weapon, the ticks for which it has rested. */
  charges: Record<Weapon, number>;
  gear: Gear;
  chain: Chain;
  /** Ticks for which a bomb still shows. */
  bombTicks: number;
  foes: Foe[];
  formations: Record<number, Formation>;
  boss?: BossFight;
  shots: Shot[];
  bullets: Bullet[];
  beams: Beam[];
  gifts: Gift[];
  blasts: Blast[];
  notes: Note[];
  tally: Tally;
  twist?: Twisted;
  /** They are passed on to the state after each tick. */
  sounds: Sound[];
}

/** What a retry goes back to. */
export type Checkpoint = Pick<Sortie, 'distance' | 'nextEvent' | 'gear' | 'tally'>;

export interface ArcadeState extends GameState {
  mode: 'arcade';
  /** The homecoming follows the last level. */
  phase: 'briefing' | 'battle' | 'cleared' | 'wrecked' | 'homecoming';
  phaseAge: number;
  /** Ticks since the run began, which the stars move by. */
  steps: number;
  sortie: Sortie;
  checkpoint: Checkpoint;
  /** The points of the levels before this one. */
  banked: number;
  /** What the level's end has added to its points. */
  bonus?: { noShipLost: number; allFormations: number; bombs: number };
  shipsLost: number;
  retries: number;
  isRetry: boolean;
}
