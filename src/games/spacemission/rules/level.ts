import type { Point, Size } from '../../../core/geometry';
import { phrase } from '../../../text/language';
import type { Script } from './arcade/script';

export const FIELD: Size = { width: 640, height: 560 };
/** A level's y runs from 0 to just below this, and is stretched over the field. */
export const LEVEL_HEIGHT = 480;
export const GRID: Size = { width: 48, height: 32 };
export const DEFAULT_WIDTH = 1200,
  MAX_LIVES = 999,
  MAX_LEVEL = 9999;

export const BLUE_ATTACKER = 1,
  BROWN_ATTACKER = 2,
  RED_ATTACKER = 3,
  METEOR = 4,
  GREEN_UFO = 5,
  ORANGE_UFO = 6,
  BOSS = 7,
  MEDIKIT = 8;

/** What all units of one type share. */
export interface UnitKind extends Size {
  name: string;
  /** Pixels per ms of game time. */
  speed: number;
  points: number;
  sway?: number;
  fire?: 'steady' | 'bursts';
  /** The x at which it stays. */
  station?: number;
}

const MARK = FIELD.width * 0.75;

export const KINDS: Record<number, UnitKind> = {
  [BLUE_ATTACKER]: { name: phrase('Blue attacker'), width: 48, height: 32, speed: 0.3, points: 1000 },
  [BROWN_ATTACKER]: {
    name: phrase('Brown attacker'),
    width: 48,
    height: 32,
    speed: 0.3,
    points: 5000,
    sway: 5,
    fire: 'bursts',
    station: MARK - 48 / 2,
  },
  [RED_ATTACKER]: { name: phrase('Red attacker'), width: 48, height: 32, speed: 0.25, points: 5000, fire: 'steady' },
  [METEOR]: { name: phrase('Meteor'), width: 37, height: 37, speed: 0.25, points: 0 },
  [GREEN_UFO]: { name: phrase('Green UFO'), width: 32, height: 32, speed: 0.3, points: 1000, sway: 2 },
  [ORANGE_UFO]: {
    name: phrase('Orange UFO'),
    width: 32,
    height: 32,
    speed: 0.3,
    points: 1000,
    sway: 2,
    fire: 'steady',
  },
  [BOSS]: {
    name: phrase('Boss'),
    width: 179,
    height: 56,
    speed: 0.3,
    points: 100_000,
    sway: 5,
    fire: 'bursts',
    station: MARK - 179 / 4,
  },
  [MEDIKIT]: { name: phrase('Medikit'), width: 48, height: 32, speed: 0.25, points: 0 },
};

export function hasLives(type: number): boolean {
  return type !== METEOR && type !== MEDIKIT;
}

/** A unit as a level lists it. */
export interface Placement extends Point {
  type: number;
  lives: number;
}

export function byPosition(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}

export function isOnGrid({ x, y }: Point): boolean {
  return x % GRID.width === 0 && y % GRID.height === 0;
}

export const NORMAL_MODE = 1,
  RANDOM_MODE = 2;

/** How things stood when a level began. */
export interface Save {
  score: number;
  lives: number;
  level: number;
  mode: number;
}

export interface Level {
  name: string;
  author: string;
  width: number;
  enemies: Placement[];
  /** What its comments say for the arcade mode. */
  arcade?: Script;
  save?: Save;
  /** In a save, the version of the rules, if that is not the first. */
  rules?: number;
}
