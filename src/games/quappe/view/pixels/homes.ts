import { HOP_TICKS } from '../../rules/rules';
import { HOME_CENTRES, flyHome, homeCrocodile, isGirlWaiting, type World } from '../../rules/world';
import { LURKER } from './art/crocodiles';
import { GIRL, KARL, SETTLED } from './art/frogs';
import { PERCHES } from './art/perches';
import { ARROW, CROWN, HEART } from './art/signs';
import { footOf, hairOf, pixelsAcross, stand, type Easel } from './easel';
import { drawFrogShadow, drawThroat, sitting } from './karl';
import { drawFly } from './rewards';
import type { Theme } from './theme';

/** He hops in, and then sings. When all are home, they jump for joy in turn. */
function drawResident(easel: Easel, x: number, foot: number, home: number, age: number, isParty: boolean): void {
  const { bitmap, tick, down } = easel;
  drawFrogShadow(easel, x, foot);
  if (age < HOP_TICKS) return stand(bitmap, KARL.leapingUp.at(easel), x, foot + 10 * down * (1 - age / HOP_TICKS) ** 2);
  const lift = isParty ? Math.round(6 * down * Math.max(0, Math.sin(tick / 7 - home))) : 0;
  const isSinging = (tick + 37 * home) % 110 < 26;
  stand(bitmap, (isSinging ? SETTLED.blinking : sitting(SETTLED, easel, home)).at(easel), x, foot - lift);
  stand(bitmap, CROWN.at(easel), x, foot - lift - 10 * down);
  if (isSinging) drawThroat(easel, x, foot - lift);
}

function drawWaitingGirl(easel: Easel, x: number, foot: number, home: number): void {
  drawFrogShadow(easel, x, foot);
  stand(easel.bitmap, sitting(GIRL, easel, home).at(easel), x, foot);
  stand(easel.bitmap, HEART.at(easel), x, foot - 12 * easel.down);
}

export function drawHomes(easel: Easel, { water, cover }: Theme, world: World, middle: number): void {
  const { bitmap, tick, across, down, isCalm } = easel;
  const foot = footOf(easel, middle);
  const crocodile = homeCrocodile(world);
  const fly = flyHome(world);
  const isParty = !isCalm && !world.homes.includes(null);
  HOME_CENTRES.forEach((centre, home) => {
    const x = pixelsAcross(easel, centre);
    const filled = world.homes[home];
    if (crocodile?.home === home) {
      bitmap.ellipse(x, foot - 3 * down, 14 * across, 3.5 * down, water[8], hairOf(easel));
      return stand(bitmap, LURKER[crocodile.threat === 'deadly' ? 'deadly' : 'warning'].at(easel), x, foot - down);
    }
    stand(bitmap, PERCHES[cover].at(easel), x, foot + down / 2);
    if (isGirlWaiting(world, home)) drawWaitingGirl(easel, x, foot - 2 * down, home);
    if (world.twist === 'rescue') return;
    if (filled !== null) drawResident(easel, x, foot - 2 * down, home, tick - filled, isParty);
    else if (fly === home) drawFly(easel, x, middle - 2 * down);
    else stand(bitmap, ARROW.at(easel), x, foot - (8 + (isCalm ? 0 : 1.4 * Math.sin(tick / 10 + home))) * down);
  });
}
