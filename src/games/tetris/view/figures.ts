import { decimal, preciseTime, t } from '../../../text/language';
import { LIGHT_RED, PINK, YELLOW } from '../../../video/colour';
import type { ViewContext } from '../../view';
import { DUETS_FOR_UNISON } from '../rules/teamwork';
import { hasHarmony, isUnisonReady, unisonPoints, unisonRows } from '../rules/unison';
import type { Row } from './column';
import { drillFigures } from './drills';
import { twistFigures } from './twists';
import { isTwisted } from '../rules/twists';
import { waveRow } from './waves';
import { rowsToDig } from '../rules/dig';
import { CLASSIC, GOALS, PRACTICE, STORM, ULTRA_SECONDS, isRace } from '../rules/modes';
import { milliseconds } from '../rules/rules';
import { TICKS_PER_SECOND, type TetrisState } from '../rules/state';

const timeText = (ms: number): string => preciseTime(ms, 1);

/** Pieces a second. The first second counts as whole, or one quick drop would show a wild figure. */
export function paceText({ pieces, ticks }: TetrisState): string {
  return decimal(pieces / Math.max(1, ticks / TICKS_PER_SECOND), 2);
}

export function perMinute(count: number, { ticks }: TetrisState): string {
  return decimal((60 * count) / Math.max(1, ticks / TICKS_PER_SECOND), 1);
}

/** What tells how a mode is going. */
function progressOf(state: TetrisState): Record<string, string | number> {
  const { mode, score, bonus, level, rows, chutes, wastedKeys } = state;
  const ms = milliseconds(state);
  if (mode === CLASSIC) return { [t('Score')]: score, [t('Bonus')]: bonus, [t('Level')]: level, [t('Rows')]: rows };
  if (mode === 'ultra')
    return { [t('Score')]: score, [t('Time left')]: timeText(1000 * ULTRA_SECONDS - ms), [t('Rows')]: rows };
  if (mode === 'dig') return { [t('Time')]: timeText(ms), [t('Garbage left')]: rowsToDig(state), [t('Rows')]: rows };
  if (state.drill) return drillFigures(state, state.drill);
  if (mode === PRACTICE) return { [t('Rows')]: rows, [t('Attack')]: state.attack, [t('Pieces')]: state.pieces };
  if (mode === STORM) return { [t('Score')]: score, [t('Level')]: level };
  const distance = { [t('Rows')]: `${rows}/${GOALS[mode]}` };
  if (mode !== 'sprint') return { [t('Score')]: score, [t('Level')]: level, ...distance };
  const waste = chutes.length === 1 ? { [t('Wasted keys')]: wastedKeys } : {};
  return { [t('Time')]: timeText(ms), ...distance, ...waste };
}

/** The keys that would have done for the latest piece. */
function lessonOf({ betterKeys }: TetrisState, keysFor: ViewContext['keysFor']): Row {
  const keyOf = (name: string): string => keysFor(name)[0] ?? '?';
  const held: Record<string, string> = { 'left-wall': `|${keyOf('left')}`, 'right-wall': `${keyOf('right')}|` };
  const labelOf = (key: string): string => held[key] ?? keyOf(key);
  const keys = betterKeys
    .filter((key) => key !== 'drop')
    .map(labelOf)
    .join(' ');
  return betterKeys.length ? [t('Better'), keys || t('no key'), LIGHT_RED] : [t('Better'), '-'];
}

/** Its key, the rows that it would take away, and its points. */
function unisonRow(state: TetrisState, keysFor: ViewContext['keysFor']): Row {
  const [key = ''] = [...keysFor('unison'), ...keysFor('unison', 1)];
  const points = unisonPoints(state);
  const short = points < 1000 ? points : `${Math.round(points / 1000)}k`;
  return [t('Unison'), `${key} ▼${unisonRows(state)} +${short}`, YELLOW];
}

export function figuresOf(state: TetrisState, best: number | undefined, keysFor: ViewContext['keysFor']): Row[] {
  if (isTwisted(state)) return [...twistFigures(state), [t('Pieces/s'), paceText(state)]];
  const rows = Object.entries(progressOf(state)).map(([label, value]): Row => [label, String(value)]);
  if (state.mode === 'sprint' && state.chutes.length === 1) rows.push(lessonOf(state, keysFor));
  if (state.mode === PRACTICE) return rows;
  if (state.mode === STORM) rows.push(waveRow(state));
  if (isUnisonReady(state)) rows.push(unisonRow(state, keysFor));
  else if (hasHarmony(state)) rows.push([t('Harmony'), '♥'.repeat(state.harmony).padEnd(DUETS_FOR_UNISON, '·'), PINK]);
  else if (state.mode !== CLASSIC && !state.drill) rows.push([t('Pieces/s'), paceText(state)]);
  if (!best) return [...rows, [t('Best'), '-']];
  return [...rows, [t('Best'), isRace(state.mode) ? timeText(best) : String(best)]];
}
