import type { Result } from '../core/game';
import type { KeyEvent, MouseEvent } from '../core/input';
import { MAX_NAME_LENGTH, cleanName, dateOf, earnsPlace, formatScore } from '../storage/score-lists';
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

function placedResults({ session, state, options }: PlayScreen): Result[] {
  if (options.unranked) return [];
  const { lists } = session.scores.read();
  return session.module.game.results(state).filter(({ list, score }) =>
    earnsPlace(
      lists.find(({ name }) => name === list),
      score,
    ),
  );
}

/** Asks each player who has earned a place for a name, stores it at once, and shows the list. */
export function offerScores(play: PlayScreen, then: () => void, alwaysShowList = false): void {
  const { session } = play;
  const { app } = session;
  const results = placedResults(play);
  const waiting = [...new Set(results.map(({ player = '' }) => player))];
  const names: string[] = [];
  const again = (): void => play.restart();
  let stored: Scores | undefined;

  const next = (): void => {
    const player = waiting.shift();
    if (player === undefined) {
      const list = session.module.game.results(play.state)[0]?.list;
      return stored || alwaysShowList
        ? showScores(session, stored ?? session.scores.read(), { list, names, then, again })
        : then();
    }
    const own = results.filter((result) => (result.player ?? '') === player);
    const nameKey = player || 'Player 1';
    app.push(
      new Prompt(app, {
        title: player ? `High score: ${player}` : 'High score',
        text: `${formatScore(own[0].score, own[0].timed)} earns a place. Your name:`,
        initial: cleanName(app.settings.current.names[nameKey] ?? ''),
        maxLength: MAX_NAME_LENGTH,
        check: (name) => (cleanName(name) ? undefined : 'Type a name, or press Esc to go without.'),
        accept(answer) {
          const name = cleanName(answer);
          const date = dateOf(Date.now());
          const added = session.scores.add(
            own.map(({ list, score, timed = false }) => ({ name: list, timed, entries: [{ name, score, date }] })),
          );
          stored = { ...added, notices: [...(stored?.notices ?? []), ...added.notices] };
          names.push(name);
          app.settings.update((settings) => (settings.names[nameKey] = name));
          next();
        },
        cancel: next,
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
    const { session, state, options } = play;
    const results = session.module.game.results(state);
    const isPlaced = placedResults(play).length > 0;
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
    drawNotice(frame, this.lines, this.play.state.outcome === 'won' ? BLUE : RED);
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
