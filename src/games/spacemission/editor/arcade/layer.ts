import { contains, type Point } from '../../../../core/geometry';
import type { MouseEvent } from '../../../../core/input';
import { cycled } from '../../../../core/numbers';
import { t, translated } from '../../../../text/language';
import type { Frame } from '../../../../video/frame';
import type { EditorHost, FormField, TestLevel } from '../../../editing';
import { LAST_X, MOST_IN_WAVE, PATH_NAMES, type ScriptEvent, type WaveEvent } from '../../rules/arcade/script';
import { GRID, byPosition, type Level } from '../../rules/level';
import { choiceAt } from '../grid';
import type { Layer } from '../layer';
import { sketchOf, type Sketch } from '../overview/sketch';
import { followStrip } from '../overview/strip';
import type { Viewport } from '../viewport';
import { Brush } from './brush';
import { EventList } from './events';
import { eventFields, settingFields } from './forms';
import { cavePointAt, edgeNear, handlesOf, movedTo, placedAt, type Handle } from './handles';
import { iconsAt } from './icons';
import { KIND_NAMES } from './names';
import { isSamePlace, tagsOf } from './tags';
import { arcadeTrial } from './trial';
import { drawArcade } from './view';

const WAVE_KEYS: Record<string, (wave: WaveEvent) => WaveEvent> = {
  '+': (wave) => ({ ...wave, count: Math.min(MOST_IN_WAVE, wave.count + 1) }),
  '-': (wave) => ({ ...wave, count: Math.max(1, wave.count - 1) }),
  p: (wave) => ({ ...wave, path: cycled(PATH_NAMES, wave.path, 1) }),
};

/** It tells a handle from the others, before and after a change. */
type HandleName = Pick<Handle, 'line' | 'edge'>;

function isNamed(handle: Handle, name?: HandleName): boolean {
  return handle.line === name?.line && handle.edge === name.edge;
}

/** The events of the arcade mode. */
export class ArcadeLayer implements Layer {
  readonly name = 'arcade';
  private readonly brush = new Brush();
  private list!: EventList;
  /** Among several at one place, this one is chosen. */
  private preferred?: HandleName;
  private carried?: Handle;
  /** While the button is down: how far from its place an event is held, and whether it was chosen before. */
  private grip?: { columns: number; rows: number; wasChosen: boolean };
  private hasIcons = false;

  constructor(
    private readonly host: EditorHost,
    private readonly viewport: Viewport,
  ) {}

  get sketch(): Sketch {
    return this.list.sketch;
  }

  private get chosen(): Handle | undefined {
    const here = this.list.handles.filter(({ place }) => isSamePlace(place, this.viewport.cursor));
    return here.find((handle) => isNamed(handle, this.preferred)) ?? here[0];
  }

  show(level: Level): void {
    this.list = new EventList(this.host, level);
    this.letGo();
  }

  letGo(): void {
    this.carried = undefined;
    this.grip = undefined;
  }

  hint(): string {
    return t('E Change  C Copy  , . Next  S Settings');
  }

  draw(frame: Frame): void {
    this.hasIcons = frame.look.kind === 'pixels';
    const { list, carried, viewport } = this;
    const scene = { ...list, chosen: this.chosen, isCarrying: false, brush: this.brush.event };
    if (!carried) return drawArcade(frame, viewport, scene);
    const event = movedTo(carried, viewport.cursor);
    const moved = handlesOf({ event, line: carried.line });
    const handles = [...list.handles.filter(({ line }) => line !== carried.line), ...moved];
    const events = [...new Set(handles.map((handle) => handle.event))].sort((a, b) => a.x - b.x);
    const chosen = moved.find((handle) => isNamed(handle, carried));
    const sketch = sketchOf([...list.converted, ...events]);
    drawArcade(frame, viewport, {
      ...scene,
      script: { ...list.script, events },
      sketch,
      handles,
      chosen,
      isCarrying: true,
    });
  }

