import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { wrap } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { t } from '../../text/language';
import type { Frame } from '../../video/frame';
import type { App } from '../ui/app';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { GameCareerScreen } from './game-career-screen';
import { goalsOf, nearestOf, type Goal } from './goals';
import { drawFootnote, drawPage, drawPlaque, noGoalNote } from './plaque';
import { Posters } from './posters';
import { Records } from './records';
import { drawCabinet, drawNiche, posterIn } from './shelf';
import { METALS } from './standing';
import { showCareerHelp, streaksInWords, totalsInWords } from './words';

const STEPS: Record<string, number> = { left: -1, '4': -1, 'shift+tab': -1, right: 1, '6': 1, tab: 1 };

/** The shelf with all games, and the nearest medal below it. */
class CareerScreen implements Screen {
  private readonly records: Records;
  private readonly posters: Posters;
  private game = 0;
  private isOnShelf = false;
  private niches: Rect[] = [];
  private plaque?: Rect;

  constructor(
    private readonly app: App,
    games: GameEntry[],
    private readonly start: (goal: Goal) => void,
  ) {
    this.records = new Records(app, games);
    this.posters = new Posters(() => app.repaintSoon());
  }

  private get nearest(): Goal | undefined {
    return nearestOf(this.records.standings.flatMap(goalsOf));
  }

  bar(): BarItem[] {
    const play = this.nearest ? [barItem('enter', t('Go for the medal'))] : [];
    return [
      { keys: '←→', text: t('Games'), key: 'right' },
      ...(this.isOnShelf ? [{ keys: '↓', text: t('Nearest medal'), key: 'down' }, barItem('enter', t('Modes'))] : play),
      barItem('f1', t('Help')),
      barItem('escape', t('Back')),
    ];
  }

  update(): undefined {
    this.records.refresh();
  }

  draw(frame: Frame): void {
    const { player, standings, streaks, isLoading } = this.records;
    const { body, plaque } = drawPage(frame, t('Career'), [...(player ? [player] : []), ...totalsInWords(standings)]);
    this.plaque = plaque;
    this.niches = drawCabinet(frame, body, standings.length);
    this.niches.forEach((niche, index) =>
      drawNiche(frame, niche, standings[index], this.isOnShelf && index === this.game),
    );
    const posters = this.niches.map((niche, index) => ({ area: posterIn(niche), covers: standings[index].game }));
    this.posters.draw(frame, posters);
    const hasMedals = standings.some(({ medals }) => METALS.some((medal) => medals.count(medal)));
    drawPlaque(frame, plaque, {
      title: hasMedals ? t('Nearest medal') : t('Your first medal'),
      goal: this.nearest,
      note: noGoalNote(isLoading, standings[0].contests !== undefined),
      isChosen: !this.isOnShelf,
    });
    drawFootnote(frame, streaksInWords(streaks));
  }

  key({ name }: KeyEvent): void {
    if (Object.hasOwn(STEPS, name)) this.step(STEPS[name]);
    else if (name === 'up' || name === '8') this.isOnShelf = true;
    else if (name === 'down' || name === '2') this.isOnShelf = false;
    else if (name === 'enter') this.open();
    else if (HELP_KEYS.includes(name)) showCareerHelp(this.app);
    else if (name === 'escape') this.app.close(this);
  }

  mouse(event: MouseEvent): void {
    if (event.kind.startsWith('wheel')) return this.step(event.kind === 'wheel-up' ? -1 : 1);
    const niche = this.niches.findIndex((area) => contains(area, event));
    const isOnPlaque = this.plaque && contains(this.plaque, event);
    if (event.kind !== 'down' || (niche < 0 && !isOnPlaque)) return;
    this.isOnShelf = !isOnPlaque;
    if (this.isOnShelf) this.game = niche;
    this.open();
  }

  covered(): void {
    this.records.isStale = true;
  }

  closed(): void {
    this.records.close();
  }

  /** From the plaque, the first step leads up to the shelf. */
  private step(by: number): void {
    if (this.isOnShelf) this.game = wrap(this.game + by, this.records.standings.length);
    this.isOnShelf = true;
  }

  private open(): void {
    const { app, records, game, nearest, start } = this;
    if (this.isOnShelf) app.push(new GameCareerScreen(app, records, game, start));
    else if (nearest) start(nearest);
  }
}

/** `start` is handed in, because the start screens come later in the order of the folders. */
export function showCareer(app: App, games: GameEntry[], start: (goal: Goal) => void): void {
  app.push(new CareerScreen(app, games, start));
}
