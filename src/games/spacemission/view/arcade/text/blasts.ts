import { attribute } from '../../../../../video/attributes';
import { BLUE, LIGHT_CYAN, WHITE, YELLOW } from '../../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import type { Pane } from '../../../../../video/pane';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Blast, Sortie } from '../../../rules/arcade/state';
import { BOMB_TICKS } from '../../../rules/arcade/weapons';
import { blastProgress } from '../../effects';
import { writeExplosion } from '../../text/fire';
import { boxOf, placeOf } from './cells';

const SPARKS = { hit: { glyph: '*', style: attribute(YELLOW) }, clank: { glyph: 'x', style: attribute(WHITE) } };
/** From the outside in, each this many columns thick. */
const RING = [
  { glyph: '▒', style: attribute(WHITE) },
  { glyph: '░', style: attribute(LIGHT_CYAN) },
  { glyph: '·', style: attribute(BLUE) },
];
const RING_BAND = 2;

export function writeExplosions(pane: Pane, blasts: Blast[]): void {
  for (const { kind, x, y, radius, age, ticks } of blasts) {
    if (kind !== 'explosion' || age < 0) continue;
    const { width } = boxOf(pane, { x, y, width: radius, height: 0 });
    writeExplosion(pane, placeOf(pane, { x, y }), width, blastProgress({ age, steps: ticks }, pane.look));
  }
}

export function writeSparks(pane: Pane, blasts: Blast[]): void {
  for (const blast of blasts) {
    if (blast.kind === 'explosion') continue;
    const { x, y } = placeOf(pane, blast);
    const { glyph, style } = SPARKS[blast.kind];
    pane.put(Math.floor(x) - 1, Math.floor(y), glyph, style);
  }
}

export function writeBomb(pane: Pane, { bombTicks, ship }: Sortie): void {
  if (!bombTicks) return;
  const middle = placeOf(pane, coreOf(ship));
  const radius = pane.width * (1 - (bombTicks - 1) / BOMB_TICKS);
  for (let y = 0; y < pane.height; y++) {
    for (let x = 0; x < pane.width; x++) {
      const depth = radius - Math.sqrt((x - middle.x) ** 2 + (DOTS_PER_LINE * (y + 0.5 - middle.y)) ** 2);
      if (depth < 0 || depth >= RING.length * RING_BAND) continue;
      const { glyph, style } = RING[Math.floor(depth / RING_BAND)];
      pane.put(x, y, glyph, style);
    }
  }
}
