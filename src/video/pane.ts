import type { Rect, Size } from '../core/geometry';
import type { Attribute } from './attributes';
import type { Frame } from './frame';
import { hasHalfBlocks, type Look } from './look';
import type { TextArt } from './text-art';

/** A part of a frame on which a text picture is drawn. Places are whole cells from its corner, and nothing is drawn outside it. */
export class Pane implements Size {
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  /** It has fewer characters than CP437. */
  readonly isPlain: boolean;
  readonly isMono: boolean;

  constructor(
    private readonly frame: Frame,
    private readonly area: Rect,
  ) {
    this.width = area.width;
    this.height = area.height;
    this.look = frame.look;
    this.isPlain = !hasHalfBlocks(frame.look);
    this.isMono = frame.look.colours === 'mono';
  }

  put(x: number, y: number, glyph: string, attribute: Attribute): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { fg, bg, flags } = this.isMono ? attribute.mono : attribute.colour;
    this.frame.put(this.area.x + x, this.area.y + y, glyph.charCodeAt(0), fg, bg, flags);
  }

  /** For our own characters, each one cell wide. A user's text goes through the frame. */
  text(x: number, y: number, glyphs: string, attribute: Attribute): void {
    for (let at = 0; at < glyphs.length; at++) this.put(x + at, y, glyphs[at], attribute);
  }

  /** By default it fills the whole pane. */
  fill(glyph: string, attribute: Attribute, rect: Rect = { x: 0, y: 0, width: this.width, height: this.height }): void {
    const left = Math.max(0, rect.x);
    const top = Math.max(0, rect.y);
    const width = Math.min(this.width, rect.x + rect.width) - left;
    const height = Math.min(this.height, rect.y + rect.height) - top;
    const clipped = { x: this.area.x + left, y: this.area.y + top, width, height };
    this.frame.fill(clipped, glyph, this.isMono ? attribute.mono : attribute.colour);
  }

  /** With `tint`, all of it has that attribute. */
  draw({ rows, attributes }: TextArt, x: number, y: number, tint?: Attribute): void {
    rows.forEach(([fine, letters, plain = fine], row) => {
      const glyphs = this.isPlain ? plain : fine;
      for (let at = 0; at < letters.length; at++)
        if (letters[at] !== ' ') this.put(x + at, y + row, glyphs[at], tint ?? attributes[letters[at]]);
    });
  }

  drawCentred(art: TextArt): void {
    this.draw(art, (this.width - art.width) >> 1, (this.height - art.height) >> 1);
  }
}
