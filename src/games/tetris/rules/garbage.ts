import { sum } from '../../../core/numbers';
import { below } from '../../../core/random';
import { makeWay } from './chutes';
import type { Exchange, TetrisState } from './state';
import { GARBAGE, type Well } from './well';

/** Garbage cannot rise sooner than this after it was sent, which leaves time to answer it. */
const WARNING_TICKS = 45;
const MOST_AT_ONCE = 6;

/** Pushes the stack up by a row with one hole. Returns false if that pushes a square out at the top. */
function raise(well: Well, hole: number): boolean {
  const top = well.shift()!;
  well.push(top.map((_, x) => (x === hole ? '' : GARBAGE)));
  return !top.some(Boolean);
}

export function garbageLeft(well: Well): number {
  return well.filter((row) => row.includes(GARBAGE)).length;
}

/** Cancels what is coming in, the oldest first, and sends the rest. */
export function answer(exchange: Exchange, rows: number): void {
  for (const attack of exchange.incoming) {
    const cancelled = Math.min(rows, attack.rows);
    attack.rows -= cancelled;
    rows -= cancelled;
  }
  exchange.incoming = exchange.incoming.filter((attack) => attack.rows);
  exchange.outgoing += rows;
  exchange.sent += rows;
}

export function send(from: Exchange, to: Exchange, ticks: number): void {
  if (from.outgoing) to.incoming.push({ rows: from.outgoing, due: ticks + WARNING_TICKS });
  from.outgoing = 0;
}

/** In Duplix the stamps rise too, and the other falling piece is lifted where the stack reaches it. */
export function raiseAll(state: TetrisState, hole: number): void {
  const { well, stamps, chutes } = state;
  if (!raise(well, hole)) state.outcome = 'lost';
  stamps?.push(stamps.shift()!.map(() => null));
  for (const chute of chutes) makeWay(state, chute);
}

/** After a piece that has cleared nothing. The rows of one attack have their holes in line. */
export function letGarbageRise(state: TetrisState, exchange: Exchange): void {
  let room = MOST_AT_ONCE;
  for (const attack of exchange.incoming) {
    if (attack.due > state.ticks || !room) break;
    const hole = attack.hole ?? below(exchange.holes, state.well[0].length);
    for (; attack.rows && room; attack.rows--, room--) raiseAll(state, hole);
  }
  exchange.incoming = exchange.incoming.filter((attack) => attack.rows);
  if (room < MOST_AT_ONCE) state.sounds.push('garbage');
}

/** Modes without garbage have no exchange. */
export function rowsComing(exchange: Exchange | undefined): number {
  return sum(exchange?.incoming.map(({ rows }) => rows) ?? []);
}
