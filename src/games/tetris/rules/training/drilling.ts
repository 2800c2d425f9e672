import type { Point } from '../../../../core/geometry';
import { below } from '../../../../core/random';
import type { Kind } from '../pieces';
import { TICKS_PER_SECOND, type Clear, type DrillState, type TetrisState } from '../state';
import { GARBAGE, ROWS } from '../well';
import { DRILLS } from './drills';

const PAUSE_TICKS = 75;
const POINTS = { most: 1000, least: 100, perSlip: 200, perSecond: 10 };
const MIRRORED: Record<string, string> = { S: 'Z', Z: 'S', J: 'L', L: 'J' };

/** Sets the drill of the state's level up afresh. */
function deal(state: TetrisState, drill: DrillState): void {
  const { picture, pieces } = DRILLS[state.level - 1];
  const drawn = picture.trim().split(/\s+/);
  const above = Array<string>(ROWS - drawn.length).fill('.'.repeat(drawn[0].length));
  drill.solution = [...above, ...drawn].map((row) => (drill.isMirrored ? [...row].reverse().join('') : row));
  drill.hasPassed = false;
  state.well = drill.solution.map((row) => [...row].map((mark) => (mark === '*' ? GARBAGE : '')));
  state.chutes[0].next = [...pieces].map((kind) => ((drill.isMirrored && MIRRORED[kind]) || kind) as Kind);
  Object.assign(state, { rows: 0, attack: 0, combo: 0, isInStreak: false, history: [] });
}

/** Half of the drills are mirrored, so that both ways round get learnt. */
export function startDrill(state: TetrisState): void {
  const earned = state.drill?.earned ?? 0;
  const isMirrored = below(state.random, 2) === 1;
  state.drill = { solution: [], isMirrored, since: state.ticks, slips: 0, pause: 0, hasPassed: false, earned };
  deal(state, state.drill);
}

export function worthOf({ since, slips }: DrillState, ticks: number): number {
  const seconds = Math.floor((ticks - since) / TICKS_PER_SECOND);
  return Math.max(POINTS.least, POINTS.most - POINTS.perSlip * slips - POINTS.perSecond * seconds);
}

export function endTry(state: TetrisState, drill: DrillState): void {
  if (!drill.hasPassed) drill.slips++;
  state.chutes[0].next = [];
  drill.pause = PAUSE_TICKS;
  state.sounds.push(drill.hasPassed ? 'goal' : 'garbage');
}

/** After each piece. A drill that has gone wrong comes again. */
export function judgeDrill(state: TetrisState, drill: DrillState, { rows }: Clear): void {
  const goal = DRILLS[state.level - 1];
  const [chute] = state.chutes;
  for (const y of rows) drill.solution.unshift(drill.solution.splice(y, 1)[0].replace(/./g, '.'));
  drill.hasPassed = state.rows >= goal.rows && state.attack >= goal.attack;
  if (drill.hasPassed) drill.earned += worthOf(drill, state.ticks);
  if (drill.hasPassed || !chute.next.length) endTry(state, drill);
}

export function tickDrill(state: TetrisState, drill: DrillState): void {
  if (!drill.pause || --drill.pause) return;
  if (!drill.hasPassed) return deal(state, drill);
  if (state.level === DRILLS.length) {
    state.outcome = 'won';
    return;
  }
  state.level++;
  startDrill(state);
}

/** Where the solution has the falling piece. */
export function solutionSquares({ level, chutes, drill }: TetrisState): Point[] {
  const { pieces } = DRILLS[level - 1];
  const index = pieces.length - chutes[0].next.length - 1;
  const letter = pieces.indexOf(pieces[index]) === index ? pieces[index].toLowerCase() : pieces[index];
  return drill!.solution.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === letter ? [{ x, y }] : [])));
}
