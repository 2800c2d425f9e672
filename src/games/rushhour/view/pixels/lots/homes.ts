import type { Rect } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { BRICK, CANVAS, CREAM, SHINGLE, WATER, WOOD } from '../palette';
import { fill, inset, middle, speckle } from '../sprites';
import type { Lot, Site } from '../town/site';
import { AWNINGS, FLOOR, build, type Design } from './buildings';
import { flowerBed, gravel, pave } from './grounds';
import { bush, hedge, plantTree } from './plants';
import { BENCH, HAY, PEOPLE, SNOWMAN, canopy, fence, fountain, place, placeLamp } from './props';

/** A house at one side of its garden, which has a path, flowers and a hedge. Returns the rest of the garden. */
function buildInGarden(site: Site, plot: Rect, units: number, design: Design): Rect {
  const width = Math.min(plot.width, site.px(units));
  const height = Math.min(plot.height - site.px(4), site.px(design.shape === 'gabled' ? 27 : 18 + 4 * design.floors));
  const isLeft = site.roll(2) === 0;
  const bottom = plot.y + plot.height;
  const x = isLeft ? plot.x + 1 : plot.x + plot.width - width - 1;
  const y = plot.y + Math.floor((plot.height - height - site.px(5)) / 2);
  const gate = {
    x: x + (width >> 1) - site.px(2),
    y: y + height - 1,
    width: site.px(4),
    height: bottom - y - height + 1,
  };
  build(site, { x, y, width, height }, design);
  gravel(site, gate);
  for (const side of [0.18, 0.82]) flowerBed(site, x + side * width, y + height + 1, site.px(4), site.px(2));
  const wood = site.choose([CANVAS, WOOD, undefined, undefined]);
  for (const [from, to] of [
    [plot.x, gate.x],
    [gate.x + gate.width, plot.x + plot.width - 1],
  ])
    site.stand(wood ? fence(site, to - from, wood) : hedge(site, to - from), (from + to) / 2, bottom);
  return { ...plot, x: isLeft ? x + width : plot.x, width: plot.width - width - 1 };
}

function plantGarden(site: Site, garden: Rect): void {
  const { x } = middle(garden);
  const radius = clamp(Math.round(garden.width / site.camera.scale / 2), 4, 7);
  plantTree(site, x, garden.y + site.px(2.4 * radius) + site.roll(site.px(4)), radius);
  const front = garden.y + garden.height - site.px(4);
  if (site.materials.hasSnow && site.roll(2)) place(site, SNOWMAN, x, front);
  else site.stand(bush(site), x + site.roll(5) - 2, front);
}

function homeOf(width: number, house: number, designFor: (site: Site) => Design): Lot {
  return { width, build: (site, plot) => plantGarden(site, buildInGarden(site, plot, house, designFor(site))) };
}

export const COTTAGE = homeOf(27, 19, (site) => ({
  shape: site.choose(['gabled', 'gabled', 'hipped']),
  floors: 1,
  front: 'timber',
  wall: site.choose([CREAM, CANVAS]),
  hasChimney: true,
}));

export const HOUSE = homeOf(35, 25, (site) => ({
  shape: site.choose(['ridged', 'hipped', 'ridged']),
  floors: 1 + site.roll(2),
  hasChimney: true,
}));

export const VILLA: Lot = {
  width: 44,
  build(site, plot) {
    const garden = buildInGarden(site, plot, 25, { shape: 'hipped', floors: 2 });
    const pool = { ...inset(garden, site.px(2)), y: plot.y + plot.height - site.px(16), height: site.px(11) };
    fill(site.ground, pool, CANVAS[4]);
    site.cover(inset(pool, site.px(1)), (x, y) => WATER[!y ? 2 : speckle(x >> 1, y) < 0.14 ? 5 : 4]);
    site.stand(canopy(site, 3, site.choose(AWNINGS)), pool.x + site.px(3), pool.y);
    plantTree(site, pool.x + pool.width - site.px(3), pool.y - 1, 5);
  },
};

