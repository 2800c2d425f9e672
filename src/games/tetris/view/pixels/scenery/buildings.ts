import { range, wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR, rgb } from '../../../../../video/colour';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Brush, profile } from './brush';
import { LAMPLIGHT, type Easel } from './easel';
import { BRICK, COBALT, COPPER, GOLD, PLASTER, STONE } from './materials';
import {
  STRAIGHT,
  paintChapel,
  paintCornice,
  paintDome,
  paintGables,
  paintSpire,
  paintStorey,
  type Dome,
} from './towers';

const RUBY = rgb(0xe84038);

/** A front with a row of arches. */
function paintArcade(brush: Brush, radius: number, height: number, bays: number, wall: Ramp): void {
  const trim = brush.easel.ramp(PLASTER);
  brush.area(-radius, 0, 2 * radius, height, (x, y) =>
    brush.tone(
      wall,
      0.55 -
        (0.16 * x) / radius +
        0.16 * (chance(Math.floor(x / 2) + 99, Math.floor(y)) - 0.5) -
        (y > height - 2 ? 0.25 : 0),
    ),
  );
  for (const bay of range(0, bays - 1)) {
    const x = radius * ((2 * bay + 1) / bays - 1);
    brush.arch(x, 2, 6, height - 5, trim[x < radius / 3 ? 4 : 3]);
    brush.arch(x, 2, 4, height - 6, wall[0]);
    if (!brush.easel.mood.isDay && bay % 3 !== 1) brush.arch(x, 2, 2, height - 8, LAMPLIGHT[1 + (bay % 2)]);
  }
  brush.box(-radius, 0, 2 * radius, 2, trim[2]);
  paintCornice(brush, height - 0.5, radius);
}

/** Of red brick, with a dome of its own pattern on each chapel. It is 125 units high. */
export function paintCathedral(brush: Brush): void {
  const { easel } = brush;
  const brick = easel.ramp(BRICK);
  paintChapel(brush.moved(-17, 0), 7, 66, brick, ['diamonds', COPPER, GOLD]);
  paintChapel(brush.moved(18, 0), 7, 69, brick, ['spiral', BRICK, COPPER]);
  paintStorey(brush, 20, 10, 34, brick);
  paintStorey(brush, 54, 9, 18, brick);
  paintSpire(brush, 74, 8, 31, easel.ramp(PLASTER), 0.3);
  for (const y of [86, 94]) paintCornice(brush, y, (105 - y) / 5 + 1.4, easel.ramp(COPPER));
  paintGables(brush, 76, 7.5, 3, brick);
  paintGables(brush, 72, 10, 4, brick);
  paintStorey(brush, 104, 2.6, 6, brick);
  paintDome(brush, 110, 4.6, ['plain', GOLD]);
  paintChapel(brush.moved(-29, 0), 9, 47, brick, ['ribs', COBALT, PLASTER]);
  paintChapel(brush.moved(29, 0), 9, 49, brick, ['zigzag', BRICK, PLASTER]);
  paintChapel(brush.moved(0, 0), 9.5, 39, brick, ['spiral', COPPER, GOLD]);
  paintArcade(brush, 40, 14, 9, brick);
  for (const x of [-15, 15]) {
    paintStorey(brush.moved(x, 0), 0, 5.5, 16, brick);
    paintSpire(brush.moved(x, 0), 16, 6.5, 15, easel.ramp(COPPER));
  }
}

/** White, under five domes. It is 95 units high. */
export function paintMinster(brush: Brush, dome: Dome): void {
  const wall = brush.easel.ramp(PLASTER);
  for (const x of [-10, 10]) paintChapel(brush.moved(x, 0), 5, 56, wall, dome);
  paintChapel(brush, 9.5, 63, wall, ['plain', GOLD]);
  for (const x of [-19, 19]) paintChapel(brush.moved(x, 0), 6.5, 49, wall, dome);
  paintGables(brush, 32, 27, 4, brush.easel.ramp(COPPER));
  paintArcade(brush.moved(0, 16), 27, 16, 4, wall);
  paintArcade(brush, 31, 16, 7, wall);
}

/** Storey upon storey, each narrower. It is 110 units high. */
export function paintBelfry(brush: Brush, dome: Dome): void {
  const wall = brush.easel.ramp(PLASTER);
  [11, 9.5, 8, 6].forEach((radius, storey) => paintStorey(brush, 20 * storey, radius, 20, wall));
  paintStorey(brush, 80, 4, 9, wall);
  for (const [y, radius] of [
    [40, 9.5],
    [60, 8],
    [80, 6],
  ])
    paintGables(brush, y, radius, 3, wall);
  paintDome(brush, 89, 7, dome);
}

