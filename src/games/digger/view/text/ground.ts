import type { Point } from '../../../../core/geometry';
import { wrap } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { attribute } from '../../../../video/attributes';
import { BROWN, CLEAR, GREEN, LIGHT_GREEN, WHITE } from '../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { UNSEEN, type Texture } from './textures';

const GLINT = attribute(WHITE, BROWN);
/** One in so many characters of gold glints at a time. */
const GLINT_RARITY = 9;
const TURF = attribute(GREEN, BROWN);
const TUFT = attribute(LIGHT_GREEN, CLEAR, 'normal');
const TUFTS = '  ,. ,v  .w';

/** Writes the textures of the cells in view. `corner` is the terrain's dot at the pane's top left, and `beat` counts the steps of their motion. */
export class Ground {
  /** The lines of a cell, and the terrain's line at the pane's top. */
  private readonly lines: number;
  private readonly top: number;

  constructor(
    private readonly pane: Pane,
    private readonly corner: Point,
    private readonly cell: number,
    private readonly beat = 0,
  ) {
    this.lines = cell / DOTS_PER_LINE;
    this.top = lineAt(corner.y);
  }

  /** Returns whether any of them moves. */
  draw(textureAt: (x: number, y: number) => Texture, isDim?: (x: number, y: number) => boolean): boolean {
    const { pane, corner, cell, lines, top } = this;
    let hasMotion = false;
    for (let x = Math.floor(corner.x / cell); x * cell < corner.x + pane.width; x++) {
      let above = textureAt(x, Math.floor(top / lines) - 1);
      for (let y = Math.floor(top / lines); y * lines < top + pane.height; y++) {
        const texture = textureAt(x, y);
        this.drawCell(x, y, texture, isDim?.(x, y) ?? false);
        if (texture.hasRim && pane.isMono) this.drawRim(x, y, textureAt);
        if (texture.hasGrass && above.isSky) this.drawGrass(x, y);
        hasMotion ||= texture.motion !== undefined;
        above = texture;
      }
    }
    return hasMotion;
  }

  private drawCell(x: number, y: number, texture: Texture, isDim: boolean): void {
    const { pane, corner, cell, lines, top, beat } = this;
    const { motion } = texture;
    const rows = pane.isPlain ? texture.plainRows : texture.rows;
    const style = isDim ? texture.dim : texture.lit;
    const rise = motion === 'bubbles' ? beat : 0;
    const drift = motion === 'waves' ? beat : 0;
    for (let line = y * lines; line < (y + 1) * lines; line++) {
      const row = rows[wrap(line + rise, rows.length)];
      for (let column = x * cell; column < (x + 1) * cell; column++) {
        const isGlint = motion === 'glints' && (scramble(column, line) + beat) % GLINT_RARITY === 0;
        const glyph = isGlint ? '☼' : row[wrap(column + drift, row.length)];
        pane.put(column - corner.x, line - top, glyph, isGlint ? GLINT : style);
      }
    }
  }

  /** A line along each side that borders on something else. */
  private drawRim(x: number, y: number, textureAt: (x: number, y: number) => Texture): void {
    const { pane, corner, cell, lines, top } = this;
    const texture = textureAt(x, y);
    const endsAt = (right: number, down: number): boolean =>
      ![texture, UNSEEN].includes(textureAt(x + right, y + down));
    const box = { x: x * cell - corner.x, y: y * lines - top, width: cell, height: lines };
    const [upper, lower, left, right] = pane.isPlain ? '--||' : '▄▀▐▌';
    if (endsAt(-1, 0)) pane.fill(left, texture.lit, { ...box, width: 1 });
    if (endsAt(1, 0)) pane.fill(right, texture.lit, { ...box, x: box.x + cell - 1, width: 1 });
    if (endsAt(0, -1)) pane.fill(upper, texture.lit, { ...box, height: 1 });
    if (endsAt(0, 1)) pane.fill(lower, texture.lit, { ...box, y: box.y + lines - 1, height: 1 });
  }

  private drawGrass(x: number, y: number): void {
    const { pane, corner, cell, lines, top } = this;
    const line = y * lines - top;
    for (let column = x * cell; column < (x + 1) * cell; column++) {
      pane.put(column - corner.x, line - 1, TUFTS[scramble(column) % TUFTS.length], TUFT);
      if (!pane.isMono) pane.put(column - corner.x, line, '▀', TURF);
    }
  }
}
