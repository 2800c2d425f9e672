import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Brush } from './brush';
import { type Easel } from './easel';
import { scatter } from './land';
import { FIR, GOLD, PLASTER, TIMBER } from './materials';

export function paintFir(brush: Brush, height: number, snow?: Ramp, needles = brush.easel.ramp(FIR)): void {
  const tiers = Math.max(3, Math.round(height / 7));
  const outline = (rise: number): number => (1 - rise) * (1 - 0.36 * wrap(rise * tiers, 1));
  brush.box(-1, 0, 2, 3, needles[0]);
  brush.turned(0, 2, 0.36 * height, height, outline, (side, rise, y) => {
    const tier = wrap(rise * tiers, 1) + 0.5 * (noise(4 * side + 9, y / 3, height) - 0.5) + 0.25 * side * side;
    if (snow && tier > 0.55) return brush.tone(snow, 0.66 - 0.3 * side);
    return brush.tone(needles, 0.12 + 0.42 * tier - 0.22 * side);
  });
}

/** Clumps of leaves around a point. */
export function paintFoliage(brush: Brush, up: number, across: number, down: number, leaves: Ramp): void {
  const clumps = Math.ceil((across * down) / 6);
  for (let clump = 0; clump < clumps; clump++) {
    const rise = 1 - (2 * (clump + 0.5)) / clumps;
    const side = (2 * chance(clump, across) - 1) * Math.sqrt(1 - rise * rise);
    const [x, y] = [side * across, up + rise * down];
    brush.area(x - 4, y - 4, 8, 8, (leafX, leafY) => {
      const ragged = noise(leafX / 1.4 + 99, leafY / 1.4 + 99, 2);
      if (Math.hypot(leafX - x, leafY - y) > 2.4 + 1.8 * ragged) return CLEAR;
      return brush.tone(leaves, 0.36 + 0.16 * (rise - side) + 0.07 * (leafY - y - leafX + x) + 0.14 * ragged);
    });
  }
}

export function paintBirch(brush: Brush, height: number, leaves: Ramp): void {
  const bark = brush.easel.ramp(PLASTER);
  paintFoliage(brush, 0.72 * height, 0.2 * height, 0.28 * height, leaves);
  brush.area(-4, 0, 8, 0.66 * height, (x, y) => {
    const side = (x - 1.2 * Math.sin(y / 13 + height)) / (1.9 - (1.4 * y) / height);
    if (Math.abs(side) > 1) return CLEAR;
    return chance(Math.floor(y), side > 0 ? 1 : 2) < 0.22 ? bark[0] : bark[side > 0.3 ? 2 : 4];
  });
  paintFoliage(brush.moved(-0.08 * height, 0), 0.62 * height, 0.09 * height, 0.08 * height, leaves);
}

/** Along the bottom of the scene. */
export function paintReeds(easel: Easel, stems: Ramp): void {
  scatter(easel, 1.6, 5, (share, luck) => {
    const height = (3 + 9 * luck) * 2 * noise((share * easel.width) / easel.unit / 16, 0, 6) ** 2;
    const brush = Brush.at(easel, share, 0);
    const lean = 5 * (wrap(17 * luck, 1) - 0.4);
    brush.line(0, 0, lean, height, stems[Math.floor(wrap(31 * luck, 3))]);
    if (height > 11) brush.box(lean - 0.5, height - 1, 1.6, 3.5, easel.ramp(TIMBER)[1]);
  });
}

export function paintSunflower(brush: Brush, height: number, leaves: Ramp): void {
  const petals = brush.easel.ramp(GOLD);
  const seeds = brush.easel.ramp(TIMBER);
  brush.line(0, 0, 0, height, leaves[1]);
  brush.line(-3, height - 6, 0, height - 8, leaves[3]);
  brush.line(3, height - 7, 0, height - 10, leaves[2]);
  brush.area(-4, height - 4, 8, 8, (x, y) => {
    const distance = Math.hypot(x, y - height);
    if (distance < 1.7) return seeds[x < 0 && y > height ? 2 : 0];
    return distance < 3.3 + 0.6 * Math.cos(8 * Math.atan2(x, y - height)) ? petals[x < y - height ? 4 : 3] : CLEAR;
  });
}
