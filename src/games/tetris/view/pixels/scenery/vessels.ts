// What sails and flies through the scenes. All of it faces right.

import { wrap } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { cutOut, profile, roundLight, type Brush } from './brush';
import { LAMPLIGHT, type Easel } from './easel';
import { BRICK, COBALT, GOLD, PLASTER, STONE, TIMBER } from './materials';
import { STRAIGHT, windowColour } from './towers';

function paintHull(brush: Brush, radius: number, height: number, material: number): void {
  const { easel } = brush;
  const hull = easel.ramp(material);
  brush.area(-radius, 1, 2 * radius, height + 3, (x, y) => {
    const deck = height + 3 * (x / radius) ** 4;
    if (y > deck || Math.abs(x) > radius - (x > 0 ? 0.9 : 0.4) * (height + 2 - y)) return CLEAR;
    if (deck - y < 1) return easel.ramp(GOLD)[3];
    const isPort = Math.abs(y - height + 2) < 0.6 && wrap(x, 4) < 1;
    return isPort ? windowColour(brush, hull) : brush.tone(hull, 0.1 + (0.4 * y) / height);
  });
  brush.area(-radius - 3, 0, 2 * radius, 1, (x) => easel.water[wrap(x, 5) < 3 ? 8 : 5]);
}

/** With three masts. */
export function tallShip(easel: Easel, size: number): Bitmap {
  return cutOut(easel, 56, 44, size, (brush) => {
    const canvas = easel.ramp(PLASTER);
    const spars = easel.ramp(TIMBER);
    brush.line(17, 7, 27, 11, spars[2]);
    brush.line(-21, 8, -12, 32, spars[1]);
    brush.area(13, 10, 13, 22, (x, y) =>
      y < 31 - 1.55 * (x - 13) && x > 16 - (y - 10) / 7 ? brush.tone(canvas, 0.8 - (y - 10) / 60) : CLEAR,
    );
    for (const [mast, height] of [
      [-12, 33],
      [10, 36],
      [-1, 41],
    ]) {
      brush.line(mast, 5, mast, height, spars[1]);
      brush.box(mast + 0.5, height - 1, 3.5, 1.5, easel.ramp(BRICK)[4]);
      const tall = (height - 12) / 3;
      for (const tier of [0, 1, 2]) {
        const foot = 9 + tier * tall;
        const half = 5.6 - 1.1 * tier;
        brush.area(mast - 7, foot, 15, tall - 1, (x, y) => {
          const rise = (y - foot) / tall;
          const side = (x - mast - 1.6 * Math.sin(Math.PI * rise)) / (half - 0.8 * rise);
          return Math.abs(side) > 1 ? CLEAR : brush.tone(canvas, 0.56 + 0.24 * side + 0.2 * rise);
        });
      }
    }
    paintHull(brush, 22, 6, TIMBER);
  });
}

export function steamer(easel: Easel, size: number): Bitmap {
  return cutOut(easel, 52, 24, size, (brush) => {
    const paint = easel.ramp(PLASTER);
    for (const x of [-5, 3])
      brush.turned(x, 12, 2, 8, STRAIGHT, (side, rise) =>
        brush.tone(easel.ramp(BRICK), rise > 0.75 ? 0 : roundLight(side)),
      );
    brush.line(15, 6, 15, 20, paint[2]);
    brush.box(14.5, 19, 1, 1, LAMPLIGHT[3]);
    for (const [y, half] of [
      [5, 16],
      [9, 11],
    ]) {
      brush.area(-half - 1, y, 2 * half, 3, (x, up) =>
        wrap(x, 3) < 1.6 && up > y + 1 ? windowColour(brush, paint) : paint[3],
      );
      brush.box(-half - 2, y + 3, 2 * half + 2, 1, paint[5]);
    }
    paintHull(brush, 23, 5, STONE);
  });
}

export function sailingBoat(easel: Easel, size: number, sail: number): Bitmap {
  return cutOut(easel, 26, 26, size, (brush) => {
    brush.area(-9, 5, 18, 20, (x, y) => {
      const reach = (x < 0 ? 9 : 7) * (1 - ((y - 5) / (x < 0 ? 20 : 16)) ** 1.4);
      return Math.abs(x) > reach ? CLEAR : brush.tone(easel.ramp(x < 0 ? sail : PLASTER), 0.55 + 0.04 * Math.abs(x));
    });
    brush.line(0, 3, 0, 25, easel.ramp(TIMBER)[1]);
    paintHull(brush, 10, 3.5, TIMBER);
  });
}

export function balloon(easel: Easel, size: number, stripe: number = COBALT): Bitmap {
  return cutOut(easel, 22, 32, size, (brush) => {
    const wicker = easel.ramp(TIMBER);
    for (const x of [-2, 1.5]) brush.line(x, 3, 1.4 * x, 9, wicker[1]);
    brush.turned(0, 0, 2.5, 3.5, STRAIGHT, (side) => brush.tone(wicker, roundLight(side)));
    brush.turned(0, 8, 10, 23, profile(0.26, 0.44, 0.66, 0.85, 0.97, 1, 0.97, 0.87, 0.68, 0.2), (side, rise) => {
      const cloth = easel.ramp(wrap(1.25 * Math.asin(side) + 0.25, 1) < 0.5 ? stripe : PLASTER);
      return brush.tone(cloth, roundLight(side) + 0.35 * (rise - 0.45));
    });
  });
}
