import { clamp, wrap } from '../../../../core/numbers';
import { BIG_LOG, CROCODILE, FLOAT_WIDTHS, SMALL_LOG, TURTLE, VEHICLE_WIDTHS } from '../level';
import { FIELD, PIXEL, SNAKE_WIDTH, type Threat } from '../world';

/** The way through a stretch opens again after so many ticks. Turtles and crocodiles keep the same time. */
export const BEAT = 240;
export const WARNING_TICKS = 45;
const DEADLY_TICKS = 60;
const SIGNAL_TICKS = 70;

/** Grass is divided into columns, each a hop wide. */
export const COLUMN_WIDTH = 16 * PIXEL;
export const COLUMNS = FIELD / COLUMN_WIDTH;

/** In the order of the classic game's `item`. */
export const VEHICLE_KINDS = ['red-car', 'white-car', 'blue-car', 'lorry', 'small-car'] as const;
export type VehicleKind = (typeof VEHICLE_KINDS)[number];
export type Kind = VehicleKind | 'big-log' | 'small-log' | 'crocodile' | 'turtle' | 'snake' | 'engine' | 'wagon';

export const WIDTHS: Record<Kind, number> = {
  'red-car': VEHICLE_WIDTHS[0] * PIXEL,
  'white-car': VEHICLE_WIDTHS[1] * PIXEL,
  'blue-car': VEHICLE_WIDTHS[2] * PIXEL,
  lorry: VEHICLE_WIDTHS[3] * PIXEL,
  'small-car': VEHICLE_WIDTHS[4] * PIXEL,
  'big-log': FLOAT_WIDTHS[BIG_LOG] * PIXEL,
  'small-log': FLOAT_WIDTHS[SMALL_LOG] * PIXEL,
  crocodile: FLOAT_WIDTHS[CROCODILE] * PIXEL,
  turtle: FLOAT_WIDTHS[TURTLE] * PIXEL,
  snake: SNAKE_WIDTH,
  engine: 64 * PIXEL,
  wagon: 64 * PIXEL,
};
export const WIDEST = WIDTHS['big-log'];

export interface Thing {
  kind: Kind;
  /** At tick 0. */
  left: number;
  /** The tick of each beat at which it dives or bites, if it does. */
  strikes?: number;
}

/** A strip is the safe grass between two stretches. */
export type Ground = 'strip' | 'hedges' | 'snakes' | 'road' | 'river' | 'railway';

export type Landmark = 'motorway' | 'great-river' | 'rail-yard' | 'maze' | 'harbour' | 'snake-pit';

/** Where, and at which tick of each beat, the sure way leaves a strip. */
export interface Gate {
  x: number;
  opens: number;
}

/** All that moves in a lane is a function of the tick. */
export interface Lane {
  ground: Ground;
  /** In whole quarters, which a computer adds up without rounding. */
  speed: number;
  /** After this, its things come round again. */
  length: number;
  things: Thing[];
  /** The columns that a hedge takes. */
  hedges: number[];
  /** Where a fly hovers, until it is caught. */
  fly?: number;
  gate?: Gate;
  /** On a strip, what its stretch is. */
  landmark?: Landmark;
  /** Where its stretch begins. */
  stripRow?: number;
}

export function stillLane(ground: Ground, hedges: number[] = []): Lane {
  return { ground, speed: 0, length: FIELD, things: [], hedges };
}

export function isGrass({ ground }: Lane): boolean {
  return ground === 'strip' || ground === 'hedges' || ground === 'snakes';
}

export function columnAt(x: number): number {
  return clamp(Math.floor(x / COLUMN_WIDTH), 0, COLUMNS - 1);
}

export function middleOf(column: number): number {
  return (column + 0.5) * COLUMN_WIDTH;
}

/** It is below 0 for a thing that has partly left the screen on that side. */
export function leftAt({ speed, length }: Lane, { left }: Thing, tick: number): number {
  return wrap(left + speed * tick + WIDEST, length) - WIDEST;
}

export function threatAt({ strikes }: Thing, tick: number): Threat {
  if (strikes === undefined) return 'none';
  const since = wrap(tick - strikes, BEAT);
  if (since < DEADLY_TICKS) return 'deadly';
  return since >= BEAT - WARNING_TICKS ? 'warning' : 'none';
}

/** A railway's signal is on from well before a train comes into sight until it has gone. */
export function isSignalOn({ ground, speed, length, things }: Lane, tick: number): boolean {
  if (ground !== 'railway') return false;
  const approach = Math.abs(speed) * SIGNAL_TICKS;
  return things.some(({ kind, left }) => {
    const from = speed > 0 ? -WIDTHS[kind] - approach : -WIDTHS[kind];
    return wrap(left + speed * tick - from, length) < FIELD + WIDTHS[kind] + approach;
  });
}
