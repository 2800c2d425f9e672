import type { Size } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { STANDARD } from '../screen';
import { belt, fleet, stations, type Drift, type Drifter } from './drifters';
import { paintHall } from './hall';
import { mesas, peaks, towers, type Horizon } from './horizon';
import { landmarksOf } from './landmarks';
import { STARLIGHT, paintNebula } from './nebula';
import { themeFor, type Passing } from './themes';
import { paintWorld } from './worlds';

const DRIFTS: Partial<Record<Passing, Drift>> = { belt, fleet, stations };
const HORIZONS: Partial<Record<Passing, Horizon>> = { peaks, mesas, towers };
/** In the art's pixels to a tick. */
const SPEEDS = { nebula: 0.04, world: 0.07, horizons: [0.25, 0.5, 1], landmarks: 0.7 };
const STAR_LAYERS = [
  { count: 36, speed: 0.25, length: 1, shade: 1 },
  { count: 16, speed: 0.6, length: 1, shade: 2 },
  { count: 7, speed: 1.5, length: 3, shade: 2 },
];
const DAWN = 0.6;
/** In widths of the sky, the way after which the landmarks come again. */
const LANDMARK_ROUND = 1.8;

/** All that lies behind the fight in one level, in layers that pass at their own speeds. */
export class PixelSky {
  private readonly scale: number;
  private readonly nebula: Bitmap;
  private readonly worlds: Drifter[];
  private readonly drifters: Drifter[];
  private readonly horizons: Bitmap[];
  private readonly landmarks: Bitmap[];

  constructor(size: Size, level: number, theme = themeFor(level)) {
    const { height } = size;
    const horizon = HORIZONS[theme.passing];
    this.scale = height / STANDARD.height;
    this.nebula = paintNebula(height, theme, level, horizon ? DAWN : 0);
    this.worlds = theme.worlds.map((world) => {
      const { sprite, middle } = paintWorld(world, world.radius * height, (1 - world.y) * height);
      const speed = SPEEDS.world * (world.y > 1 ? 0.7 : Math.min(1, 0.6 + 2 * world.radius));
      return { sprite, x: world.x, y: world.y * height - middle, speed };
    });
    this.drifters = DRIFTS[theme.passing]?.(size, theme.haze) ?? [];
    this.horizons = horizon ? [0, 0.5, 1].map((nearness) => horizon(this.scale, theme.haze, nearness)) : [];
    if (theme.passing === 'hall') this.horizons.push(paintHall(height, theme.haze));
    this.landmarks = theme.landmark ? landmarksOf(theme.landmark, this.scale, theme.haze) : [];
  }

  /** `time` is in ticks. The planets go by `levelTime`, so that each level begins with them in their places. */
  paint(bitmap: Bitmap, time: number, levelTime: number): void {
    const { width, height } = bitmap;
    const way = time * this.scale;
    bitmap.tile(this.nebula, way * SPEEDS.nebula);
    this.paintStars(bitmap, way);
    for (const { sprite, x, y, speed } of this.worlds) {
      const right = x * width + sprite.width / 2 - speed * levelTime * this.scale;
      bitmap.draw(sprite, wrap(right, width + sprite.width) - sprite.width, y);
    }
    for (const { sprite, x, y, speed } of this.drifters) {
      const round = width + 2 * sprite.width;
      bitmap.draw(sprite, wrap(x * round - speed * way, round) - sprite.width, y - sprite.height / 2);
    }
    this.paintHorizon(bitmap, way, 0);
    this.paintHorizon(bitmap, way, 1);
    const round = Math.max(width, STANDARD.width * this.scale) * LANDMARK_ROUND;
    this.landmarks.forEach((sprite, index) => {
      const right = wrap((round * index) / this.landmarks.length - way * SPEEDS.landmarks, round);
      bitmap.draw(sprite, right - sprite.width, height - sprite.height);
    });
    this.paintHorizon(bitmap, way, 2);
  }

  private paintHorizon(bitmap: Bitmap, way: number, depth: number): void {
    const strip = this.horizons.at(depth);
    if (!strip) return;
    const first = -wrap(Math.round(way * SPEEDS.horizons[depth]), strip.width);
    for (let x = first; x < bitmap.width; x += strip.width) bitmap.draw(strip, x, bitmap.height - strip.height);
  }

  private paintStars(bitmap: Bitmap, way: number): void {
    const { width, height } = bitmap;
    for (const { count, speed, length, shade } of STAR_LAYERS)
      for (let star = 0; star < count * this.scale; star++) {
        const x = Math.round(wrap(chance(star, count) * width - speed * way, width));
        const y = Math.floor(chance(star, count + 1) * height);
        bitmap.rect(x, y, length, 1, STARLIGHT[0]);
        bitmap.plot(x, y, STARLIGHT[shade]);
      }
  }
}
