import type { Random } from '../../../core/random';
import type { GameState } from '../../../engine/game';
import type { Difficulty } from './level';
import type { Network } from './network';

export interface Car {
  id: number;
  lane: number;
  /** The lane that it took into the last crossing. */
  cameBy: number;
  /** The cells ahead, up to the lane's end. The first is the one that it is in. */
  route: number[];
  /** The cell that it was in a beat ago. */
  came: number;
  heading: number;
  /** Its heading after the next crossing. */
  onward: number;
  waited: number;
  /** Beats left in which it counts as urgent. */
  urgency: number;
  /** The lights that it has passed, and whether it has ever stood for longer than a ripple of the queue. */
  greens: number;
  hasStopped: boolean;
  /** The lane in which it was last part of a full queue, in a daily task. */
  countedIn?: number;
}

export interface Light {
  /** 0 if the street across has green, 1 if the street down has. */
  axis: number;
  /** Beats since it was switched. */
  age: number;
  isByPlayer?: boolean;
  /** During a green wave. */
  isAllGreen?: boolean;
}

/** It sails right or down. */
export interface Boat {
  route: number;
  /** The cell of its bow along the river, and the one of a beat ago. */
  bow: number;
  came: number;
  /** At the bridge that is next, or that it is under. */
  waited: number;
}

export const TWIST_IDS = ['ambulance', 'detour', 'red-wave', 'regatta', 'non-stop'] as const;
export type TwistId = (typeof TWIST_IDS)[number];

/** How a daily task stands. */
export interface Task {
  twist: TwistId;
  done: number;
  /** Of its own, so that everybody gets the same marks in the same order. */
  random: Random;
  /** The marked lane: where the ambulance comes in, or the goal of a detour. */
  lane?: number;
  /** The id of that car, once it is in town. */
  ambulance?: number;
  /** In a regatta, the cars that have crossed the bridge since the last boat. */
  crossed?: number;
}

/** The cars and lights of one level. */
export interface Traffic {
  network: Network;
  random: Random;
  cars: Car[];
  boats: Boat[];
  lights: Light[];
  /** Cars off the screen, by entry. */
  waiting: number[];
  entered: number;
  left: number;
  task?: Task;
}

export interface GreenWave {
  links: number;
  saved: number;
  /** While one is released, few new cars come, and every light shows green to all. */
  beatsLeft: number;
  /** How many this level has had. */
  count: number;
}

export interface RushState extends GameState {
  /** Of this level, at the chosen difficulty. */
  difficulty: Difficulty;
  traffic: Traffic;
  /** Arrivals have random numbers of their own, so that the same cars come however the lights are switched. */
  arrivals: Random;
  /** By entry, ticks towards its next chance of a car. */
  timers: number[];
  /** The entry that has its rush hour, and the next one with the tick of the clock at which it begins. */
  rushEntry?: number;
  nextRush?: { entry: number; at: number };
  wave?: GreenWave;
  /** The crossings that the players, the robots and the wardens are at. */
  cursors: number[];
  robots: number[];
  wardens: number[];
  phase: 'ready' | 'playing' | 'bonus' | 'jammed';
  phaseAge: number;
  /** Ticks of traffic in this level. */
  clock: number;
  /** By level, from the one that the run began with. */
  scores: number[];
  /** How often the run has been tried again, and whether this level has. */
  retries: number;
  isRetry: boolean;
}
