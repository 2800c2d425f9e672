import type { Point, Rect } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import type { Colour } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { shutGatesOf } from '../../../rules/expedition/days';
import type { Find, Mine } from '../../../rules/expedition/state';
import { ARROW } from '../../pixels/art/things';
import { Chart, HUT_MARK, MINER_MARK } from '../../pixels/chart';
import { middleOf } from '../camera';
import { PORTCULLIS } from './art/buildings';
import { WORM } from './art/worms';
import { FINDS } from './art/finds';
import { relicSprite } from './things';

/** The sizes of the marks, as shares of the things themselves. */
const SMALL = 0.34;
const LARGE = 0.6;

/** The map of a mine in pixels. */
export class MineChart {
  private readonly chart = new Memo<Chart>();

  /** The ground is looked at anew when one of the `inputs` changes. */
  draw(
    frame: Frame,
    box: Rect,
    mine: Mine,
    inputs: unknown[],
    colourAt: (at: Point) => Colour | undefined,
    finds: Find[],
  ): void {
    const { terrain, shrines, gates, worms, hut, miner } = mine;
    const markOf = ({ kind }: Find): Bitmap =>
      kind === 'relic' ? relicSprite(mine, 9) : FINDS[kind].scaled(kind === 'charm' ? LARGE : SMALL);
    const mark = (at: Point, sprite: Bitmap): [Point, Bitmap] => [at, sprite];
    this.chart
      .get(inputs, () => new Chart(box, terrain, (x, y) => colourAt({ x, y })))
      .draw(frame, box, [
        ...finds.map((find) => mark(find, markOf(find))),
        ...shrines.map((shrine) => mark(middleOf(shrine), FINDS[shrine.isSolved ? 'air' : 'key'].scaled(LARGE))),
        ...gates.map((gate) =>
          mark(
            gate,
            shutGatesOf(mine).includes(gate) ? PORTCULLIS.scaled(SMALL) : ARROW.scaled(LARGE, { upsideDown: true }),
          ),
        ),
        mark(hut, HUT_MARK),
        ...worms.map((worm) => mark(worm, WORM.gaping.scaled(SMALL))),
        mark(miner, MINER_MARK),
      ]);
  }
}
