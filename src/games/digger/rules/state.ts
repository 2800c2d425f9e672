import type { Point } from '../../../core/geometry';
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
}

/** The terms of a round, which the trial sets. */
export interface Survey extends Trial {
  quota: number;
  seconds: number;
  danger: Danger;
  dens: Point[];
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
  /** A flint that is burning: where it will go off, where it lies, and its ticks. */
  fuse?: Point & { flint: Point; ticks: number };
  blast?: Point & { age: number };
}