  key(name: string): void {
    const { chosen, carried, list } = this;
    if (name === 'end') this.travelTo(list.handles.at(-1));
    else if (carried) return ['space', 'enter', 'm'].includes(name) ? this.drop() : undefined;
    else if (/^[1-7]$/.test(name)) this.brush.choose(Number(name) - 1);
    else if (name === ',' || name === '.') this.step(name === '.' ? 1 : -1);
    else if (name === 'space') this.place();
    else if (Object.hasOwn(WAVE_KEYS, name)) this.changeWave(WAVE_KEYS[name]);
    else if (name === 's') this.showSettings();
    else if (name === 'e') return chosen ? this.showEvent(chosen) : this.showBrush();
    else if (!['enter', 'm', 'c', 'delete', 'backspace', 'x'].includes(name)) return;
    else if (!chosen) this.host.say(t('There is no event here.'));
    else if (name === 'c') this.brush.take(chosen.event);
    else if (name === 'enter' || name === 'm') this.pickUp(chosen);
    else list.remove(chosen);
  }

  mouse(event: MouseEvent): void {
    const { viewport, grip, list } = this;
    const { layout } = viewport;
    const { grid, palette, strips } = layout;
    const { x, y } = viewport.placeAt(event);
    if (event.kind === 'drag' && grip) this.drag({ x: x - grip.columns, y: y - grip.rows });
    else if (event.kind === 'up' && grip) this.release();
    else if (event.kind !== 'down') return;
    else if (contains(grid, event)) this.press(event);
    else if (contains(strips.arcade, event)) followStrip(viewport, strips.arcade, list.sketch, event.x);
    else if (event.y === palette.y + palette.height - 1)
      this.brush.choose(choiceAt(layout, Object.values(KIND_NAMES).map(translated), event.x));
    else if (contains(palette, event)) this.showBrush();
    else if (event.y === palette.y + palette.height) this.showSettings();
  }

  /** The bot starts at the cursor too. Only past the last event does it take the whole level. */
  testLevel(isWhole?: boolean): TestLevel {
    const { level } = this.list;
    const trial = arcadeTrial(level, this.viewport.cursor.x) ?? (isWhole ? arcadeTrial(level, 0) : undefined);
    return trial ?? { problem: t('There is no event from the cursor on.') };
  }

  private press(event: MouseEvent): void {
    const { viewport, list, chosen: before } = this;
    const place = viewport.aimAt(event, this.carried ? [] : list.handles.map((handle) => handle.place));
    const hasTags = !this.carried && !viewport.bands;
    const tags = hasTags ? tagsOf(viewport, list.handles, before).filter((tag) => contains(tag, event)) : [];
    const icons = hasTags && !tags.length ? this.iconsUnder(event) : [];
    const hits = [...tags.map(({ handle }) => handle), ...icons];
    viewport.moveTo(place);
    this.choose(hits.find((handle) => handle === before) ?? hits[0]);
    const { chosen } = this;
    if (this.carried) this.drop();
    else if (event.button === 'right') return chosen && list.remove(chosen);
    else if (!chosen) this.place();
    else {
      this.carried = chosen;
      const rows = icons.length ? place.y - chosen.place.y : 0;
      this.grip = { columns: place.x - chosen.place.x, rows, wasChosen: chosen === before };
    }
  }

  /** A place that has an event of its own counts before another's icon. */
  private iconsUnder(cell: Point): Handle[] {
    const { viewport, list } = this;
    const isTaken = list.handles.some(({ place }) => isSamePlace(place, viewport.placeAt(cell)));
    return this.hasIcons && !isTaken ? iconsAt(viewport, list.handles, cell) : [];
  }

  private drag(to: Point): void {
    this.viewport.moveTo(to);
    this.grip!.wasChosen &&= isSamePlace(this.viewport.cursor, this.carried!.place);
  }

  /** A click on the chosen event opens its form. */
  private release(): void {
    const { carried, grip } = this;
    this.drop();
    if (grip!.wasChosen) this.showEvent(carried!);
  }

  private handleNamed(name: HandleName): Handle | undefined {
    return this.list.handles.find((handle) => isNamed(handle, name));
  }

