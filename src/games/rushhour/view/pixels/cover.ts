import { CLEAR, rgb } from '../../../../video/colour';
import { noise } from '../../../../video/paint';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { filterOf } from '../../../../video/pixels/filter';
import { rampThrough, shadeAt, threshold } from '../../../../video/pixels/ramp';
import type { PixelCover } from '../../../view';
import { PixelCamera } from './camera';
import { SIGNAL, SIGNAL_LAMP, COVER_CARS } from './cover-art';
import { build } from './lots/buildings';
import { plantTree } from './lots/plants';
import { placeLamp } from './lots/props';
import { ASPHALT, BRICK, CREAM, GRASS, LAMPLIGHT, LEAVES, PAVING, PLUM, ROSE, SLATE, TILE, COPPER } from './palette';
import { speckle } from './sprites';
import { glowOf } from './stage';
import { darken, limitColours } from './town/light';
import { Site } from './town/site';
import { ROAD_SHADOW } from './traffic/cars';
import { FURIOUS } from './traffic/moods';

// The evening's queue at a red light. Places are in hundredths of the picture's height, and count from its right edge.

const SKY = rampThrough(14, 0x181848, 0x40286c, 0x903c78, 0xe06858, 0xffb060, 0xffe098);
const SKYLINES = [
  { colour: rgb(0x984868), foot: 58, tallest: 34, window: rgb(0xc06868) },
  { colour: rgb(0x482858), foot: 62, tallest: 30, window: LAMPLIGHT[0] },
];
const MATERIALS = {
  ground: GRASS,
  roofs: [TILE, SLATE, PLUM, COPPER],
  walls: [BRICK, CREAM, ROSE],
  leaves: [LEAVES],
  isDark: true,
};
const RED_LIGHT = glowOf(rampThrough(4, 0x501c2c, 0x68242c, 0xa04848, 0xe08878));
const HALO = filterOf(rgb(0xff3020), 0.22);
const KERB = 70;
const NARROWEST = 1.5;
const MOST_COLOURS = 160;

function paintSky(bitmap: Bitmap, unit: number, top: number): void {
  const sun = { x: 0.3 * bitmap.width, y: top + 30 * unit };
  const sky = Bitmap.painted(bitmap.width, bitmap.height, (x, y) => {
    const toSun = Math.hypot(x - sun.x, y - sun.y) / unit;
    const cloud = Math.max(0, noise(x / (30 * unit), y / (3.5 * unit), 4) - 0.62);
    return shadeAt(
      SKY,
      toSun < 13 ? 1 : (0.85 * y) / (top + 46 * unit) + 0.2 * Math.max(0, 1 - toSun / 60) + 0.7 * cloud - 0.05,
      x,
      y,
    );
  });
  bitmap.draw(sky, 0, 0);
  SKYLINES.forEach(({ colour, foot, tallest, window }, layer) => {
    for (let x = -3 * unit, tower = 0; x < bitmap.width; tower++) {
      const width = Math.round(unit * (8 + 8 * speckle(tower, layer)));
      const isBeforeSun = Math.abs(x + width / 2 - sun.x) < 18 * unit;
      const y = Math.round(top + unit * (foot - 16 - (isBeforeSun ? 4 : tallest) * speckle(tower, layer, 1)));
      bitmap.rect(x, y, width, bitmap.height, colour);
      bitmap.rect(x + width / 4, y - 2 * unit, width / 2, 2 * unit + 1, colour);
      if (tower % 3 === 0) bitmap.rect(x + width / 2, y - 7 * unit, 1, 7 * unit, colour);
      for (let row = y + 2; row < top + foot * unit; row += 3)
        for (let column = 2; column < width - 1; column += 2)
          if (speckle(column, row, tower) < 0.35) bitmap.plot(x + column, row, window);
      x += width + unit * 4 * speckle(tower, layer, 2);
    }
  });
}

