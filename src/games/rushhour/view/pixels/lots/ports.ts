import { Model } from '../../../../../video/pixels/model';
import { aboveAndBelow, ball, box, limb, plate } from '../../../../../video/pixels/parts';
import { CANVAS, GLASS, GOLD, INK, SLATE, STEEL, STONE } from '../palette';
import { inked, inset, middle } from '../sprites';
import type { Lot } from '../town/site';
import { build } from './buildings';
import { pave } from './grounds';
import { container, stackContainers } from './works';

import { footOf } from './landmarks';

const PLANE = new Model(
  44,
  40,
  [
    aboveAndBelow(
      20,
      limb(
        [
          [20, 11, 1.8],
          [26, 11, 1.8],
        ],
        STEEL,
      ),
      plate(
        [
          [11, 0],
          [15, 0],
          [28, 18],
          [18, 18],
        ],
        CANVAS,
      ),
      plate(
        [
          [0, 12],
          [3, 12],
          [8, 19],
          [2, 19],
        ],
        SLATE,
      ),
    ),
    limb(
      [
        [3, 20, 1.4],
        [13, 20, 3.4],
        [36, 20, 3.4],
        [42, 20, 1.6],
      ],
      CANVAS,
      { light: 0.25 },
    ),
    box(10, 21, 25, 1, SLATE[3], { isMarking: true }),
    ball(38.5, 20, 1.2, 2, GLASS[1]),
  ],
  { outline: INK },
);

export const AIRFIELD: Lot = {
  width: 56,
  build(site, plot) {
    const { x, y } = middle(plot);
    const plane = PLANE.scaled(site.camera.scale);
    pave(site, plot, STONE, 8);
    site.cover({ ...plot, y: y + site.px(4), height: 1 }, (column) =>
      column % site.px(6) < site.px(4) ? GOLD[4] : STONE[3],
    );
    site.stand(plane, x - site.px(2), y + site.px(3) + plane.height / 2);
    build(
      site,
      { x: x + site.px(14), y: plot.y, width: site.px(13), height: site.px(22) },
      { shape: 'flat', floors: 2, front: 'glass' },
    );
  },
};

/** A gantry over a yard of containers. */
export const CRANE: Lot = {
  width: 36,
  build(site, plot) {
    const [x, y] = footOf(plot);
    const [width, beam, leg] = [site.px(35), site.px(5), site.px(2)];
    const gantry = inked(width, site.px(38), (sprite) => {
      for (const left of [site.px(4), width - site.px(4) - leg]) {
        sprite.rect(left, 0, leg, sprite.height, GOLD[2]);
        sprite.rect(left, 0, 1, sprite.height, GOLD[4]);
        sprite.rect(left - leg, sprite.height - leg, 3 * leg, leg, STEEL[2]);
      }
      for (let left = 0; left < width; left += 2 * beam)
        for (const end of [left, left + 2 * beam]) sprite.line({ x: left + beam, y: 0 }, { x: end, y: beam }, GOLD[3]);
      for (const top of [0, beam]) sprite.rect(0, top, width, site.px(1), GOLD[4]);
      for (const left of [17, 24]) sprite.rect(site.px(left), beam, 1, site.px(10), STEEL[3]);
      sprite.rect(site.px(6), beam, site.px(7), site.px(6), CANVAS[4]);
      sprite.rect(site.px(9), beam + site.px(1), site.px(4), site.px(3), GLASS[2]);
      sprite.draw(container(site), site.px(13), site.px(14));
    });
    pave(site, plot, STONE, 8);
    stackContainers(site, { ...inset(plot, site.px(8), 0), y: y - site.px(14), height: site.px(12) });
    stackContainers(site, { ...plot, height: Math.max(site.px(9), plot.height - site.px(42)) });
    site.stand(gantry, x, y - site.px(4));
  },
};
