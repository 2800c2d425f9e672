import { contains, type Point, type Rect } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import type { Axis, Clip } from '../../../games/editing-grid';
import { t } from '../../../text/language';
import { barItem } from '../../ui/key-bar';
import type { BarItem } from '../../ui/screen';
import { areaBetween, clipOf, mirroredClip } from './blocks';
import { MIRROR_KEYS, SELECT_KEYS, type Bench, type Mode } from './mode';
import { Placing } from './placing';
import { Repeating } from './repeating';

/** The area from a fixed corner to the cursor is selected. */
export class Selecting implements Mode {
  constructor(
    private readonly bench: Bench,
    private anchor: Point = bench.grid.cursor,
  ) {}

  get area(): Rect {
    return areaBetween(this.anchor, this.bench.grid.cursor);
  }

  hint(): string {
    const { width, height } = this.area;
    const size = this.bench.grid.describeSize?.(this.area);
    if (size) return t('Selected: {size}. Arrows or mouse stretch it, A takes all.', { size });
    return t('Selected: {width} by {height}. The arrows or the mouse stretch it, and A takes all.', { width, height });
  }

  bar(): BarItem[] {
    return [
      barItem('c', t('Copy|#short')),
      barItem('x', t('Cut|#short')),
      barItem('m', t('Move|#short')),
      barItem('d', t('Repeat|#short')),
      { keys: 'H V', key: 'h', text: t('Mirror|#short') },
      barItem('delete', t('Delete|#short')),
      barItem('f1', t('Help')),
      barItem('escape', t('Done')),
    ];
  }

  key(name: string): void {
    const { bench, area } = this;
    const axis = MIRROR_KEYS.get(name);
    if (name === 'a' || name === 'ctrl+a') this.selectAll();
    else if (SELECT_KEYS.includes(name)) bench.enter();
    else if (axis) this.withClip((clip) => this.mirror(clip, axis));
    else if (name === 'c') this.withClip((clip) => this.copy(clip));
    else if (name === 'x' || name === 'ctrl+x') this.withClip((clip) => this.cut(clip));
    else if (name === 'm' || name === 'enter') this.withClip((clip) => this.move(clip));
    else if (name === 'd') this.withClip((clip) => bench.enter(new Repeating(bench, clip, area)));
    else if (name === 'delete' || name === 'backspace') this.withClip(() => this.erase());
    else bench.steer(name);
  }

  /** A drag that starts inside a selection of several places moves it. Any other starts a new one. */
  mouse(event: MouseEvent): void {
    const { bench, area } = this;
    const place = bench.grid.placeAt(event);
    if (event.kind === 'up') return;
    const isGrabbed = event.kind === 'down' && event.button === 'left' && contains(area, place);
    const clip = isGrabbed && area.width * area.height > 1 && clipOf(bench.grid, bench.text, area);
    bench.grid.moveTo(place);
    if (clip) bench.enter(Placing.moving(bench, clip, area));
    else if (event.kind === 'down') this.anchor = bench.grid.cursor;
  }

  selectAll(): void {
    const { grid } = this.bench;
    const { x, y, width, height } = grid.extent;
    this.anchor = { x: x + width - 1, y: y + height - 1 };
    grid.moveTo({ x, y });
  }

  private withClip(use: (clip: Clip) => void): void {
    const { bench } = this;
    const clip = clipOf(bench.grid, bench.text, this.area);
    if (clip) use(clip);
    else bench.say(t('There is nothing in the selection.'));
  }

  private copy(clip: Clip): void {
    this.bench.clipboard = clip;
    this.bench.enter();
    this.bench.grid.moveTo(this.area);
    this.bench.say(t('Copied. I pastes it, here or in another level.'));
  }

  private cut(clip: Clip): void {
    this.erase();
    this.copy(clip);
    this.bench.say(t('Cut. I pastes it, here or in another level.'));
  }

  private erase(): void {
    const { bench } = this;
    bench.commit({ text: bench.grid.erase(bench.text, this.area) });
    bench.enter();
  }

  private move(clip: Clip): void {
    this.bench.enter(Placing.moving(this.bench, clip, this.area));
  }

  private mirror(clip: Clip, axis: Axis): void {
    const { bench, area } = this;
    const { grid } = bench;
    bench.commit(grid.paste(grid.erase(bench.text, area), mirroredClip(grid, clip, axis), area));
  }
}
