import { plural, t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { attribute } from '../../../video/attributes';
import { centredRect, drawBox } from '../../../video/boxes';
import { BLACK, BROWN, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { Headline } from '../../../video/headline';
import { RUNG_PACES, nextRung, type Ladder } from '../rules/ladder';
import { TICKS_PER_SECOND } from '../rules/state';
import { winnerOf, type VersusState } from '../rules/versus';
import { areaWithHeadroom, type WellLayout } from './layout';
import { paneOf } from './text/well';

const STANDING = attribute(WHITE, BROWN, 'inverse');
const WON = attribute(YELLOW, BLACK);
const OPEN = attribute(GREY, BLACK);

/** Between the wells. */
export function drawWins(frame: Frame, [left, right]: WellLayout[], wins: number[]): void {
  const pane = paneOf(frame);
  const x = left.well.x + left.well.width;
  const width = right.well.x - x;
  const { y } = areaWithHeadroom(left);
  const standing = width > 4 ? wins.join(' : ') : wins.join(':');
  pane.fill(' ', STANDING, { x, y, width, height: 1 });
  pane.text(x + ((width - standing.length + 1) >> 1), y, standing, STANDING);
}

/** The wins, and below them a lamp for each round that a side must win. */
export function drawStanding(frame: Frame, [left, right]: WellLayout[], { wins, winsNeeded }: VersusState): void {
  const pane = paneOf(frame);
  drawWins(frame, [left, right], wins);
  for (const [seat, column] of [left.well.x + left.well.width + 1, right.well.x - 2].entries()) {
    for (let round = 0; round < winsNeeded; round++) {
      const isWon = round < wins[seat];
      pane.put(column, left.well.y + round, isWon ? '♦' : '○', isWon ? WON : OPEN);
    }
  }
}

function verdictOf(state: VersusState, titles: string[]): string {
  const winner = winnerOf(state);
  if (winner === undefined) return t('Nobody wins this round.');
  return titles[winner] === t('YOU')
    ? t('You win this round!')
    : t('{name} wins this round.', { name: titles[winner] });
}

function ladderLines(state: VersusState, ladder: Ladder): [verdict: string, standing: string] {
  const rung = nextRung(ladder);
  const next = t('Rung {rung} lays {pace} pieces a minute.', { rung, pace: RUNG_PACES[rung - 1] });
  const winner = winnerOf(state);
  if (winner === undefined) return [t('Nobody wins this round.'), next];
  if (winner === 0) return [t('Rung {rung} is beaten!', { rung: ladder.rung }), next];
  return [plural('Buried. {count} life is left.', 'Buried. {count} lives are left.', ladder.lives), next];
}

/** Between two rounds. `titles` are those of the wells. */
export function drawBreakCard(frame: Frame, state: VersusState, titles: string[]): void {
  const [verdict, standing] = state.ladder
    ? ladderLines(state, state.ladder)
    : [verdictOf(state, titles), `${titles[0]}  ${state.wins.join(' : ')}  ${titles[1]}`];
  const seconds = Math.ceil(state.breakTicks / TICKS_PER_SECOND);
  const digit = new Headline(String(seconds), { width: 20, height: frame.height > 36 ? 7 : 4 }, frame.look);
  const width = Math.max(28, textWidth(verdict), textWidth(standing)) + 6;
  const card = centredRect(frame, width + (width % 2), digit.size.height + 9);
  drawBox(frame, card, t('Round {round}', { round: state.round + 1 }));
  frame.centred(card.y + 2, verdict, { fg: YELLOW });
  frame.centred(card.y + 3, standing, { fg: WHITE });
  frame.centred(card.y + 5, t('The next round starts in'), { fg: LIGHT_CYAN });
  digit.draw(frame, frame.width / 2, card.y + 7);
}
