import type { Point, Rect } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { Memo } from '../../../core/memo';
import type { Clip, Pasted } from '../../../games/editing-grid';
import { t } from '../../../text/language';
import { barItem } from '../../ui/key-bar';
import type { BarItem } from '../../ui/screen';
import { fitted, mirroredClip } from './blocks';
import { MIRROR_KEYS, PASTE_KEYS, type Bench, type Mode } from './mode';

/** A clip follows the cursor until it is put down. The level shows what that would give. */
export class Placing implements Mode {
  private readonly latest = new Memo<Pasted>();

  /** `beneath` is the level without the clip, and `grip` leads from the clip's corner to the cursor. */
  constructor(
    private readonly bench: Bench,
    private clip: Clip,
    private beneath = bench.text,
    private readonly grip: Point = { x: 0, y: 0 },
  ) {}

  static moving(bench: Bench, clip: Clip, from: Rect): Placing {
    const { grid, text } = bench;
    const grip = { x: grid.cursor.x - from.x, y: grid.cursor.y - from.y };
    return new Placing(bench, clip, grid.erase(text, from), grip);
  }

  get area(): Rect {
    const { grid } = this.bench;
    return fitted(grid, this.clip, { x: grid.cursor.x - this.grip.x, y: grid.cursor.y - this.grip.y });
  }

  get result(): Pasted {
    const { area, clip, beneath, bench } = this;
    const { size } = bench.grid;
    if (clip.width > size.width || clip.height > size.height) return { problem: t('It is larger than this level.') };
    return this.latest.get([area.x, area.y, clip, beneath], () => bench.grid.paste(beneath, clip, area));
  }

  hint(): string {
    return t('Take it to its place with the arrows or the mouse.');
  }

  bar(): BarItem[] {
    return [
      barItem('enter', t('Put down')),
      barItem('space', t('Put down a copy')),
      { keys: 'H V', key: 'h', text: t('Mirror|#short') },
      barItem('f1', t('Help')),
      barItem('escape', t('Cancel')),
    ];
  }

  key(name: string): void {
    const { bench } = this;
    const axis = MIRROR_KEYS.get(name);
    if (axis) this.clip = mirroredClip(bench.grid, this.clip, axis);
    else if (name === 'enter' || name === 'm' || PASTE_KEYS.includes(name)) this.putDown();
    else if (name === 'space') this.stamp();
    else this.steer(name);
  }

  mouse(event: MouseEvent): void {
    const { grid } = this.bench;
    if (event.button === 'right') this.bench.enter();
    else if (event.kind === 'up') this.putDown();
    else grid.moveTo(grid.placeAt(event));
  }

  /** Where the clip is held up by the grid's edge, the cursor waits for it. */
  private steer(name: string): void {
    const { bench, grip } = this;
    const follow = (): void => bench.grid.moveTo({ x: this.area.x + grip.x, y: this.area.y + grip.y });
    follow();
    bench.steer(name);
    follow();
  }

  private putDown(): void {
    if (this.bench.commit(this.result)) this.bench.enter();
  }

  private stamp(): void {
    if (this.bench.commit(this.result)) this.beneath = this.bench.text;
  }
}
