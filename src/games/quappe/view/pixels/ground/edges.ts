// Where one kind of ground meets another.

import { chance } from '../../../../../core/random';
import { shadeAt } from '../../../../../video/pixels/ramp';
import { hairOf, stand } from '../easel';
import { oneOf, scatter, swell, type Plot } from './plot';

function isBuilt({ theme: { cover } }: Plot): boolean {
  return cover === 'slabs' || cover === 'planks';
}

/** How far the land reaches out at this place, from 0 to about 2 pixels of the rules. */
function raggedness(plot: Plot, x: number, salt: number): number {
  const u = x / plot.across;
  return isBuilt(plot)
    ? 0
    : Math.round(plot.down * (1 + 2 * swell(u / 9, plot.row, salt) + swell(u / 2, plot.row, salt)));
}

/** One column of a bank that faces the viewer and ends at `foot`, with its foam and its reflection. */
function paintBankFace(plot: Plot, x: number, foot: number): void {
  const { bitmap, theme, across, down } = plot;
  const hair = hairOf(plot);
  const height = Math.round(3 * down);
  const u = x / across;
  for (let y = 0; y < height; y++) {
    const grain = isBuilt(plot) ? (Math.floor(u + 3 * y) % 6 ? 0.05 : -0.3) : 0.7 * swell(u / 2.5, y / down, 9);
    bitmap.plot(x, foot - height + y, shadeAt(theme.earth, 0.62 - (0.4 * y) / height + grain, x, y));
  }
  bitmap.rect(x, foot - height - hair, 1, hair * (swell(u / 1.5, 0, 3) > 0.15 ? 2 : 1), theme.lawn[7]);
  bitmap.rect(x, foot, 1, hair * (swell(u / 5, 0, 4) > 0 ? 2 : 1), theme.water[1]);
  if (swell(u / 4, foot, 5) > 0.05) bitmap.rect(x, foot, 1, hair, theme.water[7]);
}

export function paintLowerShore(plot: Plot): void {
  const { bitmap, top, height, down } = plot;
  for (let x = 0; x < bitmap.width; x++)
    paintBankFace(plot, x, top + height + raggedness(plot, x, 1) - Math.round(down));
}

export function paintUpperShore(plot: Plot): void {
  const { bitmap, theme, top, across, down } = plot;
  const hair = hairOf(plot);
  for (let x = 0; x < bitmap.width; x++) {
    const edge = top - raggedness(plot, x, 2);
    bitmap.rect(x, edge - hair, 1, hair, theme.water[swell(x / across / 5, top, 6) > -0.1 ? 8 : 6]);
    bitmap.rect(x, edge, 1, top - edge + hair, theme.lawn[6]);
    bitmap.rect(x, edge, 1, hair, isBuilt(plot) ? theme.lawn[8] : theme.earth[3]);
  }
  if (!theme.shore.length) return;
  scatter(plot, 6 * across, 7, (x, _, luck) => {
    if (swell(x / across / 15, plot.row, 8) > 0.14)
      stand(bitmap, oneOf(theme.shore, luck).scaled(down), x, top + (3.5 + 2 * chance(x, 1)) * down);
  });
}

/** Sand and snow blow over the kerb and onto the road. */
export function paintDrifts(plot: Plot, side: number): void {
  const { bitmap, theme, top, height, row, across, down } = plot;
  if (theme.cover !== 'sand' && theme.cover !== 'snow') return;
  const start = side > 0 ? top + height - 4 * down : top + 4 * down;
  for (let x = 0; x < bitmap.width; x++) {
    const depth = down * Math.min(8, 3 + 15 * swell(x / across / 19, row, 16) + 3 * swell(x / across / 3, row, 17));
    for (let y = 0; y < depth; y++) {
      const level = (theme.cover === 'snow' ? 0.8 : 0.62) + 0.2 * swell(x / across / 5, y / down / 1.5, 18);
      bitmap.plot(
        x,
        start + side * y,
        shadeAt(theme.lawn, y > Math.max(3 * down, depth - down) ? level - 0.3 : level, x, y, 0.3),
      );
    }
  }
}

/** A lawn spills over into the one below it. */
export function paintFringe(plot: Plot): void {
  const { bitmap, theme, top, height } = plot;
  for (let x = 0; x < bitmap.width; x++) {
    const reach = 2 * raggedness(plot, x, 5);
    for (let y = 0; y < reach; y++) bitmap.plot(x, top + height + y, bitmap.at(x, top + height - 1));
    bitmap.plot(x, top + height + reach, theme.lawn[2]);
  }
}

/** Between a lawn and a road: kerbstones, or a ragged fringe beside a track. `side` is 1 for the lawn's lower edge, or -1. */
export function paintKerb(plot: Plot, side: number): void {
  const { bitmap, theme, top, height, across } = plot;
  const { stone, lawn, road } = theme;
  const hair = hairOf(plot);
  const edge = side > 0 ? top + height : top;
  for (let x = 0; x < bitmap.width; x++) {
    if (theme.paving === 'dirt') {
      const reach = raggedness(plot, x, 3 + side);
      bitmap.rect(x, side > 0 ? edge : edge - reach, 1, reach, lawn[side > 0 ? 3 : 6]);
      bitmap.rect(x, side > 0 ? edge + reach : edge - reach - hair, 1, hair, road[side > 0 ? 1 : 2]);
      continue;
    }
    const along = x / across + 4 * side + 9;
    const shade = along % 13 < 1 ? 2 : chance(Math.floor(along / 13), plot.row) < 0.3 ? 3 : 4;
    const colours =
      side > 0
        ? [stone[shade], stone[shade], stone[shade - 2], road[1]]
        : [road[2], stone[shade + 1], stone[shade - 1], lawn[2]];
    colours.forEach((colour, line) => bitmap.rect(x, edge + (line - (side > 0 ? 3 : 1)) * hair, 1, hair, colour));
  }
}
