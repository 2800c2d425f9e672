import type { Rect } from '../../../../../core/geometry';
import { BRICK, COPPER, CREAM, SLATE, STEEL, STONE, TILE, WOOD } from '../palette';
import { inset, middle } from '../sprites';
import type { Lot, Site } from '../town/site';
import { AWNINGS, build, type Design } from './buildings';
import { GROVE } from './greens';
import { gravel, pave, pond } from './grounds';
import { hedge, plantTree } from './plants';
import { GRAVE, PEOPLE, fountain, place, placeLamp, stall } from './props';

// A landmark's plot is at least 50 units high. Its parts are measured from the middle of the lower edge.

export function footOf({ x, y, width, height }: Rect): [x: number, y: number] {
  return [Math.round(x + width / 2), y + height];
}

function buildPart(site: Site, plot: Rect, [left, up, width, height]: number[], design: Design): void {
  const [x, y] = footOf(plot);
  const { scale } = site.camera;
  const size = { width: site.px(width), height: site.px(height) };
  build(site, { x: x + Math.round(left * scale), y: y - site.px(up) - size.height, ...size }, design);
}

function plantBehind(site: Site, plot: Rect): void {
  GROVE.build(site, { ...plot, height: Math.max(site.px(16), plot.height - site.px(34)) });
}

export function addCrowd(site: Site, area: Rect, count: number): void {
  for (let person = 0; person < count; person++) {
    const { x, y } = site.somewhereIn(area);
    place(site, site.choose(PEOPLE), x, y);
  }
}

function layForecourt(site: Site, plot: Rect): void {
  const [x, y] = footOf(plot);
  pave(site, { ...plot, y: y - site.px(14), height: site.px(14) }, CREAM);
  plantBehind(site, plot);
  addCrowd(site, { ...inset(plot, site.px(4)), y: y - site.px(3), height: site.px(3) }, 4);
  for (const side of [-1, 1]) placeLamp(site, x + side * site.px(13), y - site.px(2));
}

export const CHURCH: Lot = {
  width: 54,
  build(site, plot) {
    const [x, y] = footOf(plot);
    plantBehind(site, plot);
    gravel(site, { x: x - site.px(19), y: y - site.px(9), width: site.px(5), height: site.px(9) });
    buildPart(site, plot, [-12, 11, 34, 27], { shape: 'ridged', floors: 1, front: 'arches', wall: STONE, roof: TILE });
    buildPart(site, plot, [-23, 7, 13, 45], {
      shape: 'spire',
      floors: 4,
      front: 'arches',
      wall: STONE,
      roof: COPPER,
      hasClock: true,
    });
    for (let across = -7; across < 22; across += 6)
      place(site, GRAVE, x + across * site.camera.scale, y - site.px(4 + site.roll(3)));
    site.stand(hedge(site, site.px(38)), x + site.px(6), y);
    site.lamps.push({ x: x - site.px(16), y: y - site.px(10) });
  },
};

export const TOWN_HALL: Lot = {
  width: 56,
  build(site, plot) {
    layForecourt(site, plot);
    buildPart(site, plot, [-26, 9, 52, 28], { shape: 'hipped', floors: 2, front: 'arches', wall: CREAM, roof: SLATE });
    buildPart(site, plot, [-6, 6, 13, 46], { shape: 'spire', floors: 5, wall: CREAM, roof: COPPER, hasClock: true });
  },
};

export const STATION: Lot = {
  width: 58,
  build(site, plot) {
    layForecourt(site, plot);
    buildPart(site, plot, [-27, 9, 54, 25], {
      shape: 'hipped',
      floors: 1,
      front: 'shop',
      wall: BRICK,
      hasChimney: true,
    });
    buildPart(site, plot, [-10, 6, 21, 38], {
      shape: 'gabled',
      floors: 2,
      front: 'arches',
      wall: BRICK,
      hasClock: true,
    });
  },
};

export const MARKET: Lot = {
  width: 52,
  build(site, plot) {
    const { x, y } = middle(plot);
    pave(site, plot, CREAM);
    if (site.materials.hasSnow) plantTree(site, x, y + site.px(11), 10);
    else site.stand(fountain(site, 7), x, y + site.px(7));
    for (const [across, down] of [
      [-18, -10],
      [-5, -14],
      [8, -14],
      [19, -2],
      [-18, 5],
      [-14, 21],
      [0, 23],
      [16, 18],
    ])
      site.stand(stall(site, site.choose(AWNINGS)), x + across * site.camera.scale, y + down * site.camera.scale);
    addCrowd(site, inset(plot, site.px(5)), 14);
    site.lamps.push({ x, y });
  },
};

export const SKYSCRAPER: Lot = {
  width: 52,
  build(site, plot) {
    layForecourt(site, plot);
    buildPart(site, plot, [-25, 8, 18, 36], { shape: 'flat', floors: 4, wall: BRICK });
    buildPart(site, plot, [9, 7, 17, 31], { shape: 'flat', floors: 3, front: 'glass', wall: CREAM });
    buildPart(site, plot, [-10, 4, 22, 49], { shape: 'flat', floors: 6, front: 'glass', wall: STEEL });
  },
};

export const CASTLE: Lot = {
  width: 56,
  build(site, plot) {
    const [x, y] = footOf(plot);
    const stone: Omit<Design, 'shape' | 'floors'> = { front: 'arches', wall: STONE, roof: SLATE };
    plantBehind(site, plot);
    pond(site, { ...plot, y: y - site.px(20), height: site.px(20) });
    site.cover(
      { x: x - site.px(3), y: y - site.px(10), width: site.px(6), height: site.px(10) },
      (_, row) => WOOD[3 + (row % 2)],
    );
    buildPart(site, plot, [-17, 10, 35, 27], { ...stone, shape: 'ridged', floors: 2 });
    buildPart(site, plot, [-8, 8, 17, 42], { ...stone, shape: 'hipped', floors: 4 });
    for (const left of [-23, 12])
      buildPart(site, plot, [left, 8, 12, 35], { ...stone, shape: 'spire', floors: 3, roof: TILE });
  },
};