  private choose(handle?: Handle): void {
    if (!handle) return;
    this.preferred = handle;
    this.viewport.moveTo(handle.place);
  }

  private travelTo(handle?: Handle): void {
    if (handle) this.viewport.travelTo(handle.place);
    this.choose(handle);
  }

  private step(direction: number): void {
    const { chosen } = this;
    const handles = direction > 0 ? this.list.handles : this.list.handles.toReversed();
    const next = chosen
      ? handles[handles.indexOf(chosen) + 1]
      : handles.find(({ place }) => direction * byPosition(place, this.viewport.cursor) > 0);
    if (!next) return this.host.say(t('There is no further event.'));
    this.travelTo(next);
  }

  private place(): void {
    const { host, list } = this;
    const { cursor } = this.viewport;
    if (cursor.x * GRID.width > LAST_X) return host.say(t('An arcade level ends at {x}.', { x: LAST_X }));
    if (this.brush.event.kind === 'cave') return this.placeRock();
    const event = placedAt(this.brush.event, cursor);
    const [{ place }] = handlesOf({ event, line: -1 });
    if (list.handles.some((other) => other.event.kind === event.kind && isSamePlace(other.place, place)))
      return host.say(t('This place is taken. Enter moves what is here, and Del removes it.'));
    this.choose(this.handleNamed({ line: list.add(event) ?? -1 }));
  }

  /** It brings the nearer edge of the column's cave point to the cursor, and adds the point if there is none. */
  private placeRock(): void {
    const { list } = this;
    const { cursor } = this.viewport;
    const edge = edgeNear(cursor.y);
    const handle = list.handles.find((other) => other.edge === edge && other.place.x === cursor.x);
    if (handle) return this.change(handle, movedTo(handle, cursor));
    const point = cavePointAt(list.script.events, cursor.x * GRID.width) ?? {
      kind: 'cave',
      x: 0,
      ceiling: 0,
      floor: 0,
    };
    this.choose(this.handleNamed({ line: list.add(placedAt(point, cursor)) ?? -1, edge }));
    if (!list.handles.some((other) => other.edge))
      this.host.say(t('Rock lies between two cave points, so place a second one.'));
  }

  /** The cursor follows the handle. */
  private change(handle: Handle, event: ScriptEvent): void {
    this.list.change(handle, event);
    this.choose(this.handleNamed(handle));
  }

  private pickUp(handle: Handle): void {
    this.carried = handle;
    this.host.say(t('Take the event to its new place, and drop it with Enter.'));
  }

  private drop(): void {
    const carried = this.carried!;
    this.letGo();
    this.change(carried, movedTo(carried, this.viewport.cursor));
  }

  /** The chosen wave, or else the one that Space places. */
  private changeWave(changed: (wave: WaveEvent) => WaveEvent): void {
    const { chosen, brush } = this;
    const event = chosen?.event ?? brush.event;
    if (event.kind !== 'wave') return;
    if (chosen) this.change(chosen, changed(event));
    else brush.take(changed(event));
  }

  private showEvent(opened: Handle): void {
    const fields = (): FormField[] => {
      const handle = this.handleNamed(opened)!;
      return eventFields(this.host, handle.event, true, (event) => {
        this.change(handle, event);
        // The next one of its kind is most often alike.
        if (event.kind === this.brush.event.kind) this.brush.take(event);
      });
    };
    this.host.showForm({ title: translated(KIND_NAMES[opened.event.kind]), fields });
  }

  private showBrush(): void {
    const { host, brush } = this;
    const fields = (): FormField[] => eventFields(host, brush.event, false, (event) => brush.take(event));
    if (fields().length) host.showForm({ title: t('What Space places'), fields });
    else host.say(t('This kind has nothing to set but its place.'));
  }

  private showSettings(): void {
    const fields = (): FormField[] =>
      settingFields(this.host, this.list.script, (setting, value) => this.list.set(setting, value));
    this.host.showForm({ title: t('Arcade settings'), fields });
  }
}
