import type { KeyEvent, MouseEvent } from '../../core/input';
import { wrap } from '../../core/numbers';
import { PLACES, formatScore, samePlayer, type ScoreList } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { padded, shortened } from '../../text/width';
import { drawBox, drawDesktop } from '../../video/boxes';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Session } from '../play/session';
import { ask, showMessage } from '../ui/dialogs';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';

interface ScoreScreenOptions {
  /** The list to open at, and the names to pick out. */
  list?: string;
  names?: string[];
  then?(): void;
  again?(): void;
  /** Another try at saving what could not be saved. */
  retry?(): Scores;
}

export function showScores(session: Session, scores: Scores, options: ScoreScreenOptions = {}): void {
  const { app } = session;
  const { retry } = options;
  const screen = new ScoreScreen(session, scores.lists, options);
  const text = scores.notices.join('\n');
  app.push(screen);
  if (retry && (scores.failed || scores.isWaiting)) {
    const tryAgain = (): void => {
      app.close(screen);
      showScores(session, retry(), options);
    };
    ask(app, { title: 'High scores', text, width: 72 }, [{ label: 'Try again', run: tryAgain }, { label: 'Go on' }], 1);
  } else if (text) showMessage(app, 'High scores', text);
}

class ScoreScreen implements Screen {
  private index: number;

  constructor(
    private readonly session: Session,
    private readonly lists: ScoreList[],
    private readonly options: ScoreScreenOptions,
  ) {
    this.index = Math.max(
      0,
      lists.findIndex(({ name }) => name === options.list),
    );
  }

  bar(): BarItem[] {
    return [
      barItem('enter', 'Go on'),
      ...(this.lists.length > 1
        ? [{ keys: '←→', text: `List ${this.index + 1} of ${this.lists.length}`, key: 'right' }]
        : []),
      ...(this.options.again ? [barItem('f2', 'Play again')] : []),
    ];
  }

  draw(frame: Frame): void {
    const list: ScoreList | undefined = this.lists[this.index];
    drawDesktop(frame);
    drawBox(
      frame,
      { x: 11, y: 0, width: 58, height: PLACES + 2 },
      `${this.session.entry.title} high scores${list ? `: ${list.name}` : ''}`,
    );
    for (let place = 0; place < PLACES; place++) {
      const entry = list?.entries[place];
      const isNew = entry && this.options.names?.some((name) => samePlayer(name, entry.name));
      const row = entry
        ? `${padded(shortened(entry.name, 22), 22)} ${formatScore(entry.score, list.timed).padStart(11)}   ${entry.date.slice(0, 10)}`
        : '· · ·';
      const style = isNew
        ? { fg: BLACK, bg: GREY }
        : { fg: !entry ? GREY : place === 0 ? YELLOW : place < 3 ? WHITE : LIGHT_CYAN };
      frame.text(13, 1 + place, ` ${String(place + 1).padStart(2)}.  ${row} `, style);
    }
  }

  key({ name, phase }: KeyEvent): void {
    const { then, again } = this.options;
    if (name === 'left' || name === 'right')
      this.index = wrap(this.index + (name === 'left' ? -1 : 1), this.lists.length || 1);
    else if (name === 'f2') again?.();
    else if ((name === 'enter' || name === 'escape') && phase === 'press') {
      this.session.app.close(this);
      then?.();
    }
  }

  mouse({ kind }: MouseEvent): void {
    const name = { down: 'enter', 'wheel-up': 'left', 'wheel-down': 'right', drag: '', up: '' }[kind];
    this.key({ type: 'key', name, phase: 'press' });
  }
}
