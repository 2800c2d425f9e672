import { contains, type Point } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import { phrase, t } from '../../../text/language';
import type { ColourMode } from '../../../video/look';
import { STANDARD_SIZE, type Frame } from '../../../video/frame';
import { numberQuestion, type Editor, type EditorHost, type EditorModule, type TestLevel } from '../../editing';
import { tidied, unitsIn, withChangedUnit, withField, withUnit, type ListedUnit } from './document';
import { ROWS, cellsOf, drawEditor, editorLayout, landing, placeAt, type EditorState } from './view';
import { CODE_PAGE, HEADER, parseLevel, writeLevel } from '../format/format';
import { BOSS, DEFAULT_WIDTH, GREEN_UFO, GRID, KINDS, MAX_LIVES, MEDIKIT, hasLives } from '../rules/level';

const MAX_WIDTH = 9_999_999;
const MOVES: Record<string, [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

class LevelEditor implements Editor {
  private readonly state = { cursor: { x: 0, y: 7 }, scroll: 0, brush: { type: GREEN_UFO, lives: 1 } } as EditorState;

  private layout = editorLayout(STANDARD_SIZE);

  constructor(private readonly host: EditorHost) {}

  private get under(): ListedUnit | undefined {
    const { units, cursor } = this.state;
    const found = units.filter((unit) => contains(cellsOf(unit), cursor));
    return found.findLast(({ type }) => type !== BOSS) ?? found.at(-1);
  }

  textChanged(): void {
    const { file } = this.host;
    Object.assign(this.state, { level: parseLevel(file).levels[0], units: unitsIn(file.text), carried: undefined });
  }

  draw(frame: Frame, colours: ColourMode): void {
    this.layout = editorLayout(frame);
    this.moveTo(this.state.cursor);
    drawEditor(frame, this.layout, this.state, colours, this.state.carried?.unit ?? this.under);
  }

  key(name: string): void {
    const { cursor, brush, units, carried } = this.state;
    if (MOVES[name]) this.moveTo({ x: cursor.x + MOVES[name][0], y: cursor.y + MOVES[name][1] });
    else if (name === 'pageup') this.moveTo({ ...cursor, x: cursor.x - this.layout.columns });
    else if (name === 'pagedown') this.moveTo({ ...cursor, x: cursor.x + this.layout.columns });
    else if (name === 'home' || name === 'end')
      this.moveTo({ ...cursor, x: name === 'end' && units.length ? cellsOf(units.at(-1)!).x : 0 });
    else if (carried && ['space', 'enter', 'm'].includes(name)) this.drop();
    else if (KINDS[Number(name)]) brush.type = Number(name);
    else if (name === 'space') this.place();
    else if (name === 'enter' || name === 'm') this.pickUp();
    else if (['delete', 'backspace', 'x'].includes(name)) this.remove();
    else if (name === '+' || name === '-') this.setLives(this.lives + (name === '+' ? 1 : -1));
    else if (name === 'l') this.askNumber(t('Lives'), this.lives, MAX_LIVES, (lives) => this.setLives(lives));
    else if (name === 'w')
      this.askNumber(t('Width'), this.state.level.width, MAX_WIDTH, (width) => this.setField('Width', String(width)));
    else if (name === 'n') this.askText(t('Name'), 'Name', this.state.level.name);
    else if (name === 'a') this.askText(t('Author'), 'Author', this.state.level.author);
  }

  mouse(event: MouseEvent): void {
    const { kind, button } = event;
    const { cursor, scroll, brush, carried } = this.state;
    const { grid, palette } = this.layout;
    const place = placeAt(this.layout, event);
    const cell = { x: scroll + place.x, y: place.y };
    if (kind.startsWith('wheel')) {
      this.state.scroll = Math.max(0, scroll + (kind === 'wheel-up' ? -1 : 1));
      this.moveTo({ ...cursor, x: clamp(cursor.x, this.state.scroll, this.state.scroll + this.layout.columns - 1) });
    } else if (kind === 'up') this.drop();
    else if (kind === 'drag' && carried) this.moveTo(cell);
    else if (kind === 'down' && contains(palette, event))
      brush.type = Math.min(MEDIKIT, 1 + Math.floor(event.x / (palette.width >> 3)));
    else if (kind === 'down' && contains(grid, event)) {
      this.moveTo(cell);
      if (button === 'right') this.remove();
      else if (carried) this.drop();
      else if (this.under) this.pickUp();
      else this.place();
    }
  }

  testLevel(isWhole?: boolean): TestLevel {
    const { level } = this.state;
    const cursor = isWhole ? { x: 0 } : this.state.cursor;
    const from = cursor.x * GRID.width;
    const enemies = level.enemies
      .filter((unit) => cellsOf(unit).x >= cursor.x)
      .map((unit) => ({ ...unit, x: Math.max(0, unit.x - from) }));
    return enemies.length
      ? { level: { ...level, enemies }, choices: { mode: 'normal' } }
      : { problem: t('There is no unit from the cursor on.') };
  }

  private get lives(): number {
    const { under } = this;
    return under && hasLives(under.type) ? under.lives : this.state.brush.lives;
  }

  private moveTo({ x, y }: Point): void {
    const cursor = { x: Math.max(0, x), y: clamp(y, 0, ROWS - 1) };
    this.state.cursor = cursor;
    this.state.scroll = clamp(this.state.scroll, Math.max(0, cursor.x - this.layout.columns + 1), cursor.x);
  }

  private place(): void {
    const {
      cursor,
      brush: { type, lives },
    } = this.state;
    const { under, host } = this;
    const changes = { type, lives: hasLives(type) ? lives : 0 };
    const unit = {
      ...changes,
      x: cursor.x * GRID.width,
      y: Math.min(cursor.y, type === BOSS ? ROWS - 2 : ROWS) * GRID.height,
    };
    if (under?.type === BOSS) host.say(t('The boss is in the way.'));
    else host.change(under ? withChangedUnit(host.file.text, under, unit) : withUnit(host.file.text, unit));
  }

  private remove(): void {
    if (this.under) this.host.change(withChangedUnit(this.host.file.text, this.under));
  }

  private pickUp(): void {
    const { under, state } = this;
    state.carried = under && { unit: under, from: state.cursor };
    this.host.say(under ? t('Take it to its new place, and drop it with Enter.') : t('There is no unit here to move.'));
  }

  private drop(): void {
    const { carried, cursor, units } = this.state;
    this.state.carried = undefined;
    if (!carried) return;
    const { x, y } = landing(carried, cursor);
    const other = units.find((unit) => unit.x === x && unit.y === y);
    this.host.say(other && other !== carried.unit ? t('Another unit is there already.') : '');
    if (!other) this.host.change(withChangedUnit(this.host.file.text, carried.unit, { x, y }));
  }

  private setLives(wanted: number): void {
    const { under, host } = this;
    const lives = clamp(wanted, 1, MAX_LIVES);
    this.state.brush.lives = lives;
    if (under && hasLives(under.type)) host.change(withChangedUnit(host.file.text, under, { lives }));
  }

  private setField(keyword: 'Name' | 'Author' | 'Width', value: string): void {
    this.host.change(withField(this.host.file.text, keyword, value));
  }

  private askText(title: string, keyword: 'Name' | 'Author', initial: string): void {
    this.host.ask({ title, initial, accept: (answer) => this.setField(keyword, answer) });
  }

  private askNumber(title: string, value: number, highest: number, accept: (value: number) => void): void {
    this.host.ask(numberQuestion(title, value, { lowest: 1, highest }, accept));
  }
}

export const editor: EditorModule = {
  codePage: CODE_PAGE,
  blank: writeLevel({ name: '', author: '', width: DEFAULT_WIDTH, enemies: [] }),
  open(file) {
    const report = parseLevel(file);
    if (!report.levels.length) return { refused: report };
    return file.text.trimStart().startsWith(HEADER)
      ? { text: tidied(file.text) }
      : {
          text: writeLevel(report.levels[0]),
          note: t('This level is in format 1.0, and will be saved in format 1.2.'),
        };
  },
  create: (host) => new LevelEditor(host),
  hints: [[phrase('Space|#short'), phrase('Place')]],
  keys: [
    ['←↑↓→', phrase('Move the cursor')],
    [phrase('PgUp PgDn'), phrase('Scroll')],
    [phrase('Home End'), phrase('Start, last unit')],
    [phrase('1 to 8'), phrase('Choose a type')],
    [phrase('Space'), phrase('Place a unit')],
    ['Enter M', phrase('Pick up, drop')],
    [phrase('Del X'), phrase('Delete')],
    ['+ - L', phrase('Lives')],
    ['N A W', phrase('Name, author, width')],
    [phrase('Click'), phrase('Place, or choose a type')],
    [phrase('Drag'), phrase('Move a unit')],
    [phrase('Right click'), phrase('Delete')],
  ],
};
