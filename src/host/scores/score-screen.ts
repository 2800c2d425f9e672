import { contains } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { wrap } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { ReplayLibrary, runBehind, type LibraryContents, type StoredRun } from '../../storage/runs/replay-library';
import { samePlayer, type ScoreList } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { listTitle, t } from '../../text/language';
import { shortened } from '../../text/width';
import { YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Cancel } from '../../work/background';
import { inSlices } from '../../work/slices';
import type { App } from '../ui/app';
import { ask, showMessage } from '../ui/dialogs';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { CoverPicture } from '../ui/title';
import { shownLists, type ListOptions, type ShownList } from './game-lists';
import { drawGameTabs, drawTopLine, gameTabAt } from './game-tabs';
import { drawLatestRuns, passedOverText, unlistedRuns } from './latest-runs';
import { showOwnBest } from './own-best';
import { scoreFilesOf } from './score-files';
import { showScoreHelp } from './score-help';
import { drawScoreTable, type DrawnTable } from './score-table';

/** The entries of the run that has just been played. */
interface OwnEntries {
  /** Says under which names they were made. */
  note: string;
  rename(): void;
  /** Missing once there is nothing to drop. */
  drop?(): void;
}

interface ScoreScreenOptions extends ListOptions {
  /** The names to pick out. */
  names?: string[];
  /** The games that Tab leads to. */
  games?: GameEntry[];
  own?: OwnEntries;
  then?(): void;
  again?(): void;
  /** Another try at saving what could not be saved. */
  retry?(): Scores;
}

const STEPS: Record<string, number> = { left: -1, right: 1, up: -1, down: 1, 'shift+tab': -1, tab: 1 };

/** The lists and the replays of all these games. */
export function showAllScores(app: App, games: GameEntry[], open = games[0]): void {
  showScores(app, open, scoreFilesOf(app, open).read(), { games });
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
    ask(
      app,
      { title: t('High scores'), text, width: 72 },
      [{ label: t('Try again'), run: tryAgain }, { label: t('Go on') }],
      1,
    );
  } else if (text) showMessage(app, t('High scores'), text);
}

/** A page for each of a game's lists, and a last one for its runs that are on none. */
class ScoreScreen implements Screen {
  private readonly cover = new CoverPicture();
  private readonly lists: ShownList[];
  private page: number;
  /** The row whose replay R shows. */
  private place: number;
  /** None until it has been read. */
  private library?: LibraryContents;
  private unlisted: StoredRun[] = [];
  private drawn?: DrawnTable;
  readonly closed: Cancel;

  constructor(
    private readonly app: App,
    private readonly game: GameEntry,
    stored: ScoreList[],
    private readonly options: ScoreScreenOptions,
  ) {
    this.lists = shownLists(game, stored, options);
    this.page = Math.max(
      0,
      this.lists.findIndex(({ name }) => name === options.list),
    );
    this.closed = inSlices(new ReplayLibrary(app.options.replaysFolder).read(game.id), (library) => {
      this.library = library;
      this.unlisted = unlistedRuns(library.runs, stored);
      app.repaintSoon();
    });
    const { entries } = this.lists[this.page];
    const places = (options.names ?? []).map((own) => entries.findIndex(({ name }) => samePlayer(own, name)));
    this.place = places.find((place) => place >= 0) ?? 0;
  }

  /** None on the page of the latest runs. */
  private get list(): ShownList | undefined {
    return this.lists.at(this.page);
  }

  private get rowCount(): number {
    return (this.list?.entries ?? this.unlisted).length;
  }

  bar(): BarItem[] {
    const { list, lists, page, rowCount } = this;
    const { games, own, again } = this.options;
    const nextPage = page === lists.length - 1 ? t('Latest runs') : t('Next list');
    const items = [
      barItem(list ? 'enter' : 'escape', t('Go on')),
      own && barItem('n', t('Name')),
      own?.drop && barItem('delete', t('Drop|#a score')),
      games && barItem('tab', t('Game')),
      { keys: '←→', text: nextPage, key: 'right' },
      rowCount > 0 && barItem('r', t('Replay')),
      // The keys for a run's own entries leave no room for this one.
      list && rowCount > 0 && !own && barItem('b', t('Best ten')),
      again ? barItem('f2', t('Play again')) : barItem('f1', t('Help')),
    ];
    return items.filter((item): item is BarItem => Boolean(item));
  }

