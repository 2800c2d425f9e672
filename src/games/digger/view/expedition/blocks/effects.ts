import { COMMON_INKS, type Ink } from '../../../../../video/ink';
import { drawBurst, drawExplosion } from '../../../../../video/sparks';
import { isInBlast } from '../../../rules/expedition/mine/fire';
import { EFFECT_TICKS } from '../../../rules/expedition/mine/tick';
import type { Effect, Mine } from '../../../rules/expedition/state';
import { around } from '../../../rules/expedition/tiles';
import { DIRT } from '../../art';
import { lightAt } from '../light';
import type { Easel } from './easel';
import { GORE } from './art/creatures';

const { W, Y, O, C, e, d } = COMMON_INKS;

interface Spray {
  inks: Ink[];
  /** In tiles. */
  reach: number;
  /** Below 0 it rises. */
  fall: number;
  /** It is over after this share of an effect's time. */
  lasts: number;
}

const SPRAYS: Record<Exclude<Effect['kind'], 'blast'>, Spray> = {
  steam: { inks: [W, W, e], reach: 0.9, fall: -1.8, lasts: 1 },
  splinters: { inks: [W, e, d], reach: 1.6, fall: 0.8, lasts: 0.7 },
  sparkle: { inks: [W, C, W], reach: 1.3, fall: 0, lasts: 0.8 },
  squash: { inks: [W, GORE, GORE], reach: 1.5, fall: 0.7, lasts: 0.7 },
  clank: { inks: [W, Y, O], reach: 1.1, fall: 0.2, lasts: 0.35 },
  dust: { inks: [DIRT, DIRT, d], reach: 1.3, fall: 0.5, lasts: 1 },
  taken: { inks: [W, Y, Y], reach: 1.3, fall: -0.6, lasts: 0.5 },
};
/** For so many ticks the tiles that a blast has hit glow. */
const GLOW_TICKS = 12;

function drawBlast(easel: Easel, { terrain }: Mine, effect: Effect): void {
  const { age, reach = 1 } = effect;
  const { canvas, tile, look } = easel;
  const hit = around(terrain, effect, reach).filter((at) => isInBlast({ ...effect, reach }, at));
  if (age < GLOW_TICKS && !look.isCalm) for (const at of hit) easel.wash(at, Y, 1 - age / GLOW_TICKS);
  drawExplosion(canvas, easel.middleOf(effect), tile * (reach + 0.4), age / EFFECT_TICKS, look.colours);
}

function drawSpray(easel: Easel, effect: Effect, { inks, reach, fall, lasts }: Spray): void {
  const { canvas, tile } = easel;
  const colours = inks.map((each) => easel.colourOf(each));
  const burst = { progress: (effect.age + 1) / EFFECT_TICKS / lasts, reach: tile * reach, count: 4 * tile, fall };
  drawBurst(canvas, { ...easel.middleOf(effect), ...burst, colours, salt: effect.x + 64 * effect.y });
}

export function drawEffects(easel: Easel, mine: Mine): void {
  for (const effect of mine.effects) {
    if (effect.kind === 'blast') drawBlast(easel, mine, effect);
    else if (lightAt(mine, effect)) drawSpray(easel, effect, SPRAYS[effect.kind]);
  }
}
