import type { Rect } from '../../core/geometry';
import { daysAfter } from '../../core/dates';
import { range } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { tasksWon, type Career } from '../../storage/career';
import { CareerFile } from '../../storage/career-file';
import { phrase, t, translated } from '../../text/language';
import { wrapped } from '../../text/width';
import { BLACK, BLUE, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawSpans, type Span } from '../../video/medals';
import type { Launch } from '../session/session';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { HELP_KEYS, showHelp } from '../ui/help';
import { today } from '../ui/local-time';
import { Menu, type MenuItem } from '../ui/menu';
import { CoverPicture, drawTitle } from '../ui/title';
import { taskFor, type Task } from './day';
import { playTask } from './playing';
import { dayInWords, reportOf, resultInWords } from './report';

const HELP = [
  phrase(
    'Each date has one short task for each game, and they are the same for everybody. A task has a goal, a time limit, and a twist that changes the rules.',
  ),
  phrase(
    'You may try as often as you like, and your best try stands. Win at least one task on each day to keep your streak going. New tasks come at midnight.',
  ),
];
/** For a twist's name, rule and goal. A picture of fewer than `WIDE_TEXT` columns needs more. */
const TEXT_LINES = { wide: 6, narrow: 8 };
const WIDE_TEXT = 50;
const DAYS_SHOWN = 7;

/** Today's tasks, and how they have gone. */
export class DailyScreen extends Menu {
  private readonly picture: CoverPicture;
  private readonly tasks = new Map<GameEntry, Task>();
  private date = '';
  private career!: Career;
  private isStale = true;
  private told = '';

  constructor(
    private readonly app: App,
    private readonly launch: Launch,
  ) {
    super(app, {
      title: phrase('Tasks'),
      items: () => GAMES.map((entry) => this.itemFor(entry)),
      backdrop: (frame, selected) => this.drawBackdrop(frame, GAMES[selected]),
      shortcuts: [
        { keys: ['s'], text: phrase('Share'), run: () => this.share() },
        {
          keys: HELP_KEYS,
          text: phrase('Help'),
          run: () => showHelp(app, t('Daily challenge'), HELP.map(translated), {}),
        },
      ],
    });
    this.picture = new CoverPicture(() => app.repaintSoon());
    this.refresh();
  }

  play(entry: GameEntry): void {
    this.update();
    this.selected = GAMES.indexOf(entry);
    playTask(this.app, this.taskOf(entry), this.launch);
  }

  covered(): void {
    this.isStale = true;
  }

  /** It comes to the top again after a run, and may have stood there over midnight. */
  update(): undefined {
    if (this.isStale || this.date !== today()) this.refresh();
  }

  /** It stands on the first task that is not won yet, from the chosen one on. */
  private refresh(): void {
    const file = new CareerFile(this.app.options.replaysFolder);
    if (this.date !== today()) this.tasks.clear();
    this.date = today();
    this.career = file.read();
    this.isStale = false;
    const isOpen = (index: number): boolean => !this.career.days[this.date]?.[GAMES[index].id]?.won;
    const inTurn = GAMES.map((_, step) => (this.selected + step) % GAMES.length);
    this.selected = inTurn.find(isOpen) ?? this.selected;
    if (file.notices.join() !== this.told) this.app.tell(t('Daily challenge'), file.notices);
    this.told = file.notices.join();
  }

  private taskOf(entry: GameEntry): Task {
    if (!this.tasks.has(entry)) this.tasks.set(entry, taskFor(entry, this.date));
    return this.tasks.get(entry)!;
  }

  private itemFor(entry: GameEntry): MenuItem {
    const result = this.career.days[this.date]?.[entry.id];
    const label = `[${result?.won ? 'x' : ' '}] ${entry.title}`;
    const detail = result ? resultInWords(result) : translated(this.taskOf(entry).twist.name);
    return { label, detail, run: () => this.play(entry) };
  }

  private drawBackdrop(frame: Frame, entry: GameEntry): Rect {
    const subtitle = `${this.date}: ${dayInWords(this.career, this.date, GAMES.length)}`;
    const layout = drawTitle(frame, t('Today'), subtitle, frame.width >= 120 ? 46 : 42, 1);
    const { twist, goal } = this.taskOf(entry);
    const room = layout.picture.width - 3;
    const inColour = (text: string, fg: number): Span[][] => wrapped(text, room).map((line) => [[line, { fg }]]);
    const lines = [
      ...inColour(translated(twist.name), YELLOW),
      ...inColour(translated(twist.rule), WHITE),
      ...inColour(goal, LIGHT_GREEN),
    ];
    // The picture keeps its size from task to task, and so is painted only once.
    const height = Math.max(lines.length, room < WIDE_TEXT ? TEXT_LINES.narrow : TEXT_LINES.wide);
    this.picture.drawBoxed(
      frame,
      layout.picture,
      entry,
      range(0, height - 1).map((line) => lines[line] ?? []),
    );
    this.drawWeek(frame);
    return layout.list;
  }

  private drawWeek(frame: Frame): void {
    const line = frame.height - 2;
    const days = range(1 - DAYS_SHOWN, 0).flatMap((offset): Span[] => {
      const won = tasksWon(this.career, daysAfter(this.date, offset));
      const style = won ? { fg: BLACK, bg: won === GAMES.length ? YELLOW : GREY } : { fg: GREY };
      return [
        [' ', { fg: GREY }],
        [` ${won || '-'} `, style],
      ];
    });
    frame.fill({ x: 0, y: line, width: frame.width, height: 1 }, ' ', { fg: WHITE, bg: BLUE });
    drawSpans(frame, line, [[t('Tasks won on the last seven days:'), { fg: LIGHT_CYAN }], ...days], frame.width / 2);
  }

  private share(): void {
    const text = reportOf(this.career, this.date, GAMES).join('\n');
    this.app.display.copy?.(`${text}\n`);
    const note = t(
      'This is on your clipboard now, if your terminal allows that. The command "diskette daily" prints it too.',
    );
    showMessage(this.app, t('For a friend'), `${text}\n\n${note}`);
  }
}

export function showDaily(app: App, launch: Launch): DailyScreen {
  const screen = new DailyScreen(app, launch);
  app.push(screen);
  return screen;
}
