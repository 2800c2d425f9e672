import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { chance } from '../../../../core/random';
import type { Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { Death as EndlessDeath } from '../../rules/endless/hazards';
import type { Death } from '../../rules/hazards';
import { DYING_TICKS } from '../../rules/rules';
import { GHOST, KARL, POISONED } from './art/frogs';
import { ALARM_CLOCK, STAR, WING } from './art/signs';
import { footOf, hairOf, spriteOf, stand, type Easel } from './easel';
import { drawFrogShadow } from './karl';
import { GOLD, LIME, RED } from './palette';
import { drawBubbles } from './things';

/** `x` and `y` are the middle of the ground beneath him, and `progress` runs from 0 to 1. */
interface Dying extends Point {
  progress: number;
  water: Ramp;
}

type Ending = (easel: Easel, dying: Dying) => void;

/** When his ghost sets out. */
const PARTING = 0.42;

/** Drops or shreds that fly up and fall back. */
function drawSpray({ bitmap, across, down, isCalm }: Easel, { x, y, progress }: Dying, colours: Colour[]): void {
  const time = 0.12 + 2.2 * progress;
  if (isCalm || time > 1) return;
  for (let drop = 0; drop < 26; drop++) {
    const right = (drop % 2 ? 1 : -1) * (4 + 20 * chance(drop, 1) * time);
    const rise = (26 + 54 * chance(drop, 2)) * time * (1 - time);
    const size = drop % 3 ? 1 : 2;
    bitmap.rect(x + right * across, y + (2 - rise) * down, size * across, 2 * down, colours[drop % colours.length]);
  }
}

function drawStars({ bitmap, across, down, isCalm }: Easel, { x, y, progress }: Dying): void {
  for (let star = 0; star < 3; star++) {
    const angle = 2 * Math.PI * (star / 3 + (isCalm ? 0.1 : 2 * progress));
    bitmap.drawCentred(STAR.scaled(down), x + 10 * across * Math.cos(angle), y + (3 * Math.sin(angle) - 9) * down);
  }
}

const flattened: Ending = (easel, dying) => {
  stand(easel.bitmap, KARL.flat.at(easel), dying.x, footOf(easel, dying.y) + easel.down);
  drawSpray(easel, dying, [LIME[3], LIME[5], GOLD[5]]);
  drawStars(easel, dying);
};

const drowned: Ending = (easel, dying) => {
  const { bitmap, across, down } = easel;
  const { x, y, progress, water } = dying;
  const surface = y + 2 * down;
  for (let ring = 0; ring < 3; ring++) {
    const age = 0.25 + 1.5 * progress - 0.25 * ring;
    if (age > 0 && age < 1)
      bitmap.ellipse(
        x,
        surface,
        (6 + 16 * age) * across,
        (2.5 + 5 * age) * down,
        water[age < 0.6 ? 9 : 7],
        hairOf(easel),
      );
  }
  const { width, height, pixels } = KARL.front.at(easel);
  const showing = Math.round(height * (0.7 - 1.5 * progress));
  if (showing > 0) stand(bitmap, new Bitmap(width, showing, pixels), x, surface + down);
  else drawBubbles(easel, water, x, y, progress * DYING_TICKS);
  drawSpray(easel, dying, [water[9], water[8], water[9]]);
};

/** He is drawn into the jaws, and only shreds of his scarf are left. */
const eaten: Ending = (easel, dying) => {
  const { x, y, progress } = dying;
  const size = 1 - Math.floor(10 * progress) / 5;
  const scale = { across: size * easel.across, down: size * easel.down };
  if (size > 0.3) easel.bitmap.drawCentred(KARL.leapingUp.at(scale, { upsideDown: true }), x, y - easel.down);
  drawSpray(easel, dying, [LIME[3], RED[3], LIME[4]]);
};

const poisoned: Ending = (easel, dying) => {
  const foot = footOf(easel, dying.y);
  drawFrogShadow(easel, dying.x, foot);
  stand(
    easel.bitmap,
    dying.progress < 0.25 ? POISONED.front.at(easel) : POISONED.blinking.at(easel, { upsideDown: true }),
    dying.x,
    foot,
  );
  drawStars(easel, dying);
};

/** He bounces back, and lands on his head. */
const stunned: Ending = (easel, dying) => {
  const tumble = Math.min(1, 4 * dying.progress);
  const y = dying.y + 6 * tumble * easel.down;
  easel.bitmap.drawCentred(KARL.blinking.at(easel, { turn: tumble / 2 }), dying.x, y);
  drawStars(easel, { ...dying, y });
};

const timedOut: Ending = (easel, dying) => {
  const { bitmap, across, down, isCalm } = easel;
  const foot = footOf(easel, dying.y);
  const rattle = isCalm ? 0 : Math.sin(90 * dying.progress);
  drawFrogShadow(easel, dying.x, foot);
  stand(bitmap, KARL.blinking.at(easel), dying.x, foot);
  stand(bitmap, ALARM_CLOCK.at(easel), dying.x + (13 + rattle) * across, foot - 6 * down);
};

const ENDINGS: Partial<Record<Death | EndlessDeath, Ending>> = {
  water: drowned,
  turtle: drowned,
  edge: drowned,
  mouth: eaten,
  otter: eaten,
  lurker: eaten,
  snake: poisoned,
  bank: stunned,
  rammed: stunned,
  occupied: stunned,
  clock: timedOut,
};

function drawGhost(easel: Easel, { x, y, progress }: Dying): void {
  const { bitmap, across, down } = easel;
  const time = (progress - PARTING) / (1 - PARTING);
  const middle = x + 3 * across * Math.sin(7 * time);
  const foot = y - 26 * time * down;
  for (const side of [-1, 1])
    stand(
      bitmap,
      spriteOf(easel, WING, side),
      middle + 10 * side * across,
      foot - (4 + 1.5 * Math.sin(22 * time)) * down,
    );
  stand(bitmap, GHOST.blinking.at(easel), middle, foot);
  bitmap.ellipse(middle, foot - 17.5 * down, 5 * across, 2 * down, GOLD[4], hairOf(easel));
}

/** Whatever has no ending of its own has run him over. */
export function drawDeath(easel: Easel, death: Death | EndlessDeath, dying: Dying): void {
  const margin = 6 * easel.across;
  const inSight = { ...dying, x: clamp(dying.x, margin, easel.bitmap.width - margin) };
  (ENDINGS[death] ?? flattened)(easel, inSight);
  if (dying.progress > PARTING) drawGhost(easel, inSight);
}
