import { scramble } from '../../../../../core/random';
import { COINS_WORTH, WORTH, isLoot } from '../../../rules/expedition/mine/finds';
import { EFFECT_TICKS } from '../../../rules/expedition/mine/tick';
import type { Effect, Mine } from '../../../rules/expedition/state';
import type { Easel } from '../../pixels/easel';
import { CLODS, SPARKS, drawCloud, drawExplosion, drawNumber, drawSpray, type Spray } from '../../pixels/effects';
import { CYAN, GOLD, GREEN, STEEL, STONE, WOOD } from '../../pixels/inks';
import { lightAt } from '../light';

/** Each is over after a share of an effect's time. */
const SPRAYS: Record<Exclude<Effect['kind'], 'blast'>, Spray & { lasts: number }> = {
  steam: { ramp: STEEL, reach: 14, count: 5, fall: -1.5, lasts: 1 },
  splinters: { ramp: STONE, reach: 25, count: 18, fall: 0.9, lasts: 0.7 },
  sparkle: { ramp: CYAN, reach: 20, count: 14, fall: 0, lasts: 0.8 },
  squash: { ramp: GREEN, reach: 24, count: 20, fall: 0.8, lasts: 0.7 },
  clank: { ...SPARKS, reach: 18, lasts: 0.35 },
  dust: { ...CLODS, lasts: 1 },
  taken: { ramp: GOLD, reach: 18, count: 10, fall: -0.6, lasts: 0.5 },
};
/** In units: what a quake shakes from the roof, one crumb to so much of the picture's width. */
const CRUMB_GAP = 12;

function drawWorth(easel: Easel, effect: Effect, progress: number): void {
  const find = effect.find!;
  if (isLoot(find) || find === 'coins')
    drawNumber(
      easel,
      easel.pixelOf(effect, 0.5, -0.6 - progress),
      `+${find === 'coins' ? COINS_WORTH : WORTH[find]}`,
      GOLD[4],
      1.4,
    );
}

function drawCrumbs({ bitmap, scale, time }: Easel): void {
  for (let crumb = 0; crumb < bitmap.width / scale / CRUMB_GAP; crumb++) {
    const roll = scramble(crumb, 9);
    const y = ((roll >>> 10) + time * scale * (2 + (roll % 3))) % bitmap.height;
    bitmap.rect(roll % bitmap.width, y, scale * (1 + (crumb & 1)), 2 * scale, WOOD[3 + (crumb % 3)]);
  }
}

export function drawEffects(easel: Easel, mine: Mine): void {
  const { cell, since, look } = easel;
  for (const effect of mine.effects) {
    const { kind, age, reach = 1 } = effect;
    const progress = Math.min(1, (age + since) / EFFECT_TICKS);
    const middle = easel.pixelOf(effect);
    if (kind === 'blast') drawExplosion(easel, middle, cell * (reach + 0.5), progress);
    if (kind === 'blast' || !lightAt(mine, effect)) continue;
    if (kind === 'steam' || kind === 'dust')
      drawCloud(easel, middle, 0.7 * cell, kind === 'steam' ? STEEL : STONE, progress);
    drawSpray(easel, middle, SPRAYS[kind], progress / SPRAYS[kind].lasts, effect.x + 64 * effect.y);
    if (kind === 'taken') drawWorth(easel, effect, progress);
  }
  if (mine.shaking && !look.isCalm) drawCrumbs(easel);
}
