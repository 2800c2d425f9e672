import type { Point } from '../../../../core/geometry';
import { chance } from '../../../../core/random';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { flightsOf, type Salvo } from '../rockets';
import { BEFORE_HALL, type Diorama } from './diorama';
import { GEMS } from './gems';

const FIRES = [GEMS.O, GEMS.T, GEMS.I, GEMS.S, GEMS.Z];
const RAYS = 22,
  TAIL_STEPS = 9;
/** The share of its time for which a rocket climbs. */
const CLIMB = 0.22;

const ROCKET = new PixelArt(
  { r: GEMS.Z[3], d: GEMS.Z[1], w: GEMS.G[6], g: GEMS.G[4], y: GEMS.O[5], o: GEMS.L[3] },
  '..r.. .rrd. .wwg. .rrd. .wwg. .wwg. rrrdd r.y.d .oyo. ..o..',
);

interface Burst extends Point {
  radius: number;
  salt: number;
}

/** Two rings of sparks, which sink and burn out as `progress` goes from 0 to 1. */
export function drawBurst(diorama: Diorama, { x, y, radius, salt }: Burst, progress: number, depth: number): void {
  const cooling = Math.max(0, 9 * (progress - 0.6));
  for (let ray = 0; ray < 1.5 * RAYS; ray++) {
    const isInner = ray >= RAYS;
    const fire = FIRES[(salt + (isInner ? 2 : 0)) % FIRES.length];
    const angle = (2 * Math.PI * (isInner ? 2 * ray + 0.5 : ray)) / RAYS + salt;
    const reach = radius * (isInner ? 0.5 : 0.85 + 0.2 * chance(ray, salt)) * (1 - 0.8 * (1 - progress) ** 3);
    const [across, down] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    for (let step = TAIL_STEPS - 1; step >= 0; step--) {
      const shade = Math.round(6 - 0.5 * step - cooling);
      const share = 1 - 0.05 * step;
      const sunk = 0.3 * radius * (progress * share) ** 2 * share;
      if (shade > 1) diorama.plot(x + across * share, y + down * share + sunk, fire[shade], depth);
    }
  }
}

/** Each rocket climbs on a trail of sparks, and bursts. */
export function drawRockets(diorama: Diorama, salvo: Salvo, age: number): void {
  const { height, unit } = diorama.scene.easel;
  const sprite = ROCKET.scaled(unit);
  for (const { x, y, progress, rocket } of flightsOf(diorama.still, salvo, age)) {
    if (progress >= CLIMB) {
      const burst = { x, y, radius: height * salvo.reach, salt: rocket };
      drawBurst(diorama, burst, (progress - CLIMB) / (1 - CLIMB), BEFORE_HALL);
      continue;
    }
    const top = y + (height - y) * (1 - progress / CLIMB);
    diorama.draw(sprite, x - sprite.width / 2, top, BEFORE_HALL);
    for (let spark = 0; spark < 16; spark++) {
      const sway = (chance(spark, rocket) - 0.5) * spark * 0.4;
      diorama.plot(x + sway, top + sprite.height + 1.5 * spark * unit, GEMS.L[6 - (spark >> 2)], BEFORE_HALL);
    }
  }
}
