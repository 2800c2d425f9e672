import { chance } from '../../../../../core/random';
import { ARENA } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Blast, Sortie } from '../../../rules/arcade/state';
import { BOMB_TICKS } from '../../../rules/arcade/weapons';
import { COLD_STAR } from '../../pixels/art/lights';
import { LIGHTS, PLASMA, STEEL } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';

const SPLINTERS = 3;
/** From the front of a bomb's ring to its back: each band's width in the art's pixels, and its shade. */
const BOMB_BANDS = [
  [1, 3],
  [3, 6],
  [3, 4],
  [4, 3],
  [4, 2],
  [5, 1],
];
const BOMB_WAKE = 14;
const CALM_SHADE = 2;

/** A hit is a star in the colour of the ship's fire. From armour, only cold splinters fly back. */
function drawImpact(screen: Screen, blast: Blast, progress: number): void {
  const { bitmap, scale, isCalm } = screen;
  const place = screen.pixelAt(blast);
  const isHit = blast.kind === 'hit';
  const reach = blast.radius * (0.4 + progress);
  for (let splinter = 0; splinter < SPLINTERS; splinter++) {
    const angle = Math.PI * (0.5 + (splinter + chance(splinter, blast.y | 0)) / SPLINTERS);
    const [from, to] = [0.65 * reach, reach].map((out) =>
      screen.beside(place, out * Math.cos(angle), out * Math.sin(angle)),
    );
    bitmap.line(from, to, isHit ? PLASMA[4] : STEEL[5]);
  }
  const size = 2 * Math.round(scale * (5 - 4 * progress)) + 1;
  if (isHit && !isCalm) bitmap.drawCentred(COLD_STAR.sprite(size, size), place.x, place.y);
}

export function drawImpacts(screen: Screen, blasts: Blast[], sinceTick: number): void {
  for (const blast of blasts)
    if (blast.kind !== 'explosion' && blast.age >= 0) drawImpact(screen, blast, (blast.age + sinceTick) / blast.ticks);
}

export function drawBomb(screen: Screen, { ship, bombTicks }: Sortie, sinceTick: number): void {
  if (!bombTicks) return;
  const { bitmap, scale, isCalm } = screen;
  const { x, y } = screen.pixelAt(coreOf(ship));
  let radius = (screen.across * ARENA.width * (BOMB_TICKS + sinceTick - bombTicks)) / BOMB_TICKS;
  for (const [width, shade] of BOMB_BANDS) {
    bitmap.ellipse(x, y, radius, radius, PLASMA[isCalm ? Math.min(shade, CALM_SHADE) : shade], scale * width + 1);
    radius -= scale * width;
  }
  bitmap.ellipse(x, y, radius, radius, LIGHTS.cold, scale * BOMB_WAKE);
}
