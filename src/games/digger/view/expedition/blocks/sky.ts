import { scramble } from '../../../../../core/random';
import { Canvas } from '../../../../../video/canvas';
import { BLACK, CYAN, GREEN, GREY, LIGHT_BLUE, WHITE, YELLOW, rgb, shaded } from '../../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import { darkInk, ink } from '../../../../../video/ink';
import type { Look } from '../../../../../video/look';
import { noise } from '../../../../../video/paint';
import type { Mine } from '../../../rules/expedition/state';
import { moodOf } from '../../moods';

/** In tiles. */
const CLOUD_GAP = 7;

/** All that lies behind the ground, for the whole mine: air, sun, clouds, mountains, and hills with firs. */
export function paintSky({ terrain, hut, stage }: Mine, tile: number, { resolution, colours }: Look): Canvas {
  const mood = moodOf(stage);
  const canvas = new Canvas({ width: tile * terrain.width, height: tile * terrain.height }, resolution);
  const { width, height } = canvas;
  const horizon = tile * (hut.y + 1);
  for (let y = 0; y < height; y += DOTS_PER_LINE) {
    const air = shaded(mood.zenith, rgb(mood.horizon), Math.min(1, (1.3 * y) / horizon));
    canvas.rect(0, y, width, DOTS_PER_LINE, darkInk(air, CYAN)[colours]);
  }
  canvas.disc(tile * (hut.x - 6), 2.25 * tile, 0.9 * tile, ink(mood.sun, YELLOW)[colours]);

  const cloud = ink(shaded(mood.horizon, rgb(mood.sun), 0.5), WHITE, BLACK)[colours];
  for (let x = 0; x < width; x += CLOUD_GAP * tile) {
    const y = tile + DOTS_PER_LINE * (scramble(x, stage.number) % 3);
    canvas.rect(x + 0.6 * tile, y, 1.2 * tile, 1, cloud);
    canvas.rect(x, y + 1, 2.8 * tile, 1, cloud);
  }

  const mountain = darkInk(shaded(mood.horizon, rgb(mood.hills), 0.4), LIGHT_BLUE)[colours];
  const hill = darkInk(shaded(mood.horizon, rgb(mood.hills), 0.8), CYAN)[colours];
  const fir = ink(mood.hills, GREEN, GREY)[colours];
  const hillAt = (x: number): number => Math.round(horizon - tile * (0.2 + noise(x / tile / 3, 9, stage.number)));
  for (let x = 0; x < width; x += 0.5) {
    const peak = horizon - tile * (0.8 + 2.6 * noise(x / tile / 2.2, 0, stage.number));
    canvas.rect(x, Math.round(peak), 0.5, height, mountain);
    canvas.rect(x, hillAt(x), 0.5, height, hill);
  }
  // A valley fills with mist, so that nobody takes the hills behind it for ground.
  for (let y = horizon; y < height; y += DOTS_PER_LINE) {
    const mist = shaded(mood.hills, rgb(mood.horizon), Math.min(0.9, 0.3 + (0.25 * (y - horizon)) / tile));
    canvas.rect(0, y, width, DOTS_PER_LINE, darkInk(shaded(mist, rgb(mood.zenith), 0.2), CYAN)[colours]);
  }
  for (let column = 0; column < terrain.width; column++) {
    if (scramble(column, stage.number) % 3 || Math.abs(column - hut.x) < 4) continue;
    const x = tile * column;
    for (let row = 1; row <= tile; row++) canvas.rect(x - row / 2, hillAt(x) - tile + row, row, 1, fir);
  }
  return canvas;
}