export const BARN: Lot = {
  width: 31,
  build(site, plot) {
    const barn = {
      x: plot.x + 1,
      y: plot.y,
      width: site.px(21),
      height: Math.min(site.px(28), plot.height - site.px(3)),
    };
    gravel(site, { ...barn, y: barn.y + barn.height - 1, height: plot.height - barn.height + 1 });
    build(site, barn, { shape: 'gabled', floors: 1, front: 'gates', wall: site.choose([BRICK, WOOD]), roof: SHINGLE });
    for (const down of [0.35, 0.6, 0.9])
      place(site, HAY, barn.x + barn.width + site.px(3 + site.roll(4)), plot.y + down * plot.height);
  },
};

/** Houses wall to wall, on a paved plot. Each is about `units` wide. */
function rowOf(width: number, units: number, designFor: (site: Site, mostFloors: number) => Design): Lot {
  const buildRow = (site: Site, plot: Rect): void => {
    const count = Math.max(1, Math.round(plot.width / site.px(units)));
    const foot = plot.y + plot.height - site.px(2);
    pave(site, plot);
    for (let house = 0; house < count; house++) {
      const [left, right] = [house, house + 1].map(
        (edge) => plot.x + 1 + Math.round((edge * (plot.width - 3)) / count),
      );
      const height = Math.min(site.px(38), plot.height) - site.roll(site.px(4));
      const design = designFor(site, Math.max(1, Math.floor((height - site.px(11)) / site.px(FLOOR))));
      build(site, { x: left, y: foot - height, width: right - left + 1, height }, design);
      if (design.front === 'shop') site.lamps.push({ x: (left + right) / 2, y: foot + site.px(2) });
    }
    place(site, site.choose(PEOPLE), site.somewhereIn(inset(plot, 2)).x, foot + site.px(3));
  };
  return { width, build: buildRow };
}

export const TERRACE = rowOf(30, 14, (site, most) => ({
  shape: site.choose(['gabled', 'ridged']),
  floors: Math.min(2, most),
  hasChimney: true,
}));

export const SHOPS = rowOf(37, 18, (site, most) => ({
  shape: site.choose(['gabled', 'ridged', 'hipped', 'flat']),
  floors: Math.min(2, most),
  front: 'shop',
}));

export const TOWER = rowOf(24, 24, (_, most) => ({ shape: 'flat', floors: most, front: 'glass' }));
export const OFFICES = rowOf(33, 33, (site, most) => ({
  shape: site.choose(['flat', 'flat', 'hipped']),
  floors: Math.min(2, most),
}));

export const HUTS: Lot = {
  width: 32,
  build(site, plot) {
    const [width, height] = [site.px(10), site.px(17)];
    const y = plot.y + plot.height - height - site.px(4);
    site.cover({ ...plot, y: y + height - 1, height: site.px(4) }, (x) => WOOD[x % site.px(3) ? 4 : 2]);
    plantTree(site, site.somewhereIn(inset(plot, site.px(6))).x, plot.y + site.px(13), 6);
    for (let x = plot.x + 1; x + width <= plot.x + plot.width; x += width)
      build(site, { x, y, width, height }, { shape: 'gabled', floors: 1, wall: site.choose(AWNINGS), roof: CANVAS });
  },
};

export const PLAZA: Lot = {
  isStriking: true,
  width: 26,
  build(site, plot) {
    const { x, y } = middle(plot);
    const bottom = plot.y + plot.height;
    pave(site, plot, CREAM);
    site.stand(fountain(site, 6), x, y + site.px(9));
    for (const side of [-1, 1]) {
      const edge = x + side * (plot.width / 2 - site.px(5));
      plantTree(site, edge, plot.y + site.px(12), 5);
      place(site, side < 0 ? BENCH : site.choose(PEOPLE), edge, bottom - site.px(2));
    }
    placeLamp(site, x, plot.y + site.px(10));
  },
};
