import { boxSize, lowestRow, moved, type Kind, type Placement } from './pieces';
import type { Chute, Clear, Piece, RuleSet, TetrisState } from './state';
import { clearStamps, stamp } from './teamwork';
import { HIDDEN_ROWS, fitsWell, overlap, settle } from './well';

/** Whether a chute's piece could be here, among the settled squares and the other falling piece. A team's pieces pass each other. */
export function fits(state: TetrisState, chute: Chute, placement: Placement): boolean {
  if (state.rewardsTeamwork) return fitsWell(state.well, placement);
  return (
    fitsWell(state.well, placement) &&
    state.chutes.every((other) => other === chute || !other.piece || !overlap(other.piece, placement))
  );
}

/** Resting on the other falling piece is not landing. */
export function hasLanded(state: TetrisState, piece: Placement): boolean {
  return !fitsWell(state.well, moved(piece, 0, 1));
}

export function restingPlace(state: TetrisState, chute: Chute, piece: Placement): Placement {
  while (fits(state, chute, moved(piece, 0, 1))) piece = moved(piece, 0, 1);
  return piece;
}

export function lowestFirst(state: TetrisState): Chute[] {
  const depth = ({ piece }: Chute): number => (piece ? lowestRow(piece) : -1);
  return state.chutes.toSorted((a, b) => depth(b) - depth(a));
}

export function startingPlace(state: TetrisState, rules: RuleSet, chute: Chute, kind: Kind): Placement {
  const width = state.well[0].length / state.chutes.length;
  return {
    kind,
    turns: 0,
    x: state.chutes.indexOf(chute) * width + ((width - boxSize(kind)) >> 1),
    y: HIDDEN_ROWS - rules.entryRows - (kind === 'I' ? 1 : 0),
  };
}

/** In a team, a side that is buried waits for the other to dig it out. */
function canBeRescued(state: TetrisState, rules: RuleSet, chute: Chute): boolean {
  const canPlay = (other: Chute): boolean =>
    other.piece !== undefined || fitsWell(state.well, startingPlace(state, rules, other, other.next[0]));
  return state.rewardsTeamwork && state.chutes.some((other) => other !== chute && canPlay(other));
}

/** Brings in the next piece, unless the other falling piece is in its place. */
export function spawn(state: TetrisState, rules: RuleSet, chute: Chute): void {
  rules.refill(state, chute);
  if (!chute.next.length) return;
  const place = startingPlace(state, rules, chute, chute.next[0]);
  if (state.outcome === 'playing' && !fitsWell(state.well, place) && !canBeRescued(state, rules, chute))
    state.outcome = 'lost';
  if (state.outcome !== 'playing' || !fits(state, chute, place)) return;
  chute.piece = {
    ...place,
    waited: 0,
    actions: 0,
    slides: 0,
    rested: 0,
    deepest: place.y,
    dropped: false,
    previewed: state.preview,
    keys: [],
  };
  chute.next.shift();
  rules.refill(state, chute);
  rules.appeared?.(state, chute);
}

function noteOwner(state: TetrisState, chute: Chute, piece: Piece, rows: number[]): Partial<Clear> {
  if (!state.stamps) return {};
  const own = { seat: state.chutes.indexOf(chute), tick: state.ticks };
  stamp(state.stamps, piece, own);
  const teamwork = clearStamps(state.stamps, rows, own);
  return state.rewardsTeamwork ? teamwork : {};
}

/** Lifts a team's piece out of squares that have come to lie in it. Without room above, it goes back to the queue. */
export function makeWay({ well }: TetrisState, chute: Chute): void {
  const { piece } = chute;
  if (!piece) return;
  while (piece.y > 0 && !fitsWell(well, piece)) piece.y--;
  if (fitsWell(well, piece)) return;
  chute.next.unshift(piece.kind);
  chute.piece = undefined;
}

export function lock(state: TetrisState, rules: RuleSet, chute: Chute, piece: Piece): void {
  const spin = rules.spinOf?.(state.well, piece);
  const rows = rules.lay?.(state, chute, piece) ?? settle(state.well, piece);
  const teamwork = noteOwner(state, chute, piece, rows);
  chute.lockedAt = piece.dropped ? null : state.ticks;
  state.pieces++;
  chute.piece = undefined;
  if (state.rewardsTeamwork) for (const other of state.chutes) makeWay(state, other);
  if (rows.length) {
    // The other piece lies wholly between cleared rows, so it fits again at the latest when it has sunk with its own.
    for (const { piece: other } of state.chutes) while (other && !fitsWell(state.well, other)) other.y++;
    state.rows += rows.length;
    state.sounds.push('high-beep');
  }
  rules.settled(state, chute, piece, { rows, spin, ...teamwork });
  spawn(state, rules, chute);
}

/** Lets a dropped piece fall as far as it can. On the other falling piece it waits. */
export function plummet(state: TetrisState, rules: RuleSet, chute: Chute, piece: Piece): void {
  piece.dropped = true;
  const { y } = restingPlace(state, chute, piece);
  if (y > piece.y) piece.kick = undefined;
  piece.y = y;
  if (hasLanded(state, piece)) lock(state, rules, chute, piece);
}

/** Exchanges the two pieces, middle for middle. */
export function swap(state: TetrisState): void {
  const [left, right] = state.chutes;
  if (!left.piece || !right?.piece || left.piece.dropped || right.piece.dropped) return;
  const inPlaceOf = (place: Piece, { kind, turns, previewed }: Piece): Piece => ({
    ...place,
    kind,
    turns,
    previewed,
    kick: undefined,
    x: place.x + ((boxSize(place.kind) - 1) >> 1) - ((boxSize(kind) - 1) >> 1),
    y: place.y + (boxSize(place.kind) >> 1) - (boxSize(kind) >> 1),
  });
  const pieces = [inPlaceOf(left.piece, right.piece), inPlaceOf(right.piece, left.piece)];
  if (pieces.every((piece) => fitsWell(state.well, piece)) && (state.rewardsTeamwork || !overlap(pieces[0], pieces[1])))
    [left.piece, right.piece] = pieces;
}
