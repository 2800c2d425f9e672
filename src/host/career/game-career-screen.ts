import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { clamp } from '../../core/numbers';
import { t, translated } from '../../text/language';
import { drawBox } from '../../video/boxes';
import { BLUE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { App } from '../ui/app';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { CoverPicture } from '../ui/title';
import { goalsIn, goalsOf, nearestOf, type Goal } from './goals';
import { drawHeadings, drawRow, rowsOf, type Row } from './mode-table';
import { drawFootnote, drawPage, drawPlaque, noGoalNote } from './plaque';
import type { Records } from './records';
import type { Standing } from './standing';
import { showCareerHelp, totalsInWords } from './words';

const TABLE_WIDTH = 78,
  LEAST_COVER_WIDTH = 24;
const STEPS: Record<string, number> = {
  up: -1,
  '8': -1,
  down: 1,
  '2': 1,
  pageup: -8,
  pagedown: 8,
  home: -Infinity,
  end: Infinity,
};

/** One game's modes with their medals and bests, and the next medal of the chosen one. */
export class GameCareerScreen implements Screen {
  private readonly cover: CoverPicture;
  /** Until the player chooses, the cursor stays with the nearest medal. */
  private chosen?: number;
  private scroll = 0;
  private places?: { rows: Rect; plaque: Rect };

  constructor(
    private readonly app: App,
    private readonly records: Records,
    private readonly game: number,
    private readonly start: (goal: Goal) => void,
  ) {
    this.cover = new CoverPicture(() => app.repaintSoon());
  }

  private get standing(): Standing {
    return this.records.standings[this.game];
  }

  private get rows(): Row[] {
    return rowsOf(this.standing);
  }

  private get nearestRow(): number {
    const nearest = nearestOf(goalsOf(this.standing));
    return Math.max(0, nearest ? this.rows.findIndex((row) => this.goalIn(row)?.list === nearest.list) : 0);
  }

  private get selected(): number {
    return this.chosen ?? this.nearestRow;
  }

  private get goal(): Goal | undefined {
    return this.goalIn(this.rows[this.selected]);
  }

  bar(): BarItem[] {
    return [
      { keys: '↑↓', text: t('Choose'), key: 'down' },
      ...(this.goal ? [barItem('enter', t('Go for the medal'))] : []),
      barItem('f1', t('Help')),
      barItem('escape', t('Back')),
    ];
  }

  update(): undefined {
    this.records.refresh();
  }

  draw(frame: Frame): void {
    const { standing, selected } = this;
    const { body, plaque } = drawPage(frame, standing.game.title, totalsInWords([standing]));
    const picture = { ...body, x: body.x + TABLE_WIDTH + 2, width: body.width - TABLE_WIDTH - 4 };
    const hasCover = picture.width >= LEAST_COVER_WIDTH;
    if (hasCover) this.cover.drawBoxed(frame, picture, standing.game);
    this.places = { rows: this.drawTable(frame, hasCover ? { ...body, width: TABLE_WIDTH } : body), plaque };
    drawPlaque(frame, plaque, {
      title: selected === this.nearestRow ? t('Nearest medal') : t('Next medal in this mode'),
      goal: this.goal,
      note: noGoalNote(this.records.isLoading, this.rows[selected]?.contest !== undefined),
      isChosen: false,
    });
    drawFootnote(frame, translated(standing.game.blurb));
  }

  key({ name }: KeyEvent): void {
    if (Object.hasOwn(STEPS, name)) this.step(STEPS[name]);
    else if (name === 'enter') this.play();
    else if (HELP_KEYS.includes(name)) showCareerHelp(this.app);
    else if (name === 'escape') this.app.close(this);
  }

  /** A click chooses a row, and plays the one that is chosen already. */
  mouse(event: MouseEvent): void {
    if (event.kind.startsWith('wheel')) return this.step(event.kind === 'wheel-up' ? -1 : 1);
    if (event.kind !== 'down' || !this.places) return;
    const { rows, plaque } = this.places;
    const row = contains(rows, event) ? this.scroll + event.y - rows.y : undefined;
    if (contains(plaque, event) || row === this.selected) this.play();
    else this.chosen = row ?? this.chosen;
  }

  covered(): void {
    this.records.isStale = true;
  }

  private goalIn(row?: Row): Goal | undefined {
    return row?.contest && nearestOf(goalsIn(this.standing, row.contest));
  }

  private step(by: number): void {
    if (this.rows.length) this.chosen = clamp(this.selected + by, 0, this.rows.length - 1);
  }

  private play(): void {
    if (this.goal) this.start(this.goal);
  }

  /** Returns where the rows are. */
  private drawTable(frame: Frame, box: Rect): Rect {
    const { standing, rows, selected } = this;
    const area = { x: box.x + 1, y: box.y + 2, width: box.width - 2, height: Math.min(rows.length, box.height - 3) };
    drawBox(frame, box, '', BLUE, false);
    drawHeadings(frame, { ...area, y: box.y + 1 }, rows);
    this.scroll = clamp(this.scroll, selected - area.height + 1, selected);
    this.scroll = clamp(this.scroll, 0, rows.length - area.height);
    rows.slice(this.scroll, this.scroll + area.height).forEach((row, line) => {
      drawRow(frame, { ...area, y: area.y + line }, standing, row, this.scroll + line === selected);
    });
    const edge = box.x + box.width - 1;
    if (this.scroll > 0) frame.text(edge, area.y, '▲', { fg: YELLOW });
    if (this.scroll + area.height < rows.length) frame.text(edge, area.y + area.height - 1, '▼', { fg: YELLOW });
    return area;
  }
}
