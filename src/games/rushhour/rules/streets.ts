import type { Point } from '../../../core/geometry';
import { HEADINGS, beside, reverse } from './level';

export function pieceAt(rows: string[], { x, y }: Point): string {
  return rows[y]?.[x] ?? ' ';
}

export function isInside(rows: string[], { x, y }: Point): boolean {
  return rows[y]?.[x] !== undefined;
}

function isOpen(piece: string, heading: number): boolean {
  return piece === '+' || piece === '-|'[heading % 2];
}

/** The headings in which a piece leads on: to a piece that meets it or, from `-` and `|`, off the map. */
export function armsAt(rows: string[], at: Point): number[] {
  const piece = pieceAt(rows, at);
  return HEADINGS.filter((heading) => {
    const next = beside(at, heading);
    return (
      isOpen(piece, heading) && (isInside(rows, next) ? isOpen(pieceAt(rows, next), reverse(heading)) : piece !== '+')
    );
  });
}

/** Top to bottom and left to right. */
export function piecesOf(rows: string[]): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((piece, x) => (piece === ' ' ? [] : [{ x, y }])));
}

/** In the order of their numbers. */
export function crossingsOf(rows: string[]): Point[] {
  return piecesOf(rows).filter((at) => armsAt(rows, at).length > 2);
}

/** Cuts off the empty margins, and says where the rest began. */
export function cropped(rows: string[]): { rows: string[]; corner: Point } {
  const pieces = piecesOf(rows);
  if (!pieces.length) return { rows: [], corner: { x: 0, y: 0 } };
  const [left, right] = [Math.min(...pieces.map(({ x }) => x)), Math.max(...pieces.map(({ x }) => x)) + 1];
  const corner = { x: left, y: pieces[0].y };
  return {
    rows: rows.slice(corner.y, pieces.at(-1)!.y + 1).map((row) => row.padEnd(right).slice(left, right)),
    corner,
  };
}

/** Something that is wrong with a street map, and where. */
export interface Flaw extends Point {
  severity: 'error' | 'warning';
  message: string;
}

/** Groups of pieces that hang together, the largest first. */
function networksOf(rows: string[]): Point[][] {
  const seen = new Set<string>();
  const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
  const networks: Point[][] = [];
  for (const first of piecesOf(rows)) {
    if (seen.has(keyOf(first))) continue;
    seen.add(keyOf(first));
    const network = [first];
    for (const at of network) {
      for (const heading of armsAt(rows, at)) {
        const next = beside(at, heading);
        if (!isInside(rows, next) || seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        network.push(next);
      }
    }
    networks.push(network);
  }
  return networks.sort((a, b) => b.length - a.length);
}

function flawAt(rows: string[], at: Point): string | undefined {
  const arms = armsAt(rows, at);
  const sideways = pieceAt(rows, at) === '+' ? '' : ', or meet another at a +';
  if (arms.length < 2) return `dead end: a street must go on to the edge of the map${sideways}`;
  if (arms.length > 2 && arms.some((heading) => armsAt(rows, beside(at, heading)).length > 2))
    return 'two crossings touch: cars need a piece of street between them to wait on';
  return undefined;
}

export function flawsOf(rows: string[]): Flaw[] {
  const flaws = networksOf(rows).flatMap((network, index): Flaw[] => {
    const hasWayIn = network.some((at) => armsAt(rows, at).some((heading) => !isInside(rows, beside(at, heading))));
    const local = network.flatMap((at): Flaw[] => {
      const message = flawAt(rows, at);
      return message ? [{ ...at, severity: 'error', message }] : [];
    });
    if (index) {
      const message = 'loose piece of street: it is not joined to the rest';
      return [{ ...network[0], severity: hasWayIn && !local.length ? 'warning' : 'error', message }];
    }
    return hasWayIn || local.length
      ? local
      : [{ ...network[0], severity: 'error', message: 'no car can come in: a - or | must reach the edge of the map' }];
  });
  const isPlayable = flaws.some(({ severity }) => severity === 'error') || crossingsOf(rows).length > 0;
  return isPlayable
    ? flaws
    : [{ x: 0, y: 0, severity: 'error', message: 'the map has no crossing: draw a + with three or four arms' }];
}
