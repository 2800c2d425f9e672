import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { t } from '../../../../text/language';
import { BLACK, CYAN, GREY, LIGHT_GREEN } from '../../../../video/colour';
import { ARENA, isInArena } from '../../rules/arcade/field';
import { coreOf } from '../../rules/arcade/pilot';
import { WEAPONS, type Weapon } from '../../rules/arcade/script';
import type { Ball, Sortie } from '../../rules/arcade/state';
import { chargeLight } from './charges';
import type { Overlay } from './overlay';

// What all kinds of picture share of the daily twists, and the words and figures that lie over them.

const BAND_LINKS = 10;
/** In the arena's pixels from the cockpit. */
const CARGO_ASIDE = 36;

export function bandOf({ ship }: Sortie, ball: Ball): Point[] {
  const core = coreOf(ship);
  return range(1, BAND_LINKS - 1).map((link) => ({
    x: core.x + ((ball.x - core.x) * link) / BAND_LINKS,
    y: core.y + ((ball.y - core.y) * link) / BAND_LINKS,
  }));
}

export function keyOf(lock: Weapon): string {
  return String(WEAPONS.indexOf(lock) + 1);
}

export function isStill({ twist }: Sortie): boolean {
  return twist?.name === 'standstill' && twist.isStill;
}

function writeLocks(overlay: Overlay, { foes }: Sortie): void {
  const { look } = overlay.frame;
  for (const foe of foes) {
    if (!foe.lock || !isInArena(foe)) continue;
    overlay.writeAround(overlay.cellAt(foe), ` ${keyOf(foe.lock)} `, chargeLight(foe.lock, look));
  }
}

function writeCargo(overlay: Overlay, { ship }: Sortie, cargo: number): void {
  const { x, y } = coreOf(ship);
  const aside = y < ARENA.height - 1.5 * CARGO_ASIDE ? CARGO_ASIDE : -CARGO_ASIDE;
  overlay.writeAround(overlay.cellAt({ x, y: y + aside }), t('{count} aboard', { count: cargo }), { fg: LIGHT_GREEN });
}

/** In pixels, the locks are a part of the picture. */
export function writeTwist(overlay: Overlay, sortie: Sortie): void {
  const { twist } = sortie;
  const { frame, area } = overlay;
  if (twist?.name === 'locks' && frame.look.kind !== 'pixels') writeLocks(overlay, sortie);
  if (twist?.name === 'courier') {
    overlay.writeAround(overlay.cellAt(twist.dock), t('Unload'), { fg: LIGHT_GREEN });
    if (twist.cargo) writeCargo(overlay, sortie, twist.cargo);
  }
  if (!isStill(sortie)) return;
  const style = { fg: BLACK, bg: frame.look.colours === 'mono' ? GREY : CYAN };
  overlay.writeAround({ x: area.width >> 1, y: 0 }, ` ${t('All is still until you move')} `, style);
}
