import type { Size } from '../core/geometry';
import { SPACE, type Frame, type Layer } from './frame';
import { PIXEL_RESOLUTION } from './look';
import type { Sprite } from './sprite';

const { width: ACROSS, height: DOWN } = PIXEL_RESOLUTION;

/** All that lies behind a frame's text, as one picture: its layers, and the backgrounds of its cells. */
export class Composition implements Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  /** By cell, 1 where a layer shows. The others are plain text. */
  readonly pictured: Uint8Array;

  constructor(readonly cells: Size) {
    this.width = cells.width * ACROSS;
    this.height = cells.height * DOWN;
    this.pixels = new Int32Array(this.width * this.height);
    this.pictured = new Uint8Array(cells.width * cells.height);
  }

  /** Takes the layers off a frame of its size, and blanks the glyphs that they cover. */
  take(frame: Frame): void {
    this.pictured.fill(0);
    for (let line = 0; line < frame.height; line++) this.paintBackgrounds(frame, line);
    frame.layers.forEach((layer, depth) => this.paintLayer(frame, layer, depth));
    frame.dropLayers();
  }

  private paintBackgrounds({ bgs, width: columns }: Frame, line: number): void {
    const { pixels, width } = this;
    const first = line * columns;
    const start = line * DOWN * width;
    for (let left = 0, right = 1; left < columns; left = right++) {
      while (right < columns && bgs[first + right] === bgs[first + left]) right++;
      pixels.fill(bgs[first + left], start + left * ACROSS, start + right * ACROSS);
    }
    for (let rows = 1; rows < DOWN; rows *= 2) pixels.copyWithin(start + rows * width, start, start + rows * width);
  }

  private paintLayer(frame: Frame, layer: Layer, depth: number): void {
    const { glyphs, glyphDepths, bgDepths } = frame;
    const right = Math.min(frame.width, layer.x + layer.canvas.width);
    const bottom = Math.min(frame.height, layer.y + layer.canvas.lines);
    for (let line = Math.max(0, layer.y); line < bottom; line++) {
      const first = line * frame.width;
      let start = Math.max(0, layer.x);
      for (let column = start, cell = first + start; column < right; column++, cell++) {
        const isHidden = bgDepths[cell] > depth;
        const hasGlyphBeneath = glyphDepths[cell] <= depth && glyphs[cell] !== SPACE;
        if (!isHidden && !hasGlyphBeneath) continue;
        this.paintCells(layer, line, start, column);
        start = column + 1;
        if (!isHidden && this.paintCells(layer, line, column, column + 1)) glyphs[cell] = SPACE;
      }
      this.paintCells(layer, line, start, right);
    }
  }

  /** Returns whether the layer had anything there. */
  private paintCells({ canvas, x, y }: Layer, line: number, left: number, right: number): boolean {
    const { pixels, width } = this;
    const { pixels: source, width: sourceWidth } = canvas.bitmap;
    const length = (right - left) * ACROSS;
    let painted = 0;
    for (let row = 0; row < DOWN; row++) {
      let from = (((line - y) * DOWN + row) * sourceWidth + (left - x) * ACROSS) | 0;
      let to = ((line * DOWN + row) * width + left * ACROSS) | 0;
      for (const end = from + length; from < end; from++, to++) {
        // CLEAR is the only colour below 0.
        if (source[from] < 0) continue;
        pixels[to] = source[from];
        painted = 1;
      }
    }
    if (painted) this.pictured.fill(1, line * this.cells.width + left, line * this.cells.width + right);
    return painted > 0;
  }
}
