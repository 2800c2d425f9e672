import type { Canvas } from '../../../../../video/canvas';
import type { Colour } from '../../../../../video/colour';
import { Sky } from '../../sky';
import { ramp, type Tone } from './tones';

/** By stretch. The skies that are magenta and purple in the normal mode would hide bullets, and become olive and slate. */
const TINTS = [undefined, ramp(0x040400, 0x68602c, 0xffffff), undefined, ramp(0x000204, 0x505c68, 0xffffff)];

/** The normal mode's sky, without the hues of a bullet. */
export class DimSky extends Sky {
  private readonly tint?: Tone['rgb'];
  private readonly tinted = new Map<Colour, Colour>();

  constructor(canvas: Canvas, stretch: number) {
    super(canvas, stretch);
    this.tint = TINTS[stretch % TINTS.length];
  }

  override paint(canvas: Canvas, steps: number): void {
    super.paint(canvas, steps);
    const { tint, tinted } = this;
    if (!tint) return;
    const { pixels } = canvas.bitmap;
    // The sky has few colours, in long runs.
    for (let start = 0, end = 0; start < pixels.length; start = end) {
      const colour = pixels[start];
      while (end < pixels.length && pixels[end] === colour) end++;
      if (!tinted.has(colour)) tinted.set(colour, tint(colour));
      pixels.fill(tinted.get(colour)!, start, end);
    }
  }
}