  draw(frame: Frame): void {
    const { game, list } = this;
    const { games, own } = this.options;
    this.cover.draw(frame, { x: 0, y: 0, width: frame.width, height: frame.height - 1 }, game);
    if (games) drawGameTabs(frame, games, game);
    if (own) drawTopLine(frame, [[shortened(own.note, frame.width), { fg: YELLOW }]]);
    this.drawn = list ? this.drawList(frame, list) : this.drawRuns(frame);
  }

  key({ name, phase }: KeyEvent): void {
    const { app, list } = this;
    const { games, own, again } = this.options;
    if (name === 'left' || name === 'right') this.turnPage(STEPS[name]);
    else if (name === 'up' || name === 'down') this.place = wrap(this.place + STEPS[name], this.rowCount || 1);
    else if (name in STEPS && games) this.open(games[wrap(games.indexOf(this.game) + STEPS[name], games.length)]);
    else if (phase === 'repeat') return;
    else if (name === 'r' || name === 'space' || (name === 'enter' && !list && this.rowCount)) this.watch();
    else if (name === 'b') this.showBest();
    else if (name === 'n') own?.rename();
    else if (name === 'delete') own?.drop?.();
    else if (name === 'f2') again?.();
    else if (HELP_KEYS.includes(name)) showScoreHelp(app, { games: Boolean(games), ownEntries: Boolean(own) });
    else if (name === 'enter' || name === 'escape') this.leave();
  }

  mouse(event: MouseEvent): void {
    const { games } = this.options;
    if (event.kind.startsWith('wheel')) this.turnPage(event.kind === 'wheel-up' ? -1 : 1);
    if (event.kind !== 'down' || !this.drawn) return;
    if (games && event.y === 0) this.open(gameTabAt(games, this.app.room.width, event.x));
    else if (contains(this.drawn.box, event)) this.click(this.drawn.placeOnLine.get(event.y));
    else this.leave();
  }

  private drawList(frame: Frame, list: ShownList): DrawnTable {
    const { lists, page } = this;
    const name = list.name && `: ${listTitle(list.name)}`;
    const count = lists.length > 1 ? ` (${page + 1}/${lists.length})` : '';
    return drawScoreTable(frame, t('{game} high scores', { game: this.game.title }) + name + count, list, {
      marks: list.marks,
      names: this.options.names,
      selected: this.place,
      hasReplay: (entry) => runBehind(this.library?.runs ?? [], list.name, entry) !== undefined,
    });
  }

  private drawRuns(frame: Frame): DrawnTable {
    const { library, unlisted } = this;
    const title = t('{game}: latest runs that are on no list', { game: this.game.title });
    const none = unlisted.length ? '' : t('There is none yet. Every run that you play is recorded.');
    const note = library ? passedOverText(library.passedOver) || none : t('Loading');
    return drawLatestRuns(frame, title, unlisted, this.place, note);
  }

  private turnPage(step: number): void {
    this.page = wrap(this.page + step, this.lists.length + 1);
    this.place = 0;
    this.drawn = undefined;
  }

  private open(game?: GameEntry): void {
    if (!game) return;
    this.app.close(this);
    showAllScores(this.app, this.options.games!, game);
  }

  /** The first click chooses a row, and the next plays it. */
  private click(place?: number): void {
    if (place === this.place) this.watch();
    else this.place = place ?? this.place;
  }

  private leave(): void {
    this.app.close(this);
    this.options.then?.();
  }

  private watch(): void {
    const { app, library, list, place } = this;
    if (!library || !this.rowCount) return;
    const run = list ? runBehind(library.runs, list.name, list.entries[place]) : this.unlisted[place];
    if (run) app.options.watchReplay(app, run.path);
    else showMessage(app, t('Replay'), t('This run was not recorded here.'));
  }

  private showBest(): void {
    const { app, library, list } = this;
    if (library && list?.entries.length) showOwnBest(app, library.runs, list.name, list.entries[this.place].name);
  }
}
