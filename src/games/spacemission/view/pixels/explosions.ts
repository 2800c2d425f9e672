import type { Point } from '../../../../core/geometry';
import { chance, scramble } from '../../../../core/random';
import { blastProgress } from '../effects';
import { fireballOf } from './fireball';
import { FIRE, LIGHTS } from './palette';
import type { Screen } from './screen';
import { drawWreckage } from './wreckage';

/** In the field's measures, but for its radius, which is in the art's pixels. */
interface Explosion extends Point {
  radius: number;
  start: number;
  ticks: number;
}

/** Smoke and debris stay so much longer than the rules keep a blast. */
const LINGERING = 1.3;
/** The share of its time after which it is only smoke, and lies behind all that flies. */
const BURNT_OUT = 0.5;
const SHOCK_WAVE = { leastRadius: 10, from: 0.1, until: 0.36 };
/** What is larger bursts in a cluster, since one great ball would take too long to paint. */
const LARGEST = 42;
const CLUSTER = { count: 9, radius: 23, delay: 2.5 };
/** Until then it is in front of the foes. Later it would hide them. */
const FLASH_UNTIL = 0.06;
/** Its lobes leave gaps, so a fireball is drawn larger than its blast. */
const SWELL = 1.35;
const RAYS = { count: 9, until: 0.14 };

/** Needles of light that break out of a young fireball. */
function drawRays({ bitmap, scale }: Screen, { x, y }: Point, radius: number, progress: number, salt: number): void {
  const share = progress / RAYS.until;
  for (let ray = 0; share < 1 && ray < RAYS.count; ray++) {
    const angle = salt + (2 * Math.PI * (ray + 0.5 * chance(ray, salt))) / RAYS.count;
    const reach = scale * radius * (1 + 0.9 * chance(ray, salt + 4) ** 2 + 0.2 * share);
    const spread = 0.7 * (1 - 0.5 * share);
    const at = (turn: number, out: number): Point => ({ x: x + out * Math.cos(turn), y: y + out * Math.sin(turn) });
    bitmap.polygon(
      [at(angle - spread, reach / 4), at(angle, reach), at(angle + spread, reach / 4)],
      FIRE[share < 0.5 ? 9 : 7],
    );
  }
}

function drawSparks({ bitmap, scale }: Screen, { x, y }: Point, radius: number, progress: number, salt: number): void {
  for (let spark = 0; spark < 2 + 0.2 * radius; spark++) {
    const angle = 2 * Math.PI * chance(spark, salt);
    const life = progress / (0.3 + 0.25 * chance(spark, salt + 1));
    if (life >= 1) continue;
    const reach = scale * radius * (1 + 0.8 * chance(spark, salt + 2)) * (1 - 0.6 * (1 - life) ** 2);
    const at = (distance: number): Point => ({ x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) });
    const head = at(reach);
    const heat = Math.floor((1 - life) * (FIRE.length - 3));
    bitmap.line(at(reach - 5 * scale * (1 - life)), head, FIRE[heat]);
    bitmap.plot(head.x, head.y, FIRE[heat + 2]);
  }
}

/** It lies behind all fire, which it would dull. */
function drawShockWave({ bitmap, scale, isCalm }: Screen, { x, y }: Point, radius: number, progress: number): void {
  const share = (progress - SHOCK_WAVE.from) / (SHOCK_WAVE.until - SHOCK_WAVE.from);
  if (share < 0 || share >= 1 || radius < SHOCK_WAVE.leastRadius) return;
  const reach = scale * radius * (1.6 + 0.7 * Math.sqrt(share));
  bitmap.ellipse(x, y, reach, 0.36 * reach, LIGHTS.warm, 1 + 2 * scale * (1 - share));
  if (!isCalm && share < 0.7) bitmap.ellipse(x, y, reach, 0.36 * reach, FIRE[Math.round(9 - 6 * share)], 1);
}

/** `place` is in the screen's pixels, `radius` in the art's, and `progress` from 0 up to 1. */
export function drawExplosion(screen: Screen, place: Point, radius: number, progress: number, salt: number): void {
  const { bitmap, scale } = screen;
  const { x, y } = place;
  const shown = Math.min(0.99, blastProgress({ age: progress - 0.5, steps: 1 }, screen));
  if (!screen.isCalm) drawRays(screen, place, radius, progress, salt);
  bitmap.drawCentred(fireballOf(SWELL * scale * radius, shown, salt), x, y);
  drawSparks(screen, place, radius, progress, salt);
  drawWreckage(screen, place, radius, progress, salt);
}

type Layer = 'smoke' | 'fire' | 'flash';

function layerAt(progress: number): Layer {
  if (progress < FLASH_UNTIL) return 'flash';
  return progress < BURNT_OUT ? 'fire' : 'smoke';
}

/** Plays each blast of the rules to its end, and on until its smoke has gone. */
export class Explosions {
  private readonly seen = new WeakSet<object>();
  private burning: Explosion[] = [];
  private time = 0;

  /** `time` is in ticks, and goes on when the fight is over. */
  advance(time: number): void {
    // A replay can be wound back.
    const isRewound = time < this.time - 1;
    this.burning = isRewound ? [] : this.burning.filter(({ start, ticks }) => time < start + ticks);
    this.time = time;
  }

  /** One that is known already is passed over. `age` has a fraction. */
  add(blast: Point, radius: number, age: number, ticks: number): void {
    if (this.seen.has(blast)) return;
    this.seen.add(blast);
    const { x, y } = blast;
    const start = this.time - age;
    this.burning.push({ x, y, radius: Math.min(radius, LARGEST), start, ticks: LINGERING * ticks });
    for (let index = 0; radius > LARGEST && index < CLUSTER.count; index++) {
      const angle = 2.4 * index;
      const reach = radius * (0.5 + (0.7 * index) / CLUSTER.count);
      const place = { x: x + reach * Math.cos(angle), y: y + 0.7 * reach * Math.sin(angle) };
      this.burning.push({ ...place, radius: CLUSTER.radius, start: start + CLUSTER.delay * (index + 1), ticks });
    }
  }

  draw(screen: Screen, layer: Layer): void {
    for (const explosion of this.burning) {
      const { x, y, radius, start, ticks } = explosion;
      const progress = (this.time - start) / ticks;
      if (progress < 0) continue;
      if (layer === 'smoke') drawShockWave(screen, screen.pixelAt(explosion), radius, progress);
      if (layer === layerAt(progress))
        drawExplosion(screen, screen.pixelAt(explosion), radius, progress, scramble(x | 0, y | 0) >>> 16);
    }
  }
}
