import type { Rect } from '../../../../../core/geometry';
import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BRICK, CANVAS, COPPER, GOLD, INK, RUST, SLATE, STEEL, STONE, shade } from '../palette';
import { inset } from '../sprites';
import type { Lot, Site } from '../town/site';
import { build } from './buildings';
import { pave } from './grounds';
import { BARREL, CRATE, place } from './props';

/** An upright one with a lid, which narrows to `taper` of its width. Its material may change with the height, from 0 at the top to 1. */
export function cylinder(width: number, height: number, materialAt: (down: number) => Ramp, taper = 1): Bitmap {
  const lid = 0.3 * width * taper;
  const sprite = Bitmap.painted(width, height, (column, row) => {
    const x = ((2 * column + 1) / width - 1) / (taper + ((1 - taper) * row) / height);
    if (Math.abs(x) > 1) return CLEAR;
    const bulge = lid * Math.sqrt(1 - x * x);
    const y = row + 0.5 - lid;
    if (y < -bulge || y > height - 2 * lid + bulge) return CLEAR;
    if (y < bulge) return shade(materialAt(0), Math.hypot(x, y / lid) > 0.75 ? 5 : 3.7 - x);
    return shade(materialAt((y - bulge) / (height - 2 * lid)), 4.3 - 2.4 * Math.abs(x + 0.4));
  });
  return outlined(sprite, INK);
}

export function container(site: Site): Bitmap {
  const paint = site.choose([RUST, COPPER, SLATE, GOLD, CANVAS, BRICK]);
  const [width, top, rib] = [site.px(13), site.px(3), Math.max(2, site.px(1.5))];
  const sprite = Bitmap.painted(width, top + site.px(4), (x, y) => {
    if (y < top) return paint[y === top - 1 || !x ? 5 : 4];
    return paint[x % rib && x < width - 1 ? 3 : 2];
  });
  return outlined(sprite, INK);
}

export function stackContainers(site: Site, yard: Rect): void {
  const pitch = site.px(13) + 1;
  const columns = Math.max(1, Math.floor(yard.width / pitch));
  for (let y = yard.y + yard.height; y >= yard.y + site.px(9); y -= site.px(9)) {
    for (let column = 0; column < columns; column++) {
      const x = yard.x + yard.width / 2 + pitch * (column + 0.5 - columns / 2);
      const kind = site.roll(6);
      if (!kind) place(site, CRATE, x, y - 1);
      else site.stand(kind > 3 && y >= yard.y + site.px(12) ? doubled(site) : container(site), x, y);
    }
  }
}

function doubled(site: Site): Bitmap {
  const lower = container(site);
  const stack = new Bitmap(lower.width, lower.height + site.px(4) + 1);
  stack.draw(lower, 0, site.px(4) + 1);
  stack.draw(container(site), 0, 0);
  return stack;
}

export const CONTAINERS: Lot = { width: 30, build: (site, plot) => stackContainers(site, inset(plot, 1)) };

export const FACTORY: Lot = {
  width: 42,
  build(site, plot) {
    const foot = plot.y + plot.height - site.px(2);
    const height = Math.min(site.px(30), plot.height - site.px(3));
    const hall = { x: plot.x + 1, y: foot - height, width: plot.width - site.px(9), height };
    build(site, hall, { shape: 'sawtooth', floors: 1, front: 'gates', wall: BRICK });
    const stack = cylinder(site.px(6), height - 2, (down) => (down > 0.1 && down < 0.22 ? CANVAS : BRICK), 0.65);
    const x = hall.x + hall.width + site.px(3);
    site.chimneys.push({ x, y: site.stand(stack, x, foot - site.px(4)).y });
    place(site, BARREL, x + site.px(2), foot + 1);
  },
};

export const WAREHOUSE: Lot = {
  width: 33,
  build(site, plot) {
    const height = Math.min(site.px(28), plot.height - site.px(5));
    const hall = { ...inset(plot, site.px(2), 0), height };
    pave(site, plot, STONE, 6);
    build(site, hall, { shape: site.choose(['ridged', 'flat']), floors: 1, front: 'gates' });
    for (const across of [0.15, 0.32, 0.85])
      place(site, site.choose([CRATE, BARREL]), plot.x + across * plot.width, plot.y + plot.height - site.roll(2));
  },
};

export const TANKS: Lot = {
  width: 27,
  build(site, plot) {
    const band = site.choose([RUST, COPPER, SLATE]);
    const tank = cylinder(site.px(14), site.px(16), (down) => (down > 0.3 && down < 0.55 ? band : CANVAS));
    const bottom = plot.y + plot.height;
    site.ground.rect(plot.x + 2, bottom - site.px(5), plot.width - 4, site.px(2), STEEL[1]);
    site.ground.rect(plot.x + 2, bottom - site.px(5), plot.width - 4, 1, STEEL[4]);
    site.stand(tank, plot.x + site.px(8), plot.y + tank.height);
    site.stand(tank, plot.x + plot.width - site.px(9), bottom - 1);
    place(site, BARREL, plot.x + site.px(4), bottom - 1);
  },
};
