import { LIGHT_RED, YELLOW } from '../../../../../video/colour';
import { COMMON_INKS, ink, type Ink } from '../../../../../video/ink';
import type { Mine } from '../../../rules/expedition/state';
import { TICKS_PER_SECOND } from '../../../rules/round';
import { perilsIn, type Peril } from '../perils';
import { CHEVRONS } from './art/arrows';
import { FINDS } from './art/finds';
import type { Easel } from './easel';

const DANGER = ink(0xff1030, LIGHT_RED);
const WASHES: Record<Peril['kind'], [ink: Ink, share: number]> = {
  near: [DANGER, 0.36],
  charge: [DANGER, 0.6],
  flash: [ink(0xffa080, YELLOW), 0.7],
};

/** Reddens each tile that is about to be hit. */
export function drawWarnings(easel: Easel, mine: Mine): void {
  for (const { at, kind, way } of perilsIn(mine, easel.look)) {
    easel.wash(at, ...WASHES[kind]);
    if (!way) continue;
    const { art, ...flips } = CHEVRONS[way];
    easel.stamp(art, at, flips);
  }
}

/** Each counts its seconds down. */
export function drawFuses(easel: Easel, { fuses }: Mine): void {
  for (const fuse of fuses) {
    if (fuse.kind === 'flint') easel.stamp(FINDS.flint, fuse);
    easel.markAbove(fuse, `${Math.ceil(fuse.ticks / TICKS_PER_SECOND)}!`, COMMON_INKS.k, COMMON_INKS.Y);
  }
}
