import type { Point } from '../../../../../core/geometry';
import { scramble } from '../../../../../core/random';
import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import {
  CANVAS,
  CREAM,
  GLASS,
  GOLD,
  GRASS,
  INK,
  LAMPLIGHT,
  NEON,
  SHINGLE,
  SLATE,
  STEEL,
  STONE,
  TILE,
  WOOD,
} from '../palette';
import { inked, middle } from '../sprites';
import type { Lot, Site } from '../town/site';
import { AWNINGS } from './buildings';
import { GROVE, WHEAT } from './greens';
import { flowerBed, gravel, pave, pond } from './grounds';
import { bush, plantTree } from './plants';
import { BENCH, place, stall } from './props';
import { cylinder } from './works';

import { addCrowd, footOf } from './landmarks';

function sails(site: Site): Bitmap {
  const radius = site.px(17);
  return inked(
    2 * radius,
    2 * radius,
    (sprite) => {
      for (let sail = 0; sail < 4; sail++) {
        const angle = 0.6 + (sail * Math.PI) / 2;
        const at = (out: number, aside: number): Point => ({
          x: radius * (1 + out * Math.cos(angle) - aside * Math.sin(angle)),
          y: radius * (1 + out * Math.sin(angle) + aside * Math.cos(angle)),
        });
        sprite.polygon([at(0.25, 0), at(1, 0), at(1, 0.27), at(0.25, 0.22)], CANVAS[5]);
        for (const out of [0.42, 0.62, 0.82]) sprite.line(at(out, 0), at(out, 0.22), CANVAS[2]);
        sprite.line(at(0, 0), at(0.98, 0), WOOD[2]);
      }
    },
    WOOD[0],
  );
}

export const WINDMILL: Lot = {
  width: 44,
  build(site, plot) {
    const [x, y] = footOf(plot);
    const mill = new Bitmap(site.px(38), site.px(45));
    const centre = mill.width / 2;
    const body = cylinder(site.px(17), site.px(31), (down) => (down < 0.2 ? SHINGLE : down > 0.8 ? STONE : CREAM), 0.6);
    mill.draw(body, centre - body.width / 2, mill.height - body.height);
    mill.rect(centre - site.px(2), mill.height - site.px(7), site.px(4), site.px(6), WOOD[1]);
    mill.drawCentred(sails(site), centre, site.px(18));
    WHEAT.build(site, { ...plot, height: plot.height - site.px(15) });
    gravel(site, { x: x - site.px(2), y: y - site.px(7), width: site.px(4), height: site.px(7) });
    site.stand(mill, x, y - site.px(5));
    for (const side of [-1, 1]) {
      flowerBed(site, x + side * site.px(9), y - site.px(3), site.px(5), site.px(2));
      site.stand(bush(site), x + side * site.px(17), y - site.px(4));
    }
  },
};

export const LIGHTHOUSE: Lot = {
  width: 50,
  build(site, plot) {
    const [x, y] = footOf(plot);
    const tower = new Bitmap(site.px(16), site.px(42));
    const centre = tower.width / 2;
    const shaft = cylinder(site.px(13), site.px(33), (down) => (Math.floor(5 * down) % 2 ? TILE : CANVAS), 0.6);
    tower.draw(shaft, centre - shaft.width / 2, tower.height - shaft.height);
    tower.ellipse(centre, site.px(11), site.px(6), site.px(2), INK);
    tower.ellipse(centre, site.px(10), site.px(6), site.px(2), STEEL[3]);
    tower.ellipse(centre, site.px(4), site.px(4), site.px(3), TILE[1]);
    tower.rect(centre - site.px(3), site.px(5), 2 * site.px(3), site.px(5), INK);
    tower.rect(centre - site.px(2), site.px(5), 2 * site.px(2), site.px(4), LAMPLIGHT[2]);
    pond(site, { ...plot, y: plot.y + site.px(5), height: plot.height - site.px(5) });
    site.ground.ellipse(x, y - site.px(12), site.px(11), site.px(6), STONE[1]);
    site.ground.ellipse(x, y - site.px(13), site.px(10), site.px(5), STONE[3]);
    site.cover(
      { x: x - site.px(2), y: y - site.px(10), width: site.px(4), height: site.px(10) },
      (_, row) => WOOD[3 + (row % 2)],
    );
    site.stand(tower, x, y - site.px(10));
    for (const side of [-1, 1]) plantTree(site, x + side * site.px(19), plot.y + site.px(15), 6);
    place(site, BENCH, x + site.px(19), y - site.px(1));
  },
};

