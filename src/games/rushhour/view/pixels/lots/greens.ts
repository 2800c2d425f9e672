import type { Rect } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { CLEAR, type Colour } from '../../../../../video/colour';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { CANVAS, COPPER, LEAVES, RUST, SOIL, STONE, STRAW, TILE, WOOD, shade } from '../palette';
import { fill, inset, middle, speckle } from '../sprites';
import type { Lot, Site } from '../town/site';
import { AWNINGS } from './buildings';
import { flowerBed, gravel, pond } from './grounds';
import { bush, hedge, plantTree } from './plants';
import { BENCH, COW, DUCK, HAY, PEOPLE, SHEEP, canopy, fence, fountain, place } from './props';

/** It fits any plot. */
export const GROVE: Lot = {
  width: 15,
  build(site, plot) {
    const largest = clamp(Math.min(plot.width / 2, plot.height / 2.3) / site.camera.scale, 3, 7);
    const radius = site.px(largest);
    const columns = Math.max(1, Math.round(plot.width / (1.6 * radius)));
    const bottom = plot.y + plot.height;
    for (let y = Math.min(bottom, plot.y + 2.2 * radius); y <= bottom; y += 1.25 * radius) {
      for (let column = 0; column < columns; column++) {
        const share = (column + site.roll(10) / 10) / columns;
        const x = plot.x + 0.8 * radius + share * (plot.width - 1.6 * radius);
        plantTree(site, x, y + site.roll(3) - 1, Math.round(largest) - site.roll(2));
      }
    }
    site.stand(bush(site), site.somewhereIn(inset(plot, site.px(3))).x, bottom);
  },
};

function fenceIn(site: Site, area: Rect): void {
  for (const x of [area.x, area.x + area.width - 1])
    site.cover({ ...area, x, width: 1 }, (_, y) => WOOD[y % site.px(3) ? 2 : 5]);
  for (const y of [area.y + site.px(2), area.y + area.height])
    site.stand(fence(site, area.width, WOOD), middle(area).x, y);
}

function fieldOf(width: number, cropAt: (site: Site, x: number, y: number) => Colour, hasHay = false): Lot {
  const build = (site: Site, plot: Rect): void => {
    const field = inset(plot, site.px(1));
    site.cover(field, (x, y) => cropAt(site, x, y));
    fenceIn(site, field);
    const { x, y } = site.somewhereIn(inset(field, site.px(6)));
    place(site, hasHay ? HAY : site.choose(PEOPLE), x, y + site.px(3));
  };
  return { width, build };
}

/** Round heads in furrows. */
function headsOf(crop: Ramp, share: number): (site: Site, x: number, y: number) => Colour {
  return (site, x, y) => {
    const pitch = site.px(4);
    const [across, down] = [((x % pitch) + 0.5) / pitch - 0.4, ((y % pitch) + 0.5) / pitch - 0.4];
    const isGrown = speckle(Math.floor(x / pitch), Math.floor(y / pitch)) < share;
    if (isGrown && Math.hypot(across, down) < 0.36) return shade(crop, 4 - 4 * (across + down));
    return SOIL[down > 0.3 ? 1 : 2];
  };
}

export const CABBAGES = fieldOf(22, headsOf(LEAVES, 0.9));
export const PUMPKINS = fieldOf(25, headsOf(RUST, 0.6));
export const WHEAT = fieldOf(
  29,
  (site, x, y) => shade(STRAW, 4.6 - (2.4 * (y % site.px(4))) / site.px(4) + 1.4 * (speckle(x, y >> 1) - 0.4)),
  true,
);

export const PASTURE: Lot = {
  isStriking: true,
  width: 33,
  build(site, plot) {
    const animal = site.choose([SHEEP, COW]);
    fenceIn(site, inset(plot, site.px(1)));
    for (const [across, down] of [
      [0.25, 0.4],
      [0.7, 0.5],
      [0.35, 0.78],
    ])
      place(site, animal, plot.x + across * plot.width + site.roll(3), plot.y + down * plot.height);
  },
};

