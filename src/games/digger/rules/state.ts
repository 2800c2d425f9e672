import type { Point } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';
import type { Danger } from './danger';
import type { Flow } from './flow';
import type { Miner } from './miner';
import type { Terrain } from './terrain';

/** Gold by weight, which the quota counts, and by what it scores. */
export interface Haul {
  gold: number;
  points: number;
}

/** What a trial dig through the map has brought home. */
export interface Trial extends Haul {
  base: Point;
  ticks: number;
  /** Where it found gold. */
  lodes: Point[];
  /** The points for all the gold that it has left in the map. */
  pointsLeft: number;
}

/** What the map and the version of the rules lay down before the survey. */
export interface Conditions {
  danger: Danger;
  /** A fuse burns as long as the way out takes, and without one no flint is lit. */
  fitsFuses: boolean;
}

export type TwistId = 'stone-trail' | 'long-drop' | 'beetle-hunt' | 'dowsing' | 'rising-lava';

/** A task of the daily challenge. */
export interface Task {
  twist: TwistId;
  target: number;
  /** Where the miner begins. */
  start: Point;
  /** Nuggets that only the rod finds, one after another. */
  hidden: Point[];
  /** The cells that boulders have fallen, or the beetles that are blasted. */
  count: number;
  /** In ticks. */
  age: number;
}

/** The terms of a round, which the trial sets. */
export interface Survey extends Trial, Conditions {
  quota: number;
  seconds: number;
  dens: Point[];
  task?: Task;
}

/** A cell of rock or gold that has lost what it lay on. */
export interface Stone extends Point {
  /** Until it falls, or until it falls a further cell. */
  ticks: number;
  /** Its material, once it has left the terrain. */
  falling?: number;
}

/** It crawls through tunnels and burrows through earth. Only when it rears up to bite can a pick get at it. */
export interface Beetle extends Point {
  den: Point;
  /** The cell that it has come from, and the ticks that this step or mood has in all and has left. */
  came: Point;
  pace: number;
  busy: number;
  mood: 'asleep' | 'hunting' | 'rearing' | 'fleeing' | 'dead';
  /** Ticks for which it still flees. */
  fright: number;
}

/** A place on the way out of a blast, and the way on from there. */
export interface Stride extends Point {
  way: Direction;
}

/** A flint that is burning, at the place where it will go off. */
export interface Fuse extends Point {
  /** Where it lies. */
  flint: Point;
  /** The ticks that it has in all and has left. */
  length: number;
  ticks: number;
  /** The way out that it was cut for, if any. */
  strides: Stride[];
}

/** One try at one map. */
export interface Round extends Survey {
  terrain: Terrain;
  flow: Flow;
  miner: Miner;
  stones: Stone[];
  beetles: Beetle[];
  flints: number;
  bag: Haul;
  hut: Haul;
  ticksLeft: number;
  /** The index of each cell that the miner has stepped on, in turn. It decides nothing, and tells what he has seen. */
  trail: number[];
  fuse?: Fuse;
  blast?: Point & { age: number };
}
