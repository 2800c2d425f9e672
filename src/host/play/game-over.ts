import type { KeyEvent, MouseEvent } from '../../core/input';
import { formatScore } from '../../storage/score-lists';
import { drawNotice } from '../../video/boxes';
import { BLUE, RED } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { offerScores, type FinishedRun } from '../scores/name-entry';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { flipSwitch } from './switches';

/** Enter counts once the screen has been up this long, and the game's keys have been still this long. */
const SHOWN_MS = 600,
  STILL_MS = 350;

/** Tells how a run has ended, and leads on to the high scores. */
export class GameOverScreen implements Screen {
  readonly overlay = true;
  private readonly lines: string[];
  private readyAt: number;

  constructor(private readonly play: FinishedRun) {
    const { session, unranked } = play;
    const { state, results } = play.run;
    const isPlaced = play.scorekeeper.openClaims.length > 0;
    const main = results.filter(({ list, timed, score }) => list === results[0].list && (score > 0 || !timed));
    this.lines = [
      state.outcome === 'won' ? 'You have won!' : 'Game over',
      '',
      ...main.map(
        ({ player, score, timed }) => `${player ?? (timed ? 'Time' : 'Score')}  ${formatScore(score, timed)}`,
      ),
      ...(unranked ? [`${unranked}: not for the lists`] : []),
      '',
      'Press Enter',
    ];
    this.readyAt = session.app.now() + SHOWN_MS;
    session.app.play(isPlaced || state.outcome === 'won' ? 'fanfare' : 'march');
  }

  bar(): BarItem[] {
    return [barItem('enter', 'Go on'), barItem('f2', 'Play again')];
  }

  draw(frame: Frame): void {
    drawNotice(frame, this.lines, this.play.run.state.outcome === 'won' ? BLUE : RED);
  }

  key({ name, phase }: KeyEvent): void {
    const { app } = this.play.session;
    const isReady = app.now() >= this.readyAt;
    if (this.play.isGameKey(name)) this.readyAt = Math.max(this.readyAt, app.now() + STILL_MS);
    if (name === 'f2') return this.play.restart();
    if (name !== 'enter' && name !== 'escape') {
      flipSwitch(app, name);
      return;
    }
    app.stopSound();
    if (!isReady || phase === 'repeat') return;
    app.close(this);
    offerScores(this.play, () => this.play.close(), !this.play.unranked);
  }

  mouse({ kind }: MouseEvent): void {
    if (kind === 'down') this.readyAt = Math.max(this.readyAt, this.play.session.app.now() + STILL_MS);
  }
}
