import { t, translated } from '../../../text/language';
import { wrapped } from '../../../text/width';
import { BLACK, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import type { DrillState, TetrisState } from '../rules/state';
import { solutionSquares, worthOf } from '../rules/training/drilling';
import { DRILLS } from '../rules/training/drills';
import { HIDDEN_ROWS } from '../rules/well';
import { DRILL_WORDS } from './drill-words';
import type { WellLayout } from './layout';

export function drillFigures(state: TetrisState, drill: DrillState): Record<string, string | number> {
  const goal = DRILLS[state.level - 1];
  return {
    [t('Score')]: drill.earned,
    [t('Drill')]: `${state.level}/${DRILLS.length}`,
    [t('Rows')]: `${state.rows}/${goal.rows}`,
    [t('Attack')]: `${state.attack}/${goal.attack}`,
  };
}

/** In the empty upper half of the well: the drill's name, and its tip or how the try has ended. */
export function drawDrillWords(frame: Frame, { well }: WellLayout, state: TetrisState, drill: DrillState): void {
  const { name, tip } = DRILL_WORDS[DRILLS[state.level - 1].id];
  const write = (line: number, text: string, fg: number): void =>
    frame.centred(well.y + line, text, { fg, bg: BLACK }, well.x + well.width / 2);
  write(1, translated(name), YELLOW);
  if (!drill.pause) wrapped(translated(tip), well.width - 2).forEach((text, line) => write(3 + line, text, LIGHT_CYAN));
  else if (!drill.hasPassed) write(3, t('Once more'), LIGHT_RED);
  else write(3, t('Passed: +{points}', { points: worthOf(drill, state.cleared.tick) }), LIGHT_GREEN);
}

/** After a slip, it shows where the falling piece belongs. */
export function drawSolution(frame: Frame, { well, size }: WellLayout, state: TetrisState, drill: DrillState): void {
  if (!drill.slips || !state.chutes[0].piece) return;
  for (const { x, y } of solutionSquares(state)) {
    const top = lineAt(size * (y - HIDDEN_ROWS));
    const place = { x: well.x + size * x, y: well.y + top, width: size, height: Math.max(1, lineAt(size)) };
    frame.fill(place, '+', { fg: WHITE, bg: BLACK });
  }
}
