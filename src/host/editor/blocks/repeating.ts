import type { Point, Rect } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import type { Clip, Pasted } from '../../../games/editing-grid';
import { plural, t } from '../../../text/language';
import { barItem } from '../../ui/key-bar';
import type { BarItem } from '../../ui/screen';
import { areaWithCopies, fittingCopies, withCopies } from './blocks';
import type { Bench, Mode } from './mode';

/** In one direction. Each key pastes them all anew, which must stay quick. */
const MOST_COPIES = 20;
const STEPS = new Map<string, Point>([
  ['left', { x: -1, y: 0 }],
  ['right', { x: 1, y: 0 }],
  ['d', { x: 1, y: 0 }],
  ['up', { x: 0, y: -1 }],
  ['down', { x: 0, y: 1 }],
]);

/** Copies of the selection are laid side by side, so its size sets their distance. */
export class Repeating implements Mode {
  result: Pasted;
  /** The copy that it starts with is only an offer, which the first arrow in another direction replaces. */
  private isOffer = true;
  private copies: Point = { x: 0, y: 0 };

  constructor(
    private readonly bench: Bench,
    private readonly clip: Clip,
    private readonly original: Rect,
  ) {
    this.result = { text: bench.text };
    this.lay({ x: 1, y: 0 });
  }

  get area(): Rect {
    return areaWithCopies(this.original, this.copies);
  }

  hint(): string {
    const { x, y } = this.copies;
    return plural(
      '{count} copy. The arrows add and remove copies in their direction.',
      '{count} copies. The arrows add and remove copies in their direction.',
      (1 + Math.abs(x)) * (1 + Math.abs(y)) - 1,
    );
  }

  bar(): BarItem[] {
    return [
      { keys: '←↑↓→', key: 'right', text: t('More, fewer') },
      barItem('enter', t('OK')),
      barItem('f1', t('Help')),
      barItem('escape', t('Cancel')),
    ];
  }

  key(name: string): void {
    const step = STEPS.get(name);
    if (step) this.add(step);
    else if (name === 'enter' || name === 'space') this.accept();
    else if (name === 'z') this.bench.steer(name);
  }

  mouse(event: MouseEvent): void {
    const { original, bench } = this;
    const { x, y } = bench.grid.placeAt(event);
    if (event.button === 'right') bench.enter();
    else if (event.kind === 'up') this.accept();
    else
      this.lay({ x: Math.floor((x - original.x) / original.width), y: Math.floor((y - original.y) / original.height) });
  }

  private add(step: Point): void {
    const across = this.isOffer && step.x <= 0 ? 0 : this.copies.x;
    this.isOffer = false;
    this.lay({ x: across + step.x, y: this.copies.y + step.y });
  }

  private accept(): void {
    if (this.bench.commit(this.result)) this.bench.enter();
  }

  /** The cursor goes to the far corner, which keeps the last copy in view. */
  private lay(wanted: Point): void {
    const { bench, clip, original } = this;
    const limited = (count: number): number => clamp(count, -MOST_COPIES, MOST_COPIES);
    const copies = fittingCopies(bench.grid, original, { x: limited(wanted.x), y: limited(wanted.y) });
    if (copies.x !== wanted.x || copies.y !== wanted.y) bench.say(t('There is no room for more on that side.'));
    this.copies = copies;
    this.result = withCopies(bench.grid, bench.text, clip, original, copies);
    const { x, y, width, height } = this.area;
    bench.grid.moveTo({ x: copies.x < 0 ? x : x + width - 1, y: copies.y < 0 ? y : y + height - 1 });
  }
}
