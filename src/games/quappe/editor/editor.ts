import type { MouseEvent } from '../../../core/input';
import { clamp, wrap } from '../../../core/numbers';
import type { GameState } from '../../../engine/game';
import { phrase, t, translated } from '../../../text/language';
import type { ColourMode } from '../../../video/look';
import { STANDARD_SIZE, type Frame } from '../../../video/frame';
import { numberQuestion, type Editor, type EditorHost, type EditorModule, type TestLevel } from '../../editing';
import type { Spot } from '../../editing-grid';
import { drawableLevel } from './checks';
import { fillQuestion } from './filling';
import { FindingTour } from './finding-tour';
import { LaneGrid } from './grid';
import { levelSet } from './level-set';
import { describeMargin } from './margin';
import { STEP } from './moment';
import { opposingLane } from './one-way';
import { settingsForm } from './settings';
import { spotsIn } from './spots';
import { drawStatus, isFindingCut, type Status } from './status';
import { QuappeEditorView, type EditorPicture } from './view';
import { Workbench } from './workbench';
import { levelNamesIn } from '../format/files';
import { parseLevel } from '../format/format';
import { kindsFor, nameOf, widthIn } from '../format/kinds';
import { CODE_PAGE, type Level } from '../rules/level';
import { LIST_FILE, listWith } from '../format/list';
import { FULL_CLOCK, type QuappeState } from '../rules/rules';
import { readSheet, writeSheet } from '../format/sheet';
import { FIRST_LEVEL } from '../format/starter';
import type { World } from '../rules/world';

const STRIDE = 10 * STEP;
const MOST_TICKS = FULL_CLOCK;
type Moves = Record<string, [lanes: number, pixels: number]>;
const MOVES: Moves = {
  up: [1, 0],
  down: [-1, 0],
  left: [0, -STEP],
  right: [0, STEP],
  '<': [0, -STRIDE],
  '>': [0, STRIDE],
};
/** Time stands still for a selection, or its things would drift out of it. That frees these keys. */
const SELECTING_MOVES: Moves = { ...MOVES, pageup: [0, -STRIDE], pagedown: [0, STRIDE], home: [0, -Infinity] };
const TIME_KEYS: Record<string, number> = { ',': -12, '.': 12, pageup: -120, pagedown: 120, home: -Infinity };

/** What the keys and the mouse do, and what is shown. */
class QuappeEditor implements Editor {
  readonly grid: LaneGrid;
  private readonly bench: Workbench;
  private readonly tour: FindingTour;
  private readonly view = new QuappeEditorView();
  private level!: Level;
  private frameWidth = STANDARD_SIZE.width;
  private isOverview = false;
  private botWorld?: World;

  constructor(private readonly host: EditorHost) {
    this.bench = new Workbench(host);
    this.tour = new FindingTour(this.bench);
    this.grid = new LaneGrid(this.bench, this.view);
  }

  textChanged(): void {
    this.bench.read();
    this.level = drawableLevel(this.bench.sheet);
    this.tour.read();
  }

  draw(frame: Frame, colours: ColourMode): void {
    this.frameWidth = frame.width;
    this.view.draw(frame, this.picture());
    drawStatus(frame, this.status(), colours);
  }

  key(name: string): void {
    const { bench } = this;
    const move = (this.host.isSelecting ? SELECTING_MOVES : MOVES)[name];
    if (move) bench.moveTo(bench.lane + move[0], bench.x + move[1]);
    else if (name === 'end') this.goToOtherEnd();
    else if (name === 'p') this.askForPlace();
    else if (name === 'z') this.isOverview = !this.isOverview;
    else {
      const isDropping = bench.isCarrying && (name === 'enter' || name === 'space');
      bench.letGo();
      if (!isDropping) this.command(name);
    }
  }

  mouse({ kind, button, ...cell }: MouseEvent): void {
    const { bench } = this;
    const { lane, x } = this.view.placeAt(cell);
    const isWheel = kind.startsWith('wheel');
    if (isWheel && this.host.isSelecting) return this.key(kind === 'wheel-up' ? '<' : '>');
    if (isWheel) return this.key(kind === 'wheel-up' ? ',' : '.');
    if (kind !== 'drag') bench.letGo();
    // Past its end a lane is shown coming round again, and a click there is meant for what it shows.
    if (kind !== 'up') bench.moveTo(lane, kind === 'down' ? wrap(Math.max(0, x), bench.moment.lengthOf(lane)) : x);
    if (kind !== 'down') return;
    if (button === 'right') bench.remove();
    else if (bench.thingAtCursor) bench.pickUp();
    else bench.place();
  }

  testLevel(): TestLevel {
    const [level] = parseLevel(this.host.file).levels;
    if (!level) return { problem: t('Mend this first: {message}', { message: this.tour.findings[0].message }) };
    return {
      level,
      choices: { mode: 'classic' },
      describeMargin,
      spotsIn: (state: GameState): Spot[] => spotsIn(state as QuappeState, (world) => this.showMomentOf(world)),
    };
  }

