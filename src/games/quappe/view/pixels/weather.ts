import { wrap } from '../../../../core/numbers';
import { chance } from '../../../../core/random';
import type { Colour } from '../../../../video/colour';
import { hairOf, type Easel } from './easel';
import { BRICK, CHALK, GOLD, LIGHT, PLASTER, ROSE } from './palette';
import type { Theme } from './theme';

/** Speeds are in pixels of the rules to a tick. */
interface Fall {
  count: number;
  wind: number;
  speed: number;
  sway: number;
  colours: Colour[];
}

const FALLS: Record<NonNullable<Theme['weather']>, Fall> = {
  petals: { count: 22, wind: 0.3, speed: 0.16, sway: 5, colours: [ROSE[4], ROSE[5]] },
  leaves: { count: 18, wind: -0.2, speed: 0.2, sway: 7, colours: [GOLD[2], BRICK[4]] },
  snow: { count: 90, wind: -0.12, speed: 0.3, sway: 3, colours: [CHALK[5], CHALK[3]] },
  rain: { count: 60, wind: -0.8, speed: 2.4, sway: 0, colours: [CHALK[1]] },
  fireflies: { count: 16, wind: 0.04, speed: -0.03, sway: 9, colours: [GOLD[4]] },
  dust: { count: 24, wind: 1.1, speed: 0.04, sway: 4, colours: [PLASTER[3], BRICK[5]] },
};

/** `scroll` is how far the land has moved down the picture. */
export function drawWeather(easel: Easel, { weather }: Theme, scroll = 0): void {
  if (!weather) return;
  const { bitmap, tick, across, down, isCalm } = easel;
  const { count, wind, speed, sway, colours } = FALLS[weather];
  const hair = hairOf(easel);
  for (let mote = 0; mote < count; mote++) {
    const time = tick * (0.7 + 0.6 * chance(mote, 1));
    const swing = Math.sin(time / 31 + mote);
    const x = Math.round(wrap(bitmap.width * chance(mote, 2) + across * (wind * time + sway * swing), bitmap.width));
    const y = Math.round(wrap(bitmap.height * chance(mote, 3) + down * speed * time + scroll, bitmap.height));
    const colour = colours[mote % colours.length];
    if (weather === 'rain') bitmap.line({ x, y }, { x: x - 1.3 * across, y: y + 4 * down }, mote % 3 ? LIGHT : colour);
    else if (weather === 'fireflies') {
      const glow = isCalm ? 2.5 : 2.4 + swing;
      bitmap.ellipse(x + hair / 2, y + hair / 2, glow * across, glow * down, LIGHT);
      bitmap.rect(x, y, hair, hair, colour);
    } else if (weather === 'snow') bitmap.rect(x, y, mote % 4 ? hair : 2 * hair, mote % 4 ? hair : 2 * hair, colour);
    else bitmap.rect(x, y, 2 * hair, weather !== 'dust' && swing > 0.4 ? 2 * hair : hair, colour);
  }
}
