import { range, sum } from '../../src/core/numbers';
import { Run } from '../../src/engine/run';
import { eachTick, type Player } from './players';

// Tetris players who place a whole piece within one tick, and so reach what the bot does not.
const TICKS_PER_PIECE = 6;
const TURNS = [[], ['turn'], ['turn', 'turn'], ['turn', 'turn', 'turn']];
const TWISTS = ['turn', 'turn-back', 'half-turn'];
const NOVELTY = 60;

/** The actions that bring a piece to its place, without the drop. */
type Way = string[];

/** What a way would lead to. `feats` name its kick and its clear. */
interface Trial {
  seat: number;
  way: Way;
  well: string[][];
  rows: number;
  feats: string[];
}

const repeated = (name: string, times: number): Way => Array(times).fill(name);

/** Low, flat and without holes is best. */
function worthOf(well: string[][]): number {
  const columns = well[0].map((_, x) => well.map((row) => row[x]));
  const stacks = columns.map((column) => (column.some(Boolean) ? column.slice(column.findIndex(Boolean)) : []));
  const heights = stacks.map((stack) => stack.length);
  const holes = stacks.flat().filter((square) => !square).length;
  const steps = sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x])));
  return -(3 * sum(heights) + 6 * holes + steps);
}

/** Each way to turn and shift a piece, the shortest first. */
function plainWays(width: number): Way[] {
  const reach = width / 2;
  const shifts = range(-reach, reach).map((by) => repeated(by < 0 ? 'left' : 'right', Math.abs(by)));
  return shifts.sort((a, b) => a.length - b.length).flatMap((shift) => TURNS.map((turn) => [...turn, ...shift]));
}

/** Those ways, and each of them with one or two turns after the piece has landed. */
function twistingWays(width: number): Way[] {
  const twists = TWISTS.flatMap((first) => [[first], ...TWISTS.map((second) => [first, second])]);
  const landed = plainWays(width).map((way) => [...way, ...repeated('soft-drop', 22)]);
  return [...plainWays(width), ...landed.flatMap((way) => twists.map((twist) => [...way, ...twist]))];
}

/** In a match, these players have the left well. */
const sideOf = ({ state }: Run) => state['sides']?.[0] ?? state;

function take(run: Run, seat: number, way: Way): void {
  for (const name of way) run.act({ seat, name });
}

function tryOut(run: Run, seat: number, way: Way): Trial[] {
  const copy = new Run(run.game, run.setup, JSON.parse(JSON.stringify(run.state)));
  const before = sideOf(run);
  const side = sideOf(copy);
  take(copy, seat, way);
  const { kind, turns, kick } = side.chutes[seat].piece ?? {};
  take(copy, seat, ['drop']);
  if (side.pieces === before.pieces || side.outcome === 'lost') return [];
  const rows = side.rows - before.rows;
  const spin = side.cleared.tick === side.ticks ? side.cleared.spin : undefined;
  const feats = [JSON.stringify([kind === 'I', turns, way.at(-1), kick]), `${spin} ${rows}`];
  return [{ seat, way, well: side.well, rows, feats }];
}

/** Places the best piece, and returns how. */
function placePiece(run: Run, waysIn: (width: number) => Way[], judge: (trial: Trial) => number): Trial | undefined {
  if (run.ticks % TICKS_PER_PIECE) return undefined;
  const { well, chutes } = sideOf(run);
  const trials: Trial[] = chutes.flatMap((_, seat) => waysIn(well[0].length).flatMap((way) => tryOut(run, seat, way)));
  const worths = trials.map(judge);
  const best = trials[worths.indexOf(Math.max(...worths))];
  if (best) take(run, best.seat, [...best.way, 'drop']);
  return best;
}

/** Keeps the stack low. */
export const stacker: Player = () => eachTick((run) => placePiece(run, plainWays, ({ well }) => worthOf(well)));

/** Keeps the last column free, for three or four rows at once. */
export const saver: Player = () => {
  const judge = ({ well, rows }: Trial): number => {
    const waste = well.filter((row) => row.at(-1)).length + (rows < 3 ? 2 * rows : 0);
    return worthOf(well.map((row) => row.slice(0, -1))) - 25 * waste;
  };
  return eachTick((run) => placePiece(run, plainWays, judge));
};

/** Prefers the kicks and spins that it has not shown yet. */
export const spinner: Player = () => {
  const shown = new Set<string>();
  const judge = ({ well, feats }: Trial) => worthOf(well) + NOVELTY * feats.filter((feat) => !shown.has(feat)).length;
  return eachTick((run) => placePiece(run, twistingWays, judge)?.feats.forEach((feat) => shown.add(feat)));
};
