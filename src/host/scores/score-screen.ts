import type { KeyEvent, MouseEvent } from '../../core/input';
import { wrap } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import type { MarkedList } from '../../games/medals';
import type { Pack } from '../../levels/packs';
import { ReplayLibrary, runBehind, type StoredRun } from '../../storage/runs/replay-library';
import { mergeLists, samePlayer, type Entry, type ScoreList } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { listTitle, t } from '../../text/language';
import type { Frame } from '../../video/frame';
import type { Cancel } from '../../work/background';
import { inSlices } from '../../work/slices';
import type { App } from '../ui/app';
import { ask, showMessage } from '../ui/dialogs';
import { barItem } from '../ui/key-bar';
import { Menu } from '../ui/menu';
import type { BarItem, Screen } from '../ui/screen';
import { CoverPicture } from '../ui/title';
import { showOwnBest } from './own-best';
import { scoreFilesOf } from './score-files';
import { drawScoreTable } from './score-table';

interface ScoreScreenOptions {
  /** The list to open at, and the names to pick out. */
  list?: string;
  names?: string[];
  /** The levels that the marks are worked out from. By default they are those that we ship. */
  packs?: Pick<Pack, 'name' | 'levels'>[];
  then?(): void;
  again?(): void;
  /** Another try at saving what could not be saved. */
  retry?(): Scores;
}

/** Asks whose lists to show. */
export function showScoreMenu(app: App, games: GameEntry[]): void {
  const items = games.map((game) => ({
    label: game.title,
    run: () => showScores(app, game, scoreFilesOf(app, game).read()),
  }));
  app.push(new Menu(app, { title: t('High scores'), items: () => items, width: 30 }));
}

function packsThatWeShip({ levels }: GameEntry): Pack[] | undefined {
  const { shippedPacks } = require('../../levels/disk/library') as typeof import('../../levels/disk/library');
  return levels && shippedPacks(levels);
}

/** The list to open at is shown even without entries, for the sake of its marks. */
function withOpenList(lists: ScoreList[], marked: MarkedList[], name = lists[0]?.name ?? marked[0]?.list): ScoreList[] {
  const wanted = marked.find(({ list }) => list === name);
  return wanted ? mergeLists(lists, [{ name, timed: wanted.timed ?? false, entries: [] }]) : lists;
}

export function showScores(app: App, game: GameEntry, scores: Scores, options: ScoreScreenOptions = {}): void {
  const { retry } = options;
  const { markedLists } = require('./marked-lists') as typeof import('./marked-lists');
  const marked = markedLists(game.load(), options.packs ?? packsThatWeShip(game));
  const screen = new ScoreScreen(app, game, withOpenList(scores.lists, marked, options.list), marked, options);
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

class ScoreScreen implements Screen {
  private readonly cover = new CoverPicture();
  private index: number;
  /** The place whose replay R shows. */
  private place: number;
  /** None until the library has been read. */
  private runs?: StoredRun[];
  readonly closed: Cancel;

  constructor(
    private readonly app: App,
    private readonly game: GameEntry,
    private readonly lists: ScoreList[],
    private readonly marked: MarkedList[],
    private readonly options: ScoreScreenOptions,
  ) {
    this.index = Math.max(
      0,
      lists.findIndex(({ name }) => name === options.list),
    );
    this.closed = inSlices(new ReplayLibrary(app.options.replaysFolder).read(game.id), ({ runs }) => {
      this.runs = runs;
      app.repaintSoon();
    });
    const places = (options.names ?? []).map((own) => this.entries.findIndex(({ name }) => samePlayer(own, name)));
    this.place = places.find((place) => place >= 0) ?? 0;
  }

  private get entries(): Entry[] {
    return this.lists[this.index]?.entries ?? [];
  }

  bar(): BarItem[] {
    return [
      barItem('enter', t('Go on')),
      ...(this.lists.length > 1
        ? [
            {
              keys: '←→',
              text: t('List {number} of {count}', { number: this.index + 1, count: this.lists.length }),
              key: 'right',
            },
          ]
        : []),
      ...(this.entries.length ? [barItem('r', t('Replay')), barItem('b', t('Best ten'))] : []),
      ...(this.options.again ? [barItem('f2', t('Play again'))] : []),
    ];
  }

  draw(frame: Frame): void {
    const { game, options } = this;
    const list = this.lists[this.index] ?? { name: '', timed: false, entries: [] };
    const marks = this.marked.find((each) => each.list === list.name)?.marks;
    const area = { x: 0, y: 0, width: frame.width, height: frame.height - 1 };
    this.cover.draw(frame, area, game);
    drawScoreTable(
      frame,
      t('{game} high scores', { game: game.title }) + (list.name && `: ${listTitle(list.name)}`),
      list,
      {
        marks,
        names: options.names,
        selected: this.place,
        hasReplay: (entry) => runBehind(this.runs ?? [], list.name, entry) !== undefined,
      },
    );
  }

  key({ name, phase }: KeyEvent): void {
    const { then, again } = this.options;
    if (name === 'left' || name === 'right') {
      this.index = wrap(this.index + (name === 'left' ? -1 : 1), this.lists.length || 1);
      this.place = 0;
    } else if (name === 'up' || name === 'down')
      this.place = wrap(this.place + (name === 'up' ? -1 : 1), this.entries.length || 1);
    else if (['r', 'space', 'b'].includes(name) && this.entries.length) this.showRuns(name === 'b');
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

  private showRuns(areAllWanted: boolean): void {
    const { app, runs } = this;
    if (!runs) return;
    const list = this.lists[this.index].name;
    const entry = this.entries[this.place];
    const run = runBehind(runs, list, entry);
    if (areAllWanted) showOwnBest(app, runs, list, entry.name);
    else if (run) app.options.watchReplay(app, run.path);
    else showMessage(app, t('Replay'), t('This run was not recorded here.'));
  }
}