function paintMerlons(brush: Brush, x: number, y: number, width: number, wall: Ramp): void {
  brush.area(x, y, width, 4, (across, up) => {
    const place = wrap(across - x, 5);
    if (place > 3 || (up > y + 3 && place > 1 && place < 2)) return CLEAR;
    return wall[place < 1 ? 4 : 3];
  });
}

/** With a clock and a star. It is 118 units high. */
export function paintClockTower(brush: Brush, material: number): void {
  const { easel } = brush;
  const wall = easel.ramp(material);
  const gold = easel.ramp(GOLD);
  paintSpire(brush, 84, 6.5, 26, easel.ramp(COPPER));
  paintStorey(brush, 70, 6, 14, wall);
  paintStorey(brush, 46, 9.5, 24, wall);
  paintGables(brush, 70, 9, 3, wall);
  paintStorey(brush, 24, 13, 22, wall);
  paintStorey(brush, 0, 13, 24, wall);
  for (const x of [-12, 12]) paintSpire(brush.moved(x, 0), 46, 2.4, 13, easel.ramp(PLASTER));
  brush.area(-7, 53, 14, 14, (x, y) => {
    const distance = Math.hypot(x, y - 60);
    if (distance > 6.3) return CLEAR;
    return distance > 5 ? gold[x < y - 60 ? 5 : 3] : wall[0];
  });
  brush.line(0, 60, 0, 64, gold[5]);
  brush.line(0, 60, 2, 58.5, gold[5]);
  brush.area(-5, 108, 10, 10, (x, y) => {
    const ray = Math.abs(wrap((5 * Math.atan2(x, y - 113)) / (2 * Math.PI), 1) - 0.5);
    return Math.hypot(x, y - 113) < 1.7 + 12 * ray * ray ? RUBY : CLEAR;
  });
  brush.arch(0, 0, 10, 12, easel.ramp(PLASTER)[3]);
  brush.arch(0, 0, 7, 10.5, LAMPLIGHT[0]);
  brush.arch(0, 0, 4, 8, LAMPLIGHT[1]);
}

/** It is 58 units high. */
export function paintWallTower(brush: Brush, material: number, roof: number): void {
  const wall = brush.easel.ramp(material);
  paintSpire(brush, 37, 7, 20, brush.easel.ramp(roof));
  brush.line(0, 56, 0, 61, wall[4]);
  brush.box(0.5, 58.5, 3.5, 2, brush.easel.ramp(GOLD)[3]);
  paintStorey(brush, 25, 6, 12, wall);
  paintStorey(brush, 0, 9, 25, wall);
  paintMerlons(brush, -9, 25, 18, wall);
}

/** Across the whole scene. */
export function paintRampart(easel: Easel, foot: number, height: number, material: number): void {
  const brush = Brush.at(easel, 0, foot);
  const wall = easel.ramp(material);
  const width = easel.width / easel.unit + 1;
  brush.area(0, 0, width, height, (x, y) => {
    if (wrap(x, 15) < 1 && Math.abs(y - height + 5) < 1.5) return wall[0];
    const floodlight = 0.22 * Math.cos(x / 6.5) * (1 - y / height);
    const brick = 0.2 * chance(Math.floor(x / 3 + Math.floor(y) / 2), Math.floor(y));
    return brush.tone(wall, 0.3 + floodlight + brick - (Math.abs(y - height + 1.5) < 0.5 ? 0.2 : 0));
  });
  paintMerlons(brush, 0, height, width, wall);
}

/** A fairground's striped tent. */
export function paintTent(brush: Brush, stripe: number): void {
  const { easel } = brush;
  const canvas = (side: number, light: number): number =>
    brush.tone(easel.ramp(wrap(Math.asin(side) * 1.7, 1) < 0.5 ? stripe : PLASTER), light - 0.28 * side);
  brush.turned(0, 0, 13, 9, STRAIGHT, (side, rise) => canvas(side, 0.55 - 0.3 * rise));
  brush.turned(0, 9, 15, 13, profile(1, 0.62, 0.28, 0.04), (side) => canvas(side, 0.66));
  brush.turned(0, 0, 4, 8, profile(1, 0.2), (_, rise) => LAMPLIGHT[rise < 0.5 ? 2 : 1]);
  brush.line(0, 21, 0, 27, easel.ramp(GOLD)[4]);
  brush.box(0.5, 24.5, 4, 2, easel.ramp(stripe)[4]);
}

export function paintStreetLamp(brush: Brush): void {
  const iron = brush.easel.ramp(STONE)[0];
  brush.line(0, 0, 0, 12, iron);
  brush.box(-1, 0, 3, 2, iron);
  brush.box(-1, 12, 3, 3, LAMPLIGHT[2]);
  brush.box(0, 12.5, 1, 2, LAMPLIGHT[3]);
  brush.box(-1, 15, 3, 1, iron);
}
