import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { clamp, wrap } from '../../core/numbers';
import { keyLabel } from '../../text/key-names';
import { t, translated } from '../../text/language';
import { padded, shortened, textWidth, wrapped } from '../../text/width';
import { drawBox, drawDesktop } from '../../video/boxes';
import { BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { barItem } from './key-bar';
import type { BarItem, Screen } from './screen';
import type { ScreenStack } from './screen-stack';

export interface MenuItem {
  label: string;
  /** Shown beside the label. */
  detail?: string;
  /** A key that runs the item from anywhere in the menu. It is shown at the end of the line. */
  key?: string;
  run?(): void;
  /** Left and right step through the values of `detail`. */
  change?(step: number): void;
  /** Enter and a click show all the values of `detail`. */
  showValues?(): void;
}

export interface MenuOptions {
  /** This and the texts for the key bar may be phrases, for a menu that outlasts a change of language. */
  title: string;
  /** Asked anew for every frame, so that the items can show what changed. */
  items(): MenuItem[];
  /** Shown above the items. */
  text?: string;
  width?: number;
  /** Draws the rest of the screen, and returns the room for the menu's box. Without a backdrop, the menu is a dialog. */
  backdrop?(frame: Frame, selected: number): Rect;
  /** Enter on an item that only has values. By default that steps to the next one. */
  enter?(): void;
  /** By default Esc closes the menu. */
  escape?: { text: string; run(): void };
  closed?(): void;
  shortcuts?: { keys: string[]; text?: string; run(): void }[];
}

const STEPPING_KEYS = ['up', 'down', 'left', 'right', '8', '2', '4', '6', 'tab', 'shift+tab', 'pageup', 'pagedown'];

/** A list to choose from, as a whole screen or as a dialog. */
export class Menu implements Screen {
  readonly overlay: boolean;
  selected = 0;
  private drawnItems: MenuItem[] = [];
  private scroll = 0;
  private rows: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private detailColumn = 0;
  /** Lines from one item to the next. */
  private spacing = 1;

  constructor(
    private readonly screens: ScreenStack,
    private readonly options: MenuOptions,
  ) {
    this.overlay = !options.backdrop;
  }

  bar(): BarItem[] {
    const { shortcuts = [], escape } = this.options;
    const items = this.options.items();
    return [
      ...(items.length > 1 ? [{ keys: '↑↓', text: t('Choose') }] : []),
      ...(items.some((item) => item.change) ? [{ keys: '←→', text: t('Change') }] : []),
      barItem('enter', t('OK')),
      ...shortcuts.flatMap(({ keys, text }) => (text ? [barItem(keys[0], translated(text))] : [])),
      barItem('escape', escape ? translated(escape.text) : t('Back')),
    ];
  }

  draw(frame: Frame): void {
    const { title, text, backdrop, width: wanted } = this.options;
    const items = this.options.items();
    this.followSelection(items);
    const room = backdrop?.(frame, this.selected) ?? { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    // A menu that names no width takes all the room that its backdrop leaves.
    const fillsRoom = backdrop && !wanted;
    const width = fillsRoom ? room.width : (wanted ?? 40);
    const lines = text ? [...wrapped(text, width - 6).slice(0, Math.max(8, 17 - items.length)), ''] : [];
    const shown = Math.min(items.length, room.height - 2 - lines.length);
    this.spacing = backdrop && room.height >= 2 * shown + 3 ? 2 : 1;
    const contents = lines.length + this.spacing * (shown - 1) + 1;
    const height = fillsRoom ? room.height : Math.min(room.height, contents + 4);
    const box = { x: room.x + ((room.width - width) >> 1), y: room.y + ((room.height - height) >> 1), width, height };
    const top = box.y + ((height - contents) >> 1);
    drawBox(frame, box, translated(title));
    lines.forEach((line, index) => frame.text(box.x + 3, top + index, line, { fg: WHITE }));

    const lowest = Math.max(0, this.selected - shown + 1);
    this.scroll = clamp(this.scroll, lowest, Math.min(this.selected, items.length - shown));
    this.rows = { x: box.x + 2, y: top + lines.length, width: width - 4, height: contents - lines.length };
    const labelled = items.filter(({ detail }) => detail !== undefined);
    this.detailColumn = this.rows.x + 5 + Math.max(0, ...labelled.map(({ label }) => textWidth(label)));
    for (let row = 0; row < shown; row++) this.drawItem(frame, items[this.scroll + row], row);
    if (this.scroll > 0) frame.text(box.x + width - 1, this.rows.y, '▲', { fg: YELLOW });
    if (this.scroll + shown < items.length) frame.text(box.x + width - 1, this.rows.y + shown - 1, '▼', { fg: YELLOW });
  }

  mayRepeat(name: string): boolean {
    return STEPPING_KEYS.includes(name);
  }

  key({ name }: KeyEvent): void {
    const { shortcuts, escape, enter } = this.options;
    const items = this.options.items();
    const item = items[this.selected];
    const shortcut = shortcuts?.find(({ keys }) => keys.includes(name));
    const keyed = items.findIndex(({ key }) => key === name);
    if (shortcut) shortcut.run();
    else if (keyed >= 0) this.runItem(items, keyed);
    else if (['up', '8', 'shift+tab'].includes(name)) this.selected = wrap(this.selected - 1, items.length);
    else if (['down', '2', 'tab'].includes(name)) this.selected = wrap(this.selected + 1, items.length);
    else if (name === 'home' || name === 'end') this.selected = name === 'home' ? 0 : items.length - 1;
    else if (name === 'pageup' || name === 'pagedown')
      this.selected = clamp(this.selected + (name === 'pageup' ? -1 : 1) * this.rows.height, 0, items.length - 1);
    else if (name === 'left' || name === '4') item.change?.(-1);
    else if (name === 'right' || name === '6') item.change?.(1);
    else if (name === 'enter' && item.run) item.run();
    else if (name === 'enter' && item.showValues) item.showValues();
    else if (name === 'enter' && enter) enter();
    else if (name === 'enter') item.change?.(1);
    else if (name === 'escape' && escape) escape.run();
    else if (name === 'escape') this.screens.close(this);
  }

  mouse(event: MouseEvent): void {
    const items = this.options.items();
    if (event.kind.startsWith('wheel'))
      this.selected = clamp(this.selected + (event.kind === 'wheel-up' ? -1 : 1), 0, items.length - 1);
    if (event.kind !== 'down' || !contains(this.rows, event)) return;
    this.selected = Math.min(items.length - 1, this.scroll + Math.floor((event.y - this.rows.y) / this.spacing));
    const { run, change, showValues } = items[this.selected];
    if (showValues) showValues();
    else if (change) change(event.button === 'right' || Math.abs(event.x - this.detailColumn) <= 1 ? -1 : 1);
    else run?.();
  }

  closed(): void {
    this.options.closed?.();
  }

  private runItem(items: MenuItem[], index: number): void {
    this.selected = index;
    items[index].run?.();
  }

  /** When items come or go, the same one stays chosen, if it is still there. */
  private followSelection(items: MenuItem[]): void {
    const label = this.drawnItems[this.selected]?.label;
    const moved = items.length === this.drawnItems.length ? -1 : items.findIndex((item) => item.label === label);
    this.selected = moved < 0 ? clamp(this.selected, 0, items.length - 1) : moved;
    this.drawnItems = items;
  }

  private drawItem(frame: Frame, { label, detail, key, change }: MenuItem, row: number): void {
    const { x, width } = this.rows;
    const y = this.rows.y + this.spacing * row;
    const isSelected = this.scroll + row === this.selected;
    const style = isSelected ? { fg: BLACK, bg: GREY } : { fg: WHITE, bg: BLUE };
    frame.text(x, y, padded(shortened(` ${isSelected ? '►' : ' '} ${label}`, width), width), style);
    if (key) frame.text(x + width - 2, y, keyLabel(key), { fg: isSelected ? BLUE : YELLOW });
    if (detail === undefined) return;
    const colour = change ? YELLOW : LIGHT_CYAN;
    const fitted = shortened(detail, x + width - this.detailColumn - (change ? 4 : 0));
    frame.text(this.detailColumn, y, change ? `◄ ${fitted} ►` : fitted, {
      fg: isSelected ? BLUE : colour,
    });
  }
}

/** A backdrop with nothing on it but the menu. */
export function wholeDesktop(frame: Frame): Rect {
  drawDesktop(frame);
  return { x: 0, y: 0, width: frame.width, height: frame.height - 2 };
}
