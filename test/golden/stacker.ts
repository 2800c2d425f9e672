import { range, sum } from '../../src/core/numbers';
import { Run } from '../../src/engine/run';
import { eachTick, type Player } from './players';

// A Tetris player who places a whole piece within one tick, and so is not beaten by the top levels.
const TICKS_PER_PIECE = 6;
const TURNS = [[], ['turn'], ['turn', 'turn'], ['turn', 'turn', 'turn']];

const repeated = (name: string, times: number): string[] => Array(times).fill(name);

/** Low, flat and without holes is best. */
function worthOf(well: string[][]): number {
  const columns = well[0].map((_, x) => well.map((row) => row[x]));
  const stacks = columns.map((column) => (column.some(Boolean) ? column.slice(column.findIndex(Boolean)) : []));
  const heights = stacks.map((stack) => stack.length);
  const holes = stacks.flat().filter((square) => !square).length;
  const steps = sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x])));
  return -(3 * sum(heights) + 6 * holes + steps);
}

/** Each way to turn, shift and drop a piece. */
function waysIn(width: number): string[][] {
  const shifts = range(-width + 1, width - 1).map((by) => repeated(by < 0 ? 'left' : 'right', Math.abs(by)));
  const shortestFirst = shifts.toSorted((a, b) => a.length - b.length);
  return shortestFirst.flatMap((shift) => TURNS.map((turn) => [...turn, ...shift, 'drop']));
}

function take(run: Run, seat: number, way: string[]): void {
  for (const name of way) run.act({ seat, name });
}

function worthOfWay(run: Run, seat: number, way: string[]): number {
  const trial = new Run(run.game, run.setup, JSON.parse(JSON.stringify(run.state)));
  take(trial, seat, way);
  const isPlaced = trial.state.pieces > run.state['pieces'] && trial.state.outcome !== 'lost';
  return isPlaced ? worthOf(trial.state.well) : -Infinity;
}

export const stacker: Player = () =>
  eachTick((run) => {
    if (run.ticks % TICKS_PER_PIECE) return;
    const ways = waysIn(run.state['well'][0].length);
    const options = run.state['chutes'].flatMap((_, seat) =>
      ways.map((way) => ({ seat, way, worth: worthOfWay(run, seat, way) })),
    );
    const [best] = options.sort((a, b) => b.worth - a.worth);
    take(run, best.seat, best.way);
  });