export const POND: Lot = {
  isStriking: true,
  width: 38,
  build(site, plot) {
    const water = { ...inset(plot, site.px(1)), y: plot.y + site.px(4), height: plot.height - site.px(5) };
    const { x, y } = middle(water);
    pond(site, water);
    for (const side of [-1, 1])
      place(
        site,
        site.materials.hasSnow ? site.choose(PEOPLE) : DUCK,
        x + side * site.px(5),
        y + 2 + side * site.px(2),
      );
    plantTree(site, plot.x + site.px(5), plot.y + site.px(12), 5);
    site.stand(bush(site), plot.x + plot.width - site.px(4), plot.y + plot.height - 1);
    place(site, BENCH, plot.x + plot.width - site.px(6), plot.y + site.px(6));
  },
};

function layPaths(site: Site, plot: Rect): void {
  const { x, y } = middle(plot);
  const path = site.px(4);
  gravel(site, { ...plot, x: x - path / 2, width: path });
  gravel(site, { ...plot, y: y - path / 2, height: path });
  for (const across of [-0.29, 0.29])
    for (const down of [-0.27, 0.27])
      flowerBed(site, x + across * plot.width, y + down * plot.height, 0.17 * plot.width, 0.14 * plot.height);
}

export const GARDEN: Lot = {
  isStriking: true,
  width: 34,
  build(site, plot) {
    const { x, y } = middle(plot);
    layPaths(site, plot);
    site.stand(fountain(site, 5), x, y + site.px(5));
    const length = plot.width / 2 - site.px(3);
    for (const side of [-1, 1])
      for (const foot of [plot.y + site.px(3), plot.y + plot.height])
        site.stand(hedge(site, length), x + side * (length / 2 + site.px(2)), foot);
  },
};

export const BANDSTAND: Lot = {
  isStriking: true,
  width: 28,
  build(site, plot) {
    const { x, y } = middle(plot);
    const radius = site.px(8);
    layPaths(site, plot);
    site.ground.ellipse(x, y + site.px(5), radius + 1, 0.6 * radius, STONE[1]);
    site.ground.ellipse(x, y + site.px(4), radius + 1, 0.6 * radius, STONE[4]);
    site.stand(canopy(site, 8, COPPER, [-0.9, -0.35, 0.35, 0.9]), x, y + site.px(6));
  },
};

/** For tennis. */
export const COURT: Lot = {
  isStriking: true,
  width: 36,
  build(site, plot) {
    const clay = inset(plot, site.px(2), Math.max(site.px(2), (plot.height - site.px(24)) >> 1));
    const lines = inset(clay, site.px(3));
    const { x, y } = middle(lines);
    fill(site.ground, clay, TILE[2]);
    site.cover(lines, (column, row) => {
      const toEnd = Math.min(column, lines.width - 1 - column);
      const toSide = Math.min(row, lines.height - 1 - row);
      const service = lines.width >> 2;
      const isInner = (toEnd === service && toSide > site.px(2)) || (toEnd > service && row === lines.height >> 1);
      return !toEnd || !toSide || toSide === site.px(2) || isInner ? TILE[5] : CLEAR;
    });
    site.ground.rect(x, lines.y - 1, 2, lines.height + 2, TILE[0]);
    site.ground.rect(x - 1, lines.y - 2, 1, lines.height + 3, CANVAS[5]);
    for (const side of [-1, 1]) place(site, PEOPLE[2], x + side * 0.38 * lines.width, y + 2 + side * site.px(3));
    site.stand(hedge(site, clay.width), x, clay.y + 1);
  },
};

export const BATHING: Lot = {
  width: 29,
  build(site, plot) {
    for (const [across, down] of [
      [0.22, 0.42],
      [0.68, 0.55],
      [0.3, 0.92],
    ]) {
      const [x, y] = [plot.x + across * plot.width, plot.y + down * plot.height];
      const towel = site.choose(AWNINGS);
      const area = { x: x + site.px(2), y: y - site.px(3), width: site.px(7), height: site.px(4) };
      site.cover(area, (column) => (column % site.px(3) ? towel[3] : CANVAS[5]));
      site.stand(canopy(site, 4, site.choose(AWNINGS)), x, y);
    }
    place(site, site.choose(PEOPLE), plot.x + 0.85 * plot.width, plot.y + 0.9 * plot.height);
  },
};
