import { attribute, type Attribute } from '../../../../../video/attributes';
import { BLACK, BROWN, MAGENTA, WHITE, YELLOW } from '../../../../../video/colour';
import type { Pane } from '../../../../../video/pane';
import type { Body } from '../../../rules/arcade/field';
import { isAboutToRam } from '../../../rules/arcade/foes';
import { isCharging } from '../../../rules/arcade/guns';
import type { Foe, Sortie } from '../../../rules/arcade/state';
import { TINTS } from '../../text/field';
import type { Figure } from '../../text/figure';
import { isHanging } from '../shapes';
import { PART_FIGURES } from './boss-art';
import { boxOf } from './cells';
import { CEILING_TURRET, FOE_FIGURES, SHUT_BULWARK } from './foe-art';

const GLOW = attribute(WHITE, MAGENTA, 'inverse');
const ALARM = attribute(WHITE, BLACK);
const GOLDEN = attribute(YELLOW, BROWN, 'bright');
const LOOT = attribute(YELLOW);

function figureOf(foe: Foe, slabs: Body[]): Figure {
  const { kind, isShut } = foe;
  if (kind === 'bulwark' && isShut) return SHUT_BULWARK;
  if (kind === 'turret' && isHanging(foe, slabs)) return CEILING_TURRET;
  if (kind in FOE_FIGURES) return FOE_FIGURES[kind as keyof typeof FOE_FIGURES];
  return PART_FIGURES[kind as keyof typeof PART_FIGURES][isShut ? 'shut' : 'open'];
}

/** One that backs off keeps its gun on the ship, and so does a boss, but for the serpent. */
function facesRight({ velocity, course, part, kind }: Foe): boolean {
  return velocity.x > 0 && (part === undefined ? course?.path !== 'hold' : kind === 'serpent-head');
}

function warningOf(foe: Foe): string | undefined {
  if (isAboutToRam(foe)) return '«';
  return isCharging(foe) ? '!' : undefined;
}

function tintOf(foe: Foe, bearsGift: boolean, isCalm: boolean): Attribute | undefined {
  if (warningOf(foe)) return GLOW;
  if (foe.flash && !isCalm) return TINTS.hit;
  return bearsGift ? GOLDEN : undefined;
}

/** A warning stands before a foe, and the sign of a gift behind it. */
export function writeFoes(pane: Pane, { foes, formations }: Sortie, slabs: Body[]): void {
  for (const foe of foes) {
    const bearsGift = Boolean(formations[foe.formation!]?.gift);
    const isMirrored = facesRight(foe);
    const tint = tintOf(foe, bearsGift, pane.look.isCalm);
    const cells = figureOf(foe, slabs).draw(pane, boxOf(pane, foe), tint, isMirrored);
    const sides = [cells.x - 1, cells.x + cells.width];
    const [front, back] = isMirrored ? sides.reverse() : sides;
    const warning = warningOf(foe);
    if (warning) pane.fill(warning, ALARM, { ...cells, x: front, width: 1 });
    if (bearsGift) pane.put(back, cells.y + (cells.height >> 1), '$', LOOT);
  }
}
