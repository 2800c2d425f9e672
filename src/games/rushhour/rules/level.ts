import type { Point, Size } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';

/** In blocks, each of which is one character of a map. */
export const MAP_SIZE: Size = { width: 20, height: 11 };
export const CODE_PAGE = 'windows-1252';

/** Headings count anticlockwise, so `heading + 1` is a left turn. */
export const RIGHT = 0,
  UP = 1,
  LEFT = 2,
  DOWN = 3;
export const HEADINGS = [RIGHT, UP, LEFT, DOWN];
export const HEADING_NAMES: Direction[] = ['right', 'up', 'left', 'down'];
export const HEADING_LETTERS = 'ruld';
export const STEPS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];

export function reverse(heading: number): number {
  return (heading + 2) % 4;
}

export function beside({ x, y }: Point, heading: number): Point {
  return { x: x + STEPS[heading].x, y: y + STEPS[heading].y };
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'];

/** DELAY, RANDOM and TODO, as level.txt has them. */
export interface Difficulty {
  delay: number;
  random: number;
  todo: number;
}

/** A move of the cursor between two crossings, which a level adds. */
export interface Connection {
  from: number;
  /** One of HEADING_LETTERS. */
  direction: string;
  to: number;
}

/** What a map has in place of a piece of street, as signs.ts names them. */
export interface Sign extends Point {
  sign: string;
}

export const SCENERIES = ['village', 'park', 'autumn', 'winter', 'beach', 'industry', 'downtown', 'night'] as const;

/** What a map file holds. */
export interface Town {
  /** Rows of equal length, cut to the streets. They have only `-`, `|` and `+`. */
  map: string[];
  signs?: Sign[];
  /** It changes only the picture. */
  scenery?: (typeof SCENERIES)[number];
}

export interface Level extends Town {
  name: string;
  palette: number;
  backItem: number;
  gfx: number;
  difficulties: Difficulty[];
  robots: number;
  connections: Connection[];
  title: string | null;
  generated: boolean;
  /** The level's number, if its streets were generated from that. */
  generatedAs?: number;
}

/** For a map that has no level.txt. */
export function plainLevel(name: string, town: Town): Level {
  const difficulties = [
    { delay: 17, random: 4, todo: 60 },
    { delay: 15, random: 4, todo: 90 },
    { delay: 13, random: 3, todo: 120 },
  ];
  return {
    name,
    palette: 0,
    backItem: 0,
    gfx: 1,
    difficulties,
    robots: 0,
    connections: [],
    title: null,
    ...town,
    generated: false,
  };
}