const SPOKES = 8;

export const FUNFAIR: Lot = {
  width: 52,
  build(site, plot) {
    const [x, y] = footOf(plot);
    const radius = site.px(18);
    const hub = { x: radius + site.px(3), y: radius + site.px(1) };
    const wheel = new Bitmap(2 * hub.x, site.px(46));
    wheel.ellipse(hub.x, hub.y, radius, radius, CANVAS[5], site.px(1.6));
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const angle = (2 * Math.PI * (spoke + 0.3)) / SPOKES;
      const at = (out: number): Point => ({ x: hub.x + out * Math.cos(angle), y: hub.y + out * Math.sin(angle) });
      const paint = AWNINGS[spoke % AWNINGS.length];
      const cabin = inked(site.px(4), site.px(4), (sprite) => {
        sprite.fill(paint[4]);
        sprite.rect(0, site.px(1), sprite.width, site.px(1), site.materials.isDark ? LAMPLIGHT[2] : GLASS[1]);
      });
      wheel.line(hub, at(radius), site.materials.isDark ? NEON[spoke % 2] : CANVAS[5]);
      wheel.drawCentred(cabin, at(radius).x, at(radius).y + site.px(2));
    }
    for (const side of [-1, 1]) {
      for (const shift of [0, -1])
        wheel.line(
          { ...hub, x: hub.x + shift },
          { x: hub.x + shift + side * site.px(9), y: wheel.height },
          TILE[3 - shift],
        );
    }
    wheel.ellipse(hub.x, hub.y, site.px(2), site.px(2), LAMPLIGHT[1]);
    pave(site, { ...plot, y: y - site.px(16), height: site.px(16) }, CREAM);
    GROVE.build(site, { ...plot, height: Math.max(site.px(14), plot.height - site.px(50)) });
    site.stand(outlined(wheel, INK), x, y - site.px(6));
    for (const side of [-1, 1]) site.stand(stall(site, site.choose(AWNINGS)), x + side * site.px(18), y - site.px(1));
    addCrowd(site, { x: x - site.px(11), y: y - site.px(5), width: site.px(22), height: site.px(5) }, 5);
    site.lamps.push({ x, y: y - site.px(6) });
  },
};

export const STADIUM: Lot = {
  width: 60,
  build(site, plot) {
    const [width, height, wall] = [site.px(56), site.px(42), site.px(5)];
    const crowd = [CANVAS[4], TILE[3], SLATE[4], SLATE[2], GOLD[4], SLATE[1]];
    const bowl = Bitmap.painted(width, height, (column, row) => {
      const [x, y] = [(2 * column + 1) / width - 1, (2 * row + 1) / height - 1];
      const out = (Math.abs(x) ** 3 + Math.abs(y) ** 3) ** (1 / 3);
      if (out > 1) return CLEAR;
      if (out > 0.88) return CANVAS[x + y < 0.4 ? 5 : 4];
      if (out > 0.66) return row % 2 || out > 0.84 ? SLATE[1] : crowd[scramble(column, row) % crowd.length];
      if (out > 0.6) return TILE[2];
      const isLine =
        column === width >> 1 || Math.abs(Math.hypot(column - (width >> 1), row + 0.5 - height / 2) - wall) < 0.55;
      return isLine ? CANVAS[4] : GRASS[3 + 2 * (Math.floor(column / site.px(4)) % 2)];
    });
    const stadium = inked(width, height + wall, (sprite) => {
      for (let down = wall; down > 0; down--) sprite.draw(bowl, 0, down, STONE[down % 2 ? 1 : 3]);
      sprite.draw(bowl, 0, 0);
    });
    const { x, y } = middle(plot);
    pave(site, plot);
    site.stand(stadium, x, y + stadium.height / 2);
    for (const side of [-1, 1])
      for (const end of [-1, 1]) plantTree(site, x + side * (width / 2 - 2), y + site.px(5) + end * site.px(20), 4);
    site.lamps.push({ x, y });
  },
};
