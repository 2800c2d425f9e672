import type { KeyEvent, MouseEvent } from '../../core/input';
import { playerAt, type Result } from '../../engine/game';
import { awardFor, noAward } from '../../games/medals';
import { CareerFile } from '../../storage/career-file';
import { dateOf, formatMark, mergeLists } from '../../storage/score-lists';
import { t, translated } from '../../text/language';
import { drawCard, type Card } from '../../video/card';
import { drawFireworks } from '../../video/fireworks';
import type { Frame } from '../../video/frame';
import { DAILY_RUN } from '../outcome/played';
import { comparison } from '../scores/comparison';
import { attemptOf } from '../scores/marked-lists';
import { playerTitle, shownScore } from '../scores/shown-score';
import { flipSwitch } from '../settings/switches';
import type { App } from '../ui/app';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { CoverPicture } from '../ui/title';
import type { Match } from './match';
import { taskEnding } from './task-words';

/** Enter counts once the screen has been up this long, and the game's keys have been still this long. */
const SHOWN_MS = 600,
  STILL_MS = 350;
const FIREWORKS_MS = 9000,
  FRAME_MS = 50;

/** A run that is over, and what can be done next. */
export interface EndedRun {
  readonly match: Match;
  isGameKey(name: string): boolean;
  restart(): void;
  /** Leads on to the high scores. */
  proceed(): void;
}

/** The name of a result's player, as far as it is known. */
function nameOf({ roster, outcome }: Match, player = ''): string {
  if (!roster) return outcome.players.nameOf(player);
  return roster.names.find((_, seat) => playerAt(seat) === player) ?? roster.names[roster.seat];
}

function labelOf(match: Match, { player }: Result): string | undefined {
  return player && (match.roster ? nameOf(match, player) : playerTitle(player));
}

/** A sentence for each player's score. */
function comparisons(match: Match, results: Result[]): string[] {
  const { lists } = match.session.scores.read();
  const ranked = results.toSorted((a, b) => b.score - a.score);
  return results.map((result) => {
    const player = labelOf(match, result);
    // Those who did better in this run will be on the list too.
    const better = ranked.slice(0, ranked.indexOf(result));
    const entries = better.map((other) => ({
      name: labelOf(match, other)!,
      score: other.score,
      date: dateOf(Date.now()),
    }));
    const stored = lists.filter(({ name }) => name === result.list);
    const [list] = mergeLists(stored, [{ name: result.list, timed: Boolean(result.timed), entries }]);
    const text = comparison(result, list, nameOf(match, result.player));
    return player && text ? `${player}: ${text}` : text;
  });
}

function endingCard(match: Match): Card {
  const { session } = match;
  const { run, unranked } = match.outcome;
  const { state, setup, results } = run;
  if (setup.daily) {
    const { days } = new CareerFile(session.app.options.replaysFolder).read();
    return taskEnding(
      session.module,
      run,
      unranked === DAILY_RUN ? days[setup.daily.date]?.[session.entry.id] : undefined,
    );
  }
  const { headline, title, story, tally, isDefeat } = session.module.ending(state, setup, match.roster);
  const main = results.filter(({ list, timed, score }) => list === results[0].list && (score > 0 || !timed));
  const scores = main.map((result): [string, string] => [
    result.player ? t('Points of {name}', { name: labelOf(match, result)! }) : result.timed ? t('Time') : t('Score'),
    shownScore(result.score, result.timed),
  ]);
  const hasWon = state.outcome === 'won' && !isDefeat;
  const attempt = unranked ? undefined : attemptOf(session.module, run);
  const award = attempt && awardFor(attempt, (mark) => formatMark(mark, attempt.timed));
  const standing = unranked
    ? [t('{reason}: not for the lists', { reason: translated(unranked) })]
    : comparisons(match, main);
  return {
    headline,
    title: title ?? (hasWon ? t('You have won!') : t('Game over')),
    mood: hasWon ? 'good' : 'bad',
    lines: [story, ...standing.filter(Boolean), ''],
    tally: [...scores, ...tally],
    award: unranked ? undefined : (award ?? noAward(session.module.marking.medalSeed, setup)),
    footer: t('Press Enter'),
  };
}

/** Tells how a run has ended, and leads on to the high scores. A win gets a picture, and fireworks. */
export class GameOverScreen implements Screen {
  readonly overlay: boolean;
  private readonly app: App;
  private readonly card: Card;
  private readonly cover = new CoverPicture();
  private readonly shownAt: number;
  private readyAt: number;

  constructor(private readonly play: EndedRun) {
    this.card = endingCard(play.match);
    const hasWon = this.card.mood === 'good';
    this.app = play.match.session.app;
    this.overlay = !hasWon;
    this.shownAt = this.app.now();
    this.readyAt = this.shownAt + SHOWN_MS;
    this.app.play(hasWon || play.match.outcome.openClaims.length ? 'fanfare' : 'march');
  }

  bar(): BarItem[] {
    return [barItem('enter', t('Go on')), barItem('f2', t('Play again'))];
  }

  update(now: number): number | undefined {
    const hasFireworks = !this.overlay && !this.app.adapter.look.isCalm;
    return hasFireworks && now < this.shownAt + FIREWORKS_MS ? now + FRAME_MS : undefined;
  }

  draw(frame: Frame): void {
    const age = this.app.now() - this.shownAt;
    if (this.overlay) return drawCard(frame, this.card, 0.5);
    const area = { x: 0, y: 0, width: frame.width, height: frame.height - 1 };
    const { module, entry } = this.play.match.session;
    this.cover.draw(frame, area, module.victory ?? entry);
    if (age < FIREWORKS_MS && !frame.look.isCalm) drawFireworks(frame, age);
    drawCard(frame, this.card, frame.height < 36 ? 0.5 : 1);
  }

  key({ name, phase }: KeyEvent): void {
    const { app, play } = this;
    const isReady = app.now() >= this.readyAt;
    if (play.isGameKey(name)) this.waitForStillness();
    if (name === 'f2') return play.restart();
    flipSwitch(app, name);
    if (name !== 'enter' && name !== 'escape') return;
    app.stopSound();
    if (!isReady || phase === 'repeat') return;
    app.close(this);
    play.proceed();
  }

  mouse({ kind }: MouseEvent): void {
    if (kind === 'down') this.waitForStillness();
  }

  private waitForStillness(): void {
    this.readyAt = Math.max(this.readyAt, this.app.now() + STILL_MS);
  }
}
