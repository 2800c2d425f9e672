import type { Point } from '../../../../core/geometry';
import { kickedPlaces } from '../../rules/kicks';
import { KINDS, type Kind, type Placement } from '../../rules/pieces';
import type { PieceMove } from '../../rules/state';
import { SHAPES } from './board';

/** What is worked out once about a kind that has been turned so often. */
export interface Pose {
  /** Where in its box its squares begin. */
  left: number;
  top: number;
  /** The fewest turns that give the same outline. */
  form: number;
  /** For each key, where it may take a box that is at 0 and 0, in the order to try. */
  moves: { key: PieceMove; tries: Placement[] }[];
}

const STEERING = [
  { key: 'turn', clockwise: 1, right: 0 },
  { key: 'turn-back', clockwise: -1, right: 0 },
  { key: 'half-turn', clockwise: 2, right: 0 },
  { key: 'left', clockwise: 0, right: -1 },
  { key: 'right', clockwise: 0, right: 1 },
] as const;

function cornerOf(squares: Point[]): { left: number; top: number } {
  return { left: Math.min(...squares.map(({ x }) => x)), top: Math.min(...squares.map(({ y }) => y)) };
}

function outlineOf(squares: Point[]): number {
  const { left, top } = cornerOf(squares);
  return squares.reduce((bits, { x, y }) => bits | (1 << (4 * (y - top) + x - left)), 0);
}

function poseOf(kind: Kind, turns: number): Pose {
  const squares = SHAPES[kind][turns];
  const origin = { kind, turns, x: 0, y: 0 };
  const useful = STEERING.filter(({ clockwise }) => kind !== 'O' || !clockwise);
  const moves = useful.map(({ key, clockwise, right }) => ({
    key,
    tries: clockwise ? kickedPlaces(origin, clockwise) : [{ kind, turns, x: right, y: 0 }],
  }));
  const form = SHAPES[kind].map(outlineOf).indexOf(outlineOf(squares));
  return { ...cornerOf(squares), form, moves };
}

export const POSES = Object.fromEntries(KINDS.map((kind) => [kind, [0, 1, 2, 3].map((turns) => poseOf(kind, turns))]));
