import { wrap } from '../../../../core/numbers';
import { CLEAR } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { threshold } from '../../../../video/pixels/ramp';
import { pieceAt, piecesOf } from '../../rules/streets';
import type { Scenery } from '../picture';
import type { Arrow, Plan } from '../ways/plan';
import { PEOPLE } from './lots/props';
import { GOLD, PAPER, RUST, STEEL } from './palette';
import { speckle } from './sprites';
import type { Stage } from './stage';

// What moves in a town besides its traffic. None of it matters to the game.

const SMOKE_TICKS = 200;
const PUFFS = 4;
const PUFF_STAGES = 6;
const STROLL_TICKS = 900;
/** Pixels to each snowflake or leaf. */
const AIR_PER_FLAKE = 1300;

function puff(radius: number, density: number, colour: number): Bitmap {
  return Bitmap.painted(2 * radius, 2 * radius, (x, y) =>
    Math.hypot(x + 0.5 - radius, y + 0.5 - radius) < radius && threshold(x, y) < density ? colour : CLEAR,
  );
}

export function drawSmoke({ bitmap, camera, town, sprites, time }: Stage): void {
  const puffs = Array.from({ length: PUFF_STAGES }, (_, stage) =>
    sprites.get(`puff ${stage}`, () => puff(camera.px(1.2 + 0.4 * stage), 1 - stage / 7, STEEL[town.isDark ? 2 : 4])),
  );
  for (const { x, y } of town.chimneys) {
    for (let index = 0; index < PUFFS; index++) {
      const age = (time / SMOKE_TICKS + index / PUFFS + speckle(x, y)) % 1;
      bitmap.drawCentred(puffs[Math.floor(age * PUFF_STAGES)], x + camera.px(9) * age * age, y - camera.px(10) * age);
    }
  }
}

export function drawWeather({ bitmap, camera, time, look }: Stage, scenery?: Scenery): void {
  if (look.isCalm || (scenery !== 'winter' && scenery !== 'autumn')) return;
  const isSnow = scenery === 'winter';
  const { zoom } = camera;
  const count = (bitmap.width * bitmap.height) / (AIR_PER_FLAKE * zoom * zoom * (isSnow ? 1 : 4));
  for (let flake = 0; flake < count; flake++) {
    const fall = time * camera.scale * (0.12 + 0.12 * speckle(flake, 0));
    const x = wrap(speckle(flake, 1) * bitmap.width + fall / 2 + 3 * Math.sin(time / 30 + flake), bitmap.width);
    const y = wrap(speckle(flake, 2) * bitmap.height + fall, bitmap.height);
    bitmap.rect(x, y, isSnow ? zoom : 2 * zoom, zoom, isSnow ? PAPER : [RUST, GOLD][flake % 2][4]);
  }
}

/** The blocks of street along which somebody strolls. Each keeps to the pavement on the right of `heading`. */
export function strollsIn(rows: string[], plan: Plan): Arrow[] {
  return piecesOf(rows).flatMap((at) => {
    const piece = pieceAt(rows, at);
    const isPlain = piece !== '+' && !plan.isOnRoute(at) && !plan.isOneWay(at);
    if (!isPlain || plan.toRoundabout({ x: 2 * at.x + 1, y: 2 * at.y + 1 }) < 3 || speckle(at.x, at.y) < 0.4) return [];
    return [{ at, heading: Number(piece === '|') + 2 * Number(speckle(at.x, at.y, 1) < 0.5) }];
  });
}

export function drawStrollers({ bitmap, camera, time, town }: Stage, strolls: Arrow[]): void {
  if (town.isDark) return;
  strolls.forEach(({ at, heading }, index) => {
    const phase = (time / STROLL_TICKS + speckle(index, 0)) % 1;
    const along = 0.3 + 2.8 * Math.min(phase, 1 - phase);
    const across = heading > 1 ? -0.22 : 2.4;
    const { x, y } = camera.pixelOf({
      x: 2 * at.x + (heading % 2 ? across : along),
      y: 2 * at.y + (heading % 2 ? along : across),
    });
    const sprite = PEOPLE[index % PEOPLE.length].scaled(camera.zoom);
    bitmap.draw(sprite, x - sprite.width / 2, y + 2 - sprite.height);
  });
}
