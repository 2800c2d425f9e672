import { preciseTime, t } from '../../text/language';

/** As a screen shows it. The score files have a form of their own, which no language changes. */
export function shownScore(score: number, timed = false): string {
  return timed ? preciseTime(score, 3) : String(score);
}

/** A result's `Player 2`, as a screen shows it. */
export function playerTitle(player: string): string {
  return t('Player {number}', { number: player.split(' ').at(-1)! });
}