function paintStreet(bitmap: Bitmap, unit: number, top: number): void {
  const { width, height } = bitmap;
  const site = new Site(new PixelCamera(bitmap, 12 * unit, { x: 0, y: 0 }), MATERIALS, 3);
  const kerb = Math.round(top + KERB * unit);
  const foot = kerb - site.px(4);
  site.cover({ x: 0, y: foot - 2, width, height }, (x, row) => {
    const y = foot - 2 + row;
    if (y < kerb) return PAVING[y === kerb - 1 ? 5 : (x + y) % site.px(6) ? 3 : 2];
    const toLine = (width - x) / unit - 0.3 * (KERB + 30 - (y - top) / unit);
    const isZebra = toLine > 12 && toLine < 36 && (y - kerb) % site.px(6) >= site.px(3);
    const isDash = toLine > 42 && Math.abs(y - top - 84 * unit) < unit / 1.5 && x % site.px(20) < site.px(11);
    if (isZebra || isDash) return ASPHALT[5];
    return ASPHALT[y < kerb + unit ? 0 : speckle(x >> 1, y) < 0.3 ? 2 : 3];
  });
  for (let x = -site.px(5), house = 0; x < width; house++) {
    const size = { width: site.px(17 + site.roll(9)), height: site.px(25 + site.roll(7)) };
    const shape = site.choose(['gabled', 'ridged', 'hipped', 'gabled'] as const);
    build(
      site,
      { x, y: foot - size.height, ...size },
      { shape, floors: 2, front: house % 2 ? 'shop' : undefined, hasChimney: true },
    );
    x += size.width - 1;
    if (house % 3 === 1) plantTree(site, x, foot + site.px(2), 7);
    if (house % 3 === 0) placeLamp(site, x, foot + site.px(2));
  }
  const street = site.finish();
  darken(
    street,
    [
      [0.78, 0.64, 0.72, 12],
      [1, 0.82, 0.72, 8],
    ],
    site.lamps,
    site.px(20),
  );
  bitmap.draw(street, 0, 0);
}

function paintTraffic(bitmap: Bitmap, unit: number, top: number): void {
  const lanes = [
    { foot: 82, scale: 0.78, start: 40, first: 4 },
    { foot: 98, scale: 1.08, start: 42, first: 0 },
  ];
  for (let y = Math.round(top + KERB * unit) + 1; y < bitmap.height; y++)
    for (let x = Math.round(bitmap.width - 75 * unit); x < bitmap.width; x++)
      if (Math.abs(bitmap.width - 22 * unit - x) < unit * (16 + 26 * threshold(x, y))) bitmap.plot(x, y, RED_LIGHT);
  for (const { foot, scale, start, first } of lanes) {
    for (let right = bitmap.width - start * unit, index = first; right > 0; index++) {
      const car = COVER_CARS[index % COVER_CARS.length].scaled(scale * unit);
      const [x, y] = [right - car.width, top + foot * unit];
      bitmap.ellipse(x + car.width / 2, y - unit, 0.54 * car.width, 2.5 * unit, ROAD_SHADOW);
      bitmap.draw(car, x, y - car.height);
      const anger = FURIOUS.scaled(Math.max(1, Math.round(unit)));
      if (index % 3 === 1) bitmap.draw(anger, x + 0.6 * car.width, y - car.height - anger.height);
      right = x - 3 * unit;
    }
  }
}

function paintSignal(bitmap: Bitmap, unit: number, top: number): void {
  const signal = SIGNAL.scaled(unit);
  const [x, y] = [bitmap.width - signal.width - 6 * unit, top + 3 * unit];
  const lamp = { x: x + SIGNAL_LAMP.x * unit, y: y + SIGNAL_LAMP.y * unit };
  for (const radius of [30 * unit, 22 * unit]) {
    const halo = Bitmap.painted(Math.round(2 * radius), Math.round(2 * radius), (column, row) =>
      Math.hypot(column - radius, row - radius) < radius * (1 - 0.35 * threshold(column, row)) ? 0 : CLEAR,
    );
    bitmap.drawCentred(halo, lamp.x, lamp.y, HALO);
  }
  bitmap.draw(signal, x, y);
}

export const cover: PixelCover = (bitmap) => {
  const unit = Math.min(bitmap.height, bitmap.width / NARROWEST) / 100;
  const top = bitmap.height - 100 * unit;
  for (const paint of [paintSky, paintStreet, paintTraffic, paintSignal]) paint(bitmap, unit, top);
  limitColours(bitmap, MOST_COLOURS);
};
