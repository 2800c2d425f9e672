import type { KeyEvent, MouseEvent } from '../core/input';
import { MAX_NAME_LENGTH, cleanName, formatScore } from '../storage/score-lists';
import type { Scores } from '../storage/scores';
import { drawNotice } from '../video/boxes';
import { RED, BLUE } from '../video/colour';
import type { Frame } from '../video/frame';
import { barItem } from './key-bar';
import type { PlayScreen } from './play';
import { Prompt } from './prompt';
import { showScores } from './score-screen';
import type { BarItem, Screen } from './screen';
import { flipSwitch } from './switches';

/** Enter counts once the screen has been up this long, and the game's keys have been still this long. */
const SHOWN_MS = 600,
  STILL_MS = 350;

/** Asks each player who has earned a place for a name, stores it at once, and shows the list. */
export function offerScores(play: PlayScreen, then: () => void, alwaysShowList = false): void {
  const { session, scorekeeper } = play;
  const { app } = session;
  const names: string[] = [];
  const again = (): void => play.restart();
  let stored: Scores | undefined;

  const showList = (scores: Scores): void =>
    showScores(session, scores, {
      list: play.run.results[0]?.list,
      names,
      then,
      again,
      retry: () => scorekeeper.save(),
    });

  const next = (): void => {
    const [claim] = scorekeeper.openClaims;
    if (!claim) return stored || alwaysShowList ? showList(stored ?? session.scores.read()) : then();
    const [{ score, timed }] = claim.results;
    app.push(
      new Prompt(app, {
        title: claim.player ? `High score: ${claim.player}` : 'High score',
        text: `${formatScore(score, timed)} earns a place. Your name:`,
        initial: scorekeeper.lastName(claim),
        maxLength: MAX_NAME_LENGTH,
        check: (name) => (cleanName(name) ? undefined : 'Type a name, or press Esc to go without.'),
        typed: (text) => (claim.typed = text),
        accept(answer) {
          const name = cleanName(answer);
          const added = scorekeeper.enter(claim, name);
          stored = { ...added, notices: [...(stored?.notices ?? []), ...added.notices] };
          names.push(name);
          next();
        },
        cancel() {
          scorekeeper.decline(claim);
          next();
        },
        shortcut: { key: 'f2', text: 'Play again', run: again },
      }),
    );
  };
  next();
}

export class GameOverScreen implements Screen {
  readonly overlay = true;
  private readonly lines: string[];
  private readyAt: number;

  constructor(private readonly play: PlayScreen) {
    const { session, options } = play;
    const { state, results } = play.run;
    const isPlaced = play.scorekeeper.openClaims.length > 0;
    const main = results.filter(({ list, timed, score }) => list === results[0].list && (score > 0 || !timed));
    this.lines = [
      state.outcome === 'won' ? 'You have won!' : 'Game over',
      '',
      ...main.map(
        ({ player, score, timed }) => `${player ?? (timed ? 'Time' : 'Score')}  ${formatScore(score, timed)}`,
      ),
      ...(options.unranked ? [`${options.unranked}: not for the lists`] : []),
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
    if (this.play.keyboard.controlFor(name)) this.readyAt = Math.max(this.readyAt, app.now() + STILL_MS);
    if (name === 'f2') return this.play.restart();
    if (name !== 'enter' && name !== 'escape') return void flipSwitch(app, name);
    app.stopSound();
    if (!isReady || phase === 'repeat') return;
    app.close(this);
    offerScores(this.play, () => app.close(this.play), !this.play.options.unranked);
  }

  mouse({ kind }: MouseEvent): void {
    if (kind === 'down') this.readyAt = Math.max(this.readyAt, this.play.session.app.now() + STILL_MS);
  }
}