  private command(name: string): void {
    const { bench } = this;
    if (name === 'enter') bench.pickUp();
    else if (name === 'space') bench.place();
    else if (name === 'n') this.host.ask(fillQuestion(bench));
    else if (name in TIME_KEYS) this.passTime(TIME_KEYS[name]);
    else if (kindsFor(bench.lane)[Number(name) - 1]) bench.kind = Number(name) - 1;
    else if (['delete', 'backspace', 'x'].includes(name)) bench.remove();
    else if (['+', '=', '-'].includes(name)) bench.changeSpeed(name === '-' ? -1 : 1);
    else if (name === 'tab') bench.goToNextThing();
    else if (name === 'f') this.goToNextFinding();
    else if (name === 's') this.host.showForm(settingsForm(this.host, () => bench.sheet));
  }

  private picture(): EditorPicture {
    const { level, bench, botWorld, isOverview } = this;
    const { moment, tick, lane, x, isCarrying, thingAtCursor: thing } = bench;
    const marks = this.tour.findings.flatMap((finding) => this.tour.placeOf(finding) ?? []);
    const picture = { level, tick, lane, isCarrying, marks, botWorld, isOverview };
    if (this.host.isSelecting) return { ...picture, x, width: STEP, isSelecting: true };
    const grip = thing ? wrap(x - moment.edgeOf(lane, thing), moment.lengthOf(lane)) : 0;
    return { ...picture, x: x - grip, width: widthIn(lane, thing ?? bench.chosen), pointer: thing && x };
  }

  private status(): Status {
    const { findings, shown: finding, due } = this.tour;
    const { moment, lane, x, tick, speed, kind, thingAtCursor: thing } = this.bench;
    const needsWholeLine = finding && (finding.severity === 'error' || this.tour.isAtCursor(finding));
    const isNamed = thing && !needsWholeLine;
    const here = isNamed ? `${translated(nameOf(lane, thing))}, x ${moment.edgeOf(lane, thing)}` : undefined;
    const isFindingDue = finding === due;
    const opposing = opposingLane(this.bench);
    return { lane, x, tick, speed, kind, opposing, here, finding, findingCount: findings.length, isFindingDue };
  }

  /** The bot's run may have gone on for longer than the keys go. */
  private passTime(ticks: number): void {
    const { bench } = this;
    bench.tick = clamp(bench.tick + ticks, 0, Math.max(MOST_TICKS, this.botWorld?.tick ?? 0));
  }

  private showMomentOf(world: World): void {
    this.botWorld = world;
    this.bench.tick = world.tick;
    this.view.scrollHome();
  }

  private goToOtherEnd(): void {
    const { lane, x, moment } = this.bench;
    const last = STEP * (Math.ceil(moment.lengthOf(lane) / STEP) - 1);
    this.bench.moveTo(lane, x < last ? last : 0);
  }

  private askForPlace(): void {
    const { lane, x, moment } = this.bench;
    const limits = { lowest: 0, highest: moment.lengthOf(lane) - 1 };
    this.host.ask(numberQuestion(t('Go to x'), x, limits, (typed) => this.bench.moveTo(lane, typed)));
  }

  private goToNextFinding(): void {
    const finding = this.tour.goOn();
    if (finding && isFindingCut(this.status(), this.frameWidth)) this.host.tell(t('Finding'), finding.message);
  }
}

export const editor: EditorModule = {
  codePage: CODE_PAGE,
  blank: FIRST_LEVEL,
  open(file) {
    const sheet = readSheet(file);
    return sheet && !file.fault ? { text: writeSheet(sheet) } : { refused: parseLevel(file) };
  },
  list: {
    name: LIST_FILE,
    homeFor: (folder) =>
      folder.name.toUpperCase() === 'LEVEL' && !folder.readBytes(LIST_FILE) ? folder.parent : folder,
    withLevel: (list, name, folder) => listWith(list, name, levelNamesIn(folder)),
  },
  set: levelSet,
  create: (host) => new QuappeEditor(host),
  hints: [['S', phrase('Settings')]],
  keys: [
    [phrase('←↑↓→ Tab'), phrase('Move, next thing')],
    ['< >', phrase('Ten steps')],
    ['P', phrase('Go to x')],
    [phrase('End|#key'), phrase("The lane's end, start")],
    [phrase('Shift+End'), phrase('Select to there')],
    [phrase('1-6 Space'), phrase('Choose, place')],
    ['N', phrase('Fill the lane evenly')],
    [phrase('Enter Drag'), phrase('Pick up, drop')],
    [phrase('Del X'), phrase('Remove')],
    ['+ -', phrase("The lane's speed")],
    [phrase(', . Wheel'), phrase('Time back, on')],
    [phrase('PgUp PgDn'), phrase('Two seconds')],
    [phrase('Home|#key'), phrase('Time 0')],
    ['S', phrase('Settings')],
    ['F', phrase('Next finding')],
  ],
};
