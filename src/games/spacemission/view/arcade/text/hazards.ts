import { attribute } from '../../../../../video/attributes';
import { BLACK, DARK_GREY, MAGENTA, PINK, WHITE } from '../../../../../video/colour';
import type { Pane } from '../../../../../video/pane';
import { fenceOf, fenceState } from '../../../rules/arcade/foes';
import type { Beam, Bullet, Foe, Sortie } from '../../../rules/arcade/state';
import { isPillar } from '../shapes';
import { boxOf, cellsOf } from './cells';

// All that is pink hurts, or is about to.

const BULLET = attribute(PINK, BLACK);
const OUTLINE = attribute(PINK);
const BLAZE = attribute(WHITE, MAGENTA, 'inverse');
const FENCES = {
  off: { glyphs: ': ', style: attribute(DARK_GREY) },
  warning: { glyphs: '!:', style: OUTLINE },
  on: { glyphs: '╫╫', style: BLAZE },
};
const WARNING = { edge: '- - - ! ', inside: '      ! ' };
/** A beam takes each line that it covers more of than this. */
const GRAZE = 0.2;

function writePillar(pane: Pane, pillar: Beam): void {
  const cells = cellsOf(pane, pillar);
  if (!pillar.warning) return pane.fill('≈', BLAZE, cells);
  for (let y = 0; y < pane.height; y++) {
    const edge = y % 2 ? '|' : '!';
    const inside = ''.padEnd(cells.width - 2, y % 3 === 1 ? '  ! ' : ' ');
    pane.text(cells.x, y, edge + inside + edge, OUTLINE);
  }
}

function writeBeam(pane: Pane, beam: Beam): void {
  if (isPillar(beam)) return writePillar(pane, beam);
  const box = boxOf(pane, beam);
  const top = Math.floor(box.y + GRAZE);
  const bottom = Math.ceil(box.y + box.height - GRAZE);
  const width = Math.round(box.width);
  if (!beam.warning) return pane.fill('≈', BLAZE, { x: 0, y: top, width, height: bottom - top });
  for (let y = top; y < bottom; y++) {
    const pattern = y === top || y === bottom - 1 ? WARNING.edge : WARNING.inside;
    pane.text(0, y, ''.padEnd(width, pattern), OUTLINE);
  }
}

function writeFence(pane: Pane, gate: Foe): void {
  const { glyphs, style } = FENCES[fenceState(gate)];
  const { x, width } = cellsOf(pane, fenceOf(gate));
  for (let y = 0; y < pane.height; y++) pane.text(x, y, glyphs[y % 2].repeat(width), style);
}

export function writeRays(pane: Pane, { beams, foes }: Sortie): void {
  for (const foe of foes) if (foe.kind === 'gate') writeFence(pane, foe);
  for (const beam of beams) if (beam.warning) writeBeam(pane, beam);
  for (const beam of beams) if (!beam.warning) writeBeam(pane, beam);
}

export function writeBullets(pane: Pane, bullets: Bullet[]): void {
  for (const bullet of bullets) pane.fill(pane.isPlain ? '@' : '◘', BULLET, cellsOf(pane, bullet));
}
