import type { Rect } from '../../core/geometry';
import type { Covers } from '../../games/view';
import type { Frame } from '../../video/frame';
import { CoverPicture } from '../ui/title';

/** A cover that is smaller shows nothing that one could tell. */
const LEAST_SIZE = { width: 16, height: 5 };

/** Several covers side by side. Each takes a while to paint, so one more comes with each frame, and keys get their turn. */
export class Posters {
  private readonly picture = new CoverPicture();
  private shown = 0;

  constructor(private readonly repaintSoon: () => void) {}

  draw(frame: Frame, posters: { area: Rect; covers: Covers }[]): void {
    const fits = posters.every(({ area }) => area.width >= LEAST_SIZE.width && area.height >= LEAST_SIZE.height);
    if (!fits || frame.look.kind === 'text') return;
    for (const { area, covers } of posters.slice(0, this.shown)) this.picture.draw(frame, area, covers);
    if (this.shown === posters.length) return;
    this.shown++;
    this.repaintSoon();
  }
}
