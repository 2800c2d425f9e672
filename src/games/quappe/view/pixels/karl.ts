import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { HOPS, type Spot } from '../../rules/hazards';
import { HOP_TICKS } from '../../rules/rules';
import { FROG_SPAN } from '../figures';
import { GIRL, KARL, SCARF_ENDS, THROAT, type Frog } from './art/frogs';
import { HEART } from './art/signs';
import { footOf, frameOf, spriteOf, stand, type Easel } from './easel';
import type { Figure } from './figure';
import { LIGHT, SHADE } from './palette';

/** How high he hops, in pixels of the rules. */
const HOP_HEIGHT = 4;
const BLINK_EVERY = 170,
  BLINK_TICKS = 8;
const DUST_TICKS = 12;

/** Where he is drawn in a hop, counted from where he already is by the rules. */
export interface Flight {
  /** In the world's positions, and in rows. */
  behind: Spot;
  /** From 0 on the ground, through 1 at the top of a hop, and more in a leap. */
  lift: number;
  sinceLanding: number;
}

/** The rules put him down at once. This remembers where he came from, so that he can be seen to fly there. */
export class Hopper {
  private seen?: Spot & { tick: number };
  private hop = { x: 0, row: 0, start: -Infinity };

  follow({ x, row, facing, airborne }: Spot & { facing: Direction; airborne: number }, tick: number): Flight {
    const { seen } = this;
    const start = tick - (HOP_TICKS - airborne);
    if (airborne && start !== this.hop.start) {
      const [right, up] = HOPS[facing];
      const isRecent = seen && seen.tick <= tick && tick - seen.tick < HOP_TICKS;
      const from = isRecent ? seen : { x: x - right * FROG_SPAN, row: row - up };
      this.hop = { x: from.x - x, row: from.row - row, start };
    }
    this.seen = { x, row, tick };
    const { hop } = this;
    // Most of the way is done at once, since he can already be hit where he lands.
    const share = airborne / (HOP_TICKS + 1);
    return {
      behind: { x: hop.x * share ** 2, row: hop.row * share ** 2 },
      lift: Math.sin(Math.PI * share) * Math.max(1, Math.abs(hop.row)),
      sinceLanding: tick - hop.start - HOP_TICKS,
    };
  }
}

export function sitting(frog: Frog, { tick, isCalm }: Easel, number = 0): Figure {
  return !isCalm && (tick + 53 * number) % BLINK_EVERY >= BLINK_EVERY - BLINK_TICKS ? frog.blinking : frog.front;
}

export function drawThroat(easel: Easel, x: number, foot: number): void {
  stand(easel.bitmap, THROAT.at(easel), x, foot - 2 * easel.down);
}

export function drawFrogShadow({ bitmap, across, down }: Easel, x: number, foot: number): void {
  bitmap.ellipse(x + across, foot - down, 10 * across, 3.6 * down, SHADE);
  bitmap.ellipse(x + across, foot - down, 8 * across, 2.6 * down, SHADE);
}

function postureOf(easel: Easel, facing: Direction, isAloft: boolean): Figure {
  if (facing === 'up') return isAloft ? KARL.leapingUp : KARL.back;
  if (facing === 'down') return isAloft ? KARL.leapingDown : sitting(KARL, easel);
  return isAloft ? KARL.leapingSideways : KARL.side;
}

/** `x` and `y` are the middle of the ground beneath him. */
export function drawKarl(
  easel: Easel,
  { x, y }: Point,
  facing: Direction,
  { lift, sinceLanding }: Flight,
  hasGirl = false,
): void {
  const { bitmap, tick, across, down } = easel;
  const ground = footOf(easel, y);
  const foot = ground - Math.round(HOP_HEIGHT * lift * down);
  if (sinceLanding >= 0 && sinceLanding < DUST_TICKS) {
    const reach = 8 + sinceLanding / 2;
    bitmap.ellipse(x, ground - 2 * down, reach * across, 0.4 * reach * down, LIGHT, down);
  }
  drawFrogShadow(easel, x, ground);
  const heading = facing === 'left' ? -1 : 1;
  const sprite = spriteOf(easel, postureOf(easel, facing, lift > 0), heading);
  const [knot, height] = facing === 'up' || facing === 'down' ? [9, 3] : [4, 5];
  stand(
    bitmap,
    spriteOf(easel, frameOf(SCARF_ENDS, tick / 6), heading),
    x - knot * heading * across,
    foot - height * down,
  );
  // His legs trail behind him, so his head stays where it is.
  stand(bitmap, sprite, x, foot + (lift && facing === 'up' ? 2 * down : 0));
  if (facing === 'down' && !lift && tick % 90 > 72) drawThroat(easel, x, foot);
  if (!hasGirl) return;
  stand(bitmap, GIRL.front.at({ across: 0.66 * across, down: 0.66 * down }), x - 6 * heading * across, foot - 2 * down);
  stand(bitmap, HEART.at(easel), x, foot - (12 + Math.sin(tick / 9)) * down);
}
