import { chance } from '../../../../../core/random';
import { shadeAt } from '../../../../../video/pixels/ramp';
import { hairOf } from '../easel';
import { CHALK, IRON, LIGHT, SHADE } from '../palette';
import type { Theme } from '../theme';
import { laid } from './lawn';
import { cover, oneOf, scatter, swell, type Plot } from './plot';

/** 1 where the wheels run, and -1 between them. */
const tracks = (depth: number): number => Math.cos(4 * Math.PI * (depth - 0.3));

const LEVELS: Record<Theme['paving'], (u: number, v: number, depth: number) => number> = {
  asphalt: (u, v, depth) =>
    0.45 + 0.05 * swell(u / 46, v / 13, 1) + 0.11 * swell(u / 2.4, v / 1.1, 2) - 0.02 * tracks(depth),
  dirt: (u, v, depth) => {
    const ruts = tracks(depth + 0.14 * swell(u / 30, v / 12, 3)) * (0.06 + 0.1 * swell(u / 22, v / 6, 4));
    return 0.52 + 0.18 * swell(u / 34, v / 9, 1) + 0.15 * swell(u / 3.5, v / 1.1, 2) - ruts;
  },
  concrete: (u, v) => 0.62 + 0.7 * laid(u, v, 44, 16) + 0.12 * swell(u / 30, v / 9, 1) + 0.1 * swell(u / 2, v / 1.2, 2),
  cobbles: (u, v) => 0.5 + 0.8 * laid(u, v, 6, 4) + 0.2 * swell(u / 38, v / 14, 1),
};

type Wear = (plot: Plot, x: number, y: number) => void;

const crack: Wear = ({ bitmap, across, top, height }, x, y) => {
  let line = y;
  for (let step = 0; step < 17 * across; step++) {
    const luck = chance(step, x);
    if (luck < 0.2 && line > top + 1) line--;
    if (luck > 0.76 && line < top + height - 3) line++;
    bitmap.plot(x + step, line, SHADE);
    if (luck > 0.6) bitmap.plot(x + step, line + 1, LIGHT);
  }
};

const repair: Wear = ({ bitmap, across, down, theme: { road } }, x, y) => {
  const [width, height] = [(12 + (x % 9)) * across, 6 * down];
  bitmap.rect(x, y - height / 2, width, height, road[3]);
  bitmap.rect(x + 1, y - height / 2 + 1, width - 2, height - 2, road[5]);
  bitmap.rect(x + 1, y + height / 2, 0.6 * width, 1, road[3]);
};

const skid: Wear = ({ bitmap, across, down }, x, y) => {
  for (let step = 0; step < 30 * across; step++) {
    const bend = 1.6 * down * Math.sin(step / across / 11);
    if (chance(step >> 1, x) < 0.35 + step / across / 30)
      for (const wheel of [-2, 2]) bitmap.rect(x + step, y + wheel * down + bend, 1, down, SHADE);
  }
};

const stain: Wear = ({ bitmap, across, down }, x, y) => {
  bitmap.ellipse(x, y, 4 * across, 1.6 * down, SHADE);
  bitmap.ellipse(x + 6 * across, y + down, 1.6 * across, 0.9 * down, SHADE);
};

const puddle: Wear = ({ bitmap, across, down, theme: { road, water } }, x, y) => {
  for (const [lift, colour] of [
    [-1, road[6]],
    [1, road[1]],
    [0, water[3]],
  ]) {
    bitmap.ellipse(x, y - lift, 7 * across, 1.8 * down, colour);
    bitmap.ellipse(x + 5 * across, y + down - lift, 5 * across, 1.5 * down, colour);
  }
  bitmap.rect(x - 3 * across, y - 1, 4 * across, 1, water[6]);
  bitmap.rect(x + 4 * across, y + 1, 3 * across, 1, water[5]);
};

const stones: Wear = ({ bitmap, across, down, theme: { road } }, x, y) => {
  for (let stone = 0; stone < 4; stone++) {
    const [left, top] = [x + 16 * across * chance(stone, x), y + down * (6 * chance(stone, y) - 3)];
    bitmap.rect(left, top + down, 3 * across, down, road[1]);
    bitmap.rect(left, top, 2 * across, down, road[7]);
  }
};

const WEAR: Record<Theme['paving'], Wear[]> = {
  asphalt: [crack, crack, repair, skid, crack],
  dirt: [stones, stones, puddle, stones, stones, stain],
  concrete: [crack, stain, skid, crack, puddle],
  cobbles: [stain, stain, puddle, stain],
};

/** Dashes that the traffic has worn through in places. On a track, weeds grow there. */
function paintMarking(plot: Plot): void {
  const { bitmap, theme, top, height, row, across } = plot;
  const hair = hairOf(plot);
  for (let x = 0; x < bitmap.width; x++) {
    const u = x / across;
    const wear = swell(u / 2, row * 5, 7);
    if (theme.marking !== undefined && (u + 11 * (row & 1)) % 22 < 11)
      bitmap.rect(x, top + height - hair, 1, hair, wear > 0.33 ? theme.road[7] : theme.marking);
    if (theme.paving === 'dirt' && swell(u / 13, row * 5, 8) + wear / 2 > -0.05) {
      const rise = hair * (wear > 0.15 ? 2 : 1);
      bitmap.rect(x, top + height - rise, 1, rise, theme.lawn[wear > 0 ? 5 : 3]);
    }
  }
}

function paintArrow({ bitmap, theme, top, height, row, across, down }: Plot, heading: number): void {
  const middle = bitmap.width * (0.08 + 0.84 * chance(row, 15));
  for (let step = 0; step < 20 * across; step++) {
    const along = step / across;
    const reach = Math.round(down * (along < 12 ? 1 : 0.45 * (20 - along)));
    for (let y = -reach; y < reach; y++)
      bitmap.plot(middle + heading * step, top + (height >> 1) + y, theme.isDark ? IRON[3] : IRON[4]);
  }
}

function paintCrossing({ bitmap, theme, top, height, across, down }: Plot, place: number): void {
  const left = Math.round(place * bitmap.width);
  for (let y = 0; y < height; y++) {
    if (((2 * y) / height) % 1 >= 0.5) continue;
    for (let x = 0; x < 26 * across; x++)
      bitmap.plot(
        left + x,
        top + y + 1,
        swell(x / across / 3, y / down + place, 9) > 0.4 ? theme.road[7] : CHALK[theme.isDark ? 1 : 2],
      );
  }
}

export function paintRoad(plot: Plot, isMarked: boolean, heading: number): void {
  const { theme, top, height, across } = plot;
  const levelAt = LEVELS[theme.paving];
  cover(plot, (u, v, x, y, depth) => shadeAt(theme.road, levelAt(u, v, depth), x, y, 0.2));
  scatter(plot, 84 * across, 5, (x, y, luck) =>
    oneOf(WEAR[theme.paving], luck)(plot, x, Math.round(top + 0.36 * height + 0.25 * (y - top))),
  );
  if (heading && theme.marking !== undefined) paintArrow(plot, heading);
  if (isMarked) paintMarking(plot);
  if (theme.crossing !== undefined) paintCrossing(plot, theme.crossing);
}
