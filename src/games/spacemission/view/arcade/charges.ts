import { clamp } from '../../../../core/numbers';
import { BLACK, BROWN, CYAN, GREEN, GREY } from '../../../../video/colour';
import type { Style } from '../../../../video/frame';
import type { Look } from '../../../../video/look';
import { ARENA } from '../../rules/arcade/field';
import { coreOf } from '../../rules/arcade/pilot';
import { WEAPONS, type Weapon } from '../../rules/arcade/script';
import type { Sortie } from '../../rules/arcade/state';
import { isCharged } from '../../rules/arcade/weapons';
import { GIFTS } from './names';
import type { Overlay } from './overlay';

/** A CGA has no bright backgrounds. */
const DARK_LIGHTS = { fan: BROWN, lance: CYAN, seeker: GREEN };
/** In the arena's pixels from the cockpit: clear of the flame, and of the wings. */
const BEHIND = 56,
  ASIDE = 32;

export function chargeLight(weapon: Weapon, { kind, colours }: Look): Style {
  if (colours === 'mono') return { fg: BLACK, bg: GREY };
  return { fg: BLACK, bg: kind === 'text' ? DARK_LIGHTS[weapon] : GIFTS[weapon].colour };
}

/** The key of each charged weapon trails the ship. At the left edge there is no room, so they lie beside it. */
export function drawCharges(overlay: Overlay, sortie: Sortie): void {
  if (sortie.absence || !sortie.gear.ships) return;
  const { x, y } = coreOf(sortie.ship);
  const hasRoom = x >= BEHIND;
  const beside = y < ARENA.height / 2 ? y + ASIDE : y - ASIDE;
  const middle = overlay.cellAt(hasRoom ? { x: x - BEHIND, y } : { x, y: beside });
  const line = clamp(middle.y, 1, overlay.area.height - 2);
  WEAPONS.forEach((weapon, index) => {
    if (!isCharged(sortie, weapon)) return;
    const cell = hasRoom ? { ...middle, y: line + index - 1 } : { ...middle, x: middle.x + index - 1 };
    overlay.writeAround(cell, String(index + 1), chargeLight(weapon, overlay.frame.look));
  });
}
