import type { Point } from '../../../core/geometry';

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
/** One of the seven pieces, by the letter that it looks like. */
export type Kind = (typeof KINDS)[number];

/** Each piece lies flat in a square box, and turns about that box's middle. */
const PICTURES: Record<Kind, string> = {
  I: '.... #### .... ....',
  O: '## ##',
  T: '.#. ### ...',
  S: '.## ##. ...',
  Z: '##. .## ...',
  J: '#.. ### ...',
  L: '..# ### ...',
};

/** A piece's box is at x and y. */
export interface Placement extends Point {
  kind: Kind;
  turns: number;
}

export function boxSize(kind: Kind): number {
  return PICTURES[kind].indexOf(' ');
}

function turnsOf(kind: Kind): Point[][] {
  const turns = [
    PICTURES[kind].split(' ').flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : []))),
  ];
  while (turns.length < 4) turns.push(turns.at(-1)!.map(({ x, y }) => ({ x: boxSize(kind) - 1 - y, y: x })));
  return turns;
}

const SHAPES = Object.fromEntries(KINDS.map((kind) => [kind, turnsOf(kind)]));

export function squaresOf({ kind, turns, x, y }: Placement): Point[] {
  return SHAPES[kind][turns].map((square) => ({ x: x + square.x, y: y + square.y }));
}

export function lowestRow(placement: Placement): number {
  return Math.max(...squaresOf(placement).map(({ y }) => y));
}

export function moved({ kind, turns, x, y }: Placement, right: number, down: number, clockwise = 0): Placement {
  return { kind, turns: (turns + clockwise + 4) % 4, x: x + right, y: y + down };
}
