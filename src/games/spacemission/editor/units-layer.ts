import { contains } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import { t, translated } from '../../../text/language';
import type { Frame } from '../../../video/frame';
import { numberQuestion, type EditorHost, type TestLevel } from '../../editing';
import { BOSS, GREEN_UFO, GRID, KINDS, MAX_LIVES, hasLives, type Level } from '../rules/level';
import { unitsIn, widenedFor, withChangedUnit, withUnit, type ListedUnit } from './document';
import { choiceAt } from './grid';
import type { Layer } from './layer';
import { sketchOf, type Sketch } from './overview/sketch';
import { followStrip } from './overview/strip';
import { ROWS, cellsOf } from './places';
import { unitsTrial } from './units-trial';
import { LABELS, drawUnits, landing, type UnitsState } from './units-view';
import type { Viewport } from './viewport';

const BOSS_LIVES = 10;

function usualLives(): Record<number, number> {
  const livesOf = (type: number): number => (type === BOSS ? BOSS_LIVES : Number(hasLives(type)));
  return Object.fromEntries(Object.keys(KINDS).map((type) => [type, livesOf(Number(type))]));
}

/** The original's units. */
export class UnitsLayer implements Layer {
  readonly name = 'units';
  private readonly state = { brush: { type: GREEN_UFO, lives: usualLives() } } as UnitsState;

  constructor(
    private readonly host: EditorHost,
    private readonly viewport: Viewport,
  ) {}

  get sketch(): Sketch {
    return this.state.sketch;
  }

  private get under(): ListedUnit | undefined {
    const found = this.state.units.filter((unit) => contains(cellsOf(unit), this.viewport.cursor));
    return found.findLast(({ type }) => type !== BOSS) ?? found.at(-1);
  }

  show(level: Level): void {
    Object.assign(this.state, { level, units: unitsIn(this.host.file.text), sketch: sketchOf(level.enemies) });
    this.letGo();
  }

  letGo(): void {
    this.state.carried = undefined;
  }

  draw(frame: Frame): void {
    drawUnits(frame, this.viewport, this.state, this.state.carried?.unit ?? this.under);
  }

  key(name: string): void {
    const { brush, units, carried } = this.state;
    if (name === 'end')
      this.viewport.travelTo({ ...this.viewport.cursor, x: units.length && cellsOf(units.at(-1)!).x });
    else if (carried && ['space', 'enter', 'm'].includes(name)) this.drop();
    else if (KINDS[Number(name)]) brush.type = Number(name);
    else if (name === 'space') this.place();
    else if (name === 'enter' || name === 'm') this.pickUp();
    else if (['delete', 'backspace', 'x'].includes(name)) this.remove();
    else if (name === '+' || name === '-') this.setLives(this.lives + (name === '+' ? 1 : -1));
    else if (name === 'l' && !this.lives) this.host.say(t('Meteors and medikits have no lives.'));
    else if (name === 'l')
      this.host.ask(
        numberQuestion(t('Lives'), this.lives, { lowest: 1, highest: MAX_LIVES }, (lives) => this.setLives(lives)),
      );
  }

  mouse(event: MouseEvent): void {
    const { kind, button } = event;
    const { viewport } = this;
    const { brush, carried, units, sketch } = this.state;
    const { grid, palette, strips } = viewport.layout;
    if (kind === 'up') this.drop();
    else if (kind === 'drag' && carried) viewport.moveTo(viewport.placeAt(event));
    else if (kind === 'down' && contains(palette, event))
      brush.type = 1 + choiceAt(viewport.layout, LABELS.map(translated), event.x);
    else if (kind === 'down' && contains(strips.units, event)) followStrip(viewport, strips.units, sketch, event.x);
    else if (kind === 'down' && contains(grid, event)) {
      viewport.moveTo(viewport.aimAt(event, carried ? [] : units.map(cellsOf)));
      if (button === 'right') this.remove();
      else if (carried) this.drop();
      else if (this.under) this.pickUp();
      else this.place();
    }
  }

  testLevel(isWhole?: boolean): TestLevel {
    return unitsTrial(this.state.level, isWhole ? 0 : this.viewport.cursor.x);
  }

  /** Those of the unit at the cursor, or else of the type that Space places. */
  private get lives(): number {
    const { under } = this;
    const { brush } = this.state;
    return under && hasLives(under.type) ? Math.max(1, under.lives) : brush.lives[brush.type];
  }

  private place(): void {
    const { cursor } = this.viewport;
    const { type, lives } = this.state.brush;
    const { under, host } = this;
    const unit = {
      type,
      lives: lives[type],
      x: cursor.x * GRID.width,
      y: Math.min(cursor.y, type === BOSS ? ROWS - 2 : ROWS) * GRID.height,
    };
    if (under?.type === BOSS) return host.say(t('The boss is in the way.'));
    const text = under ? withChangedUnit(host.file.text, under, unit) : withUnit(host.file.text, unit);
    host.change(widenedFor(text, [unit]));
  }

  private remove(): void {
    if (this.under) this.host.change(withChangedUnit(this.host.file.text, this.under));
  }

  private pickUp(): void {
    const { under, state } = this;
    state.carried = under && { unit: under, from: this.viewport.cursor };
    this.host.say(under ? t('Take it to its new place, and drop it with Enter.') : t('There is no unit here to move.'));
  }

  private drop(): void {
    const { carried, units } = this.state;
    this.letGo();
    if (!carried) return;
    const landed = landing(carried, this.viewport.cursor);
    const { x, y } = landed;
    const other = units.find((unit) => unit.x === x && unit.y === y);
    this.host.say(other && other !== carried.unit ? t('Another unit is there already.') : '');
    if (!other) this.host.change(widenedFor(withChangedUnit(this.host.file.text, carried.unit, { x, y }), [landed]));
  }

  private setLives(wanted: number): void {
    const { under, host } = this;
    const lives = clamp(wanted, 1, MAX_LIVES);
    const { brush } = this.state;
    const unit = under && hasLives(under.type) ? under : undefined;
    const type = unit?.type ?? brush.type;
    if (hasLives(type)) brush.lives[type] = lives;
    if (unit) host.change(withChangedUnit(host.file.text, unit, { lives }));
  }
}
