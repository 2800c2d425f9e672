import type { KeyEvent, MouseEvent } from '../../core/input';
import { wrap } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { PLACES, formatScore, samePlayer, type ScoreList } from '../../storage/score-lists';
import { ScoreFiles, type Scores } from '../../storage/scores';
import { padded, shortened } from '../../text/width';
import { centredRect, drawBox } from '../../video/boxes';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { App } from '../app';
import { ask, showMessage } from '../ui/dialogs';
import { barItem } from '../ui/key-bar';
import { Menu } from '../ui/menu';
import type { BarItem, Screen } from '../ui/screen';
import { CoverPicture } from '../ui/title';

const PLACE_COLOURS = [YELLOW, WHITE, WHITE];

interface ScoreScreenOptions {
  /** The list to open at, and the names to pick out. */
  list?: string;
  names?: string[];
  then?(): void;
  again?(): void;
  /** Another try at saving what could not be saved. */
  retry?(): Scores;
}

export function scoreFilesOf(app: App, { scoreFile, title }: GameEntry): ScoreFiles {
  return new ScoreFiles(app.options.scoresFolder, scoreFile, title);
}

/** Asks whose lists to show. */
export function showScoreMenu(app: App, games: GameEntry[]): void {
  const items = games.map((game) => ({
    label: game.title,
    run: () => showScores(app, game, scoreFilesOf(app, game).read()),
  }));
  app.push(new Menu(app, { title: 'High scores', items: () => items, width: 30 }));
}

export function showScores(app: App, game: GameEntry, scores: Scores, options: ScoreScreenOptions = {}): void {
  const { retry } = options;
  const screen = new ScoreScreen(app, game, scores.lists, options);
  const text = scores.notices.join('\n');
  app.push(screen);
  if (retry && (scores.failed || scores.isWaiting)) {
    const tryAgain = (): void => {
      app.close(screen);
      showScores(app, game, retry(), options);
    };
    ask(app, { title: 'High scores', text, width: 72 }, [{ label: 'Try again', run: tryAgain }, { label: 'Go on' }], 1);
  } else if (text) showMessage(app, 'High scores', text);
}

class ScoreScreen implements Screen {
  private readonly cover = new CoverPicture();
  private index: number;

  constructor(
    private readonly app: App,
    private readonly game: GameEntry,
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
    const box = centredRect(frame, 58, PLACES + 2);
    this.cover.draw(
      frame,
      { x: 0, y: 0, width: frame.width, height: frame.height - 1 },
      this.game.cover(),
      this.app.adapter.colours,
    );
    drawBox(frame, box, `${this.game.title} high scores${list ? `: ${list.name}` : ''}`);
    for (let place = 0; place < PLACES; place++) {
      const entry = list?.entries[place];
      const isNew = entry && this.options.names?.some((name) => samePlayer(name, entry.name));
      const row = entry
        ? `${padded(shortened(entry.name, 22), 22)} ${formatScore(entry.score, list.timed).padStart(11)}   ${entry.date.slice(0, 10)}`
        : '· · ·';
      const fg = entry ? (PLACE_COLOURS[place] ?? LIGHT_CYAN) : GREY;
      const text = ` ${String(place + 1).padStart(2)}.  ${row} `;
      frame.text(box.x + 2, box.y + 1 + place, text, isNew ? { fg: BLACK, bg: GREY } : { fg });
    }
  }

  key({ name, phase }: KeyEvent): void {
    const { then, again } = this.options;
    if (name === 'left' || name === 'right')
      this.index = wrap(this.index + (name === 'left' ? -1 : 1), this.lists.length || 1);
    else if (name === 'f2') again?.();
    else if ((name === 'enter' || name === 'escape') && phase === 'press') {
      this.app.close(this);
      then?.();
    }
  }

  mouse({ kind }: MouseEvent): void {
    const name = { down: 'enter', 'wheel-up': 'left', 'wheel-down': 'right', drag: '', up: '' }[kind];
    this.key({ type: 'key', name, phase: 'press' });
  }
}
