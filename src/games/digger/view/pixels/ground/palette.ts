import { clamp } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import type { Ramp } from '../../../../../video/pixels/ramp';

// The ground is kept as texels, which are a ramp and a shade. Light only moves a texel along its ramp, so it adds no colours.

export const SHADES = 64;
/** A liquid has these in place of shades, once for each of its tones. */
export const PHASES = 16;
export const LEVEL_BITS = 5;
export const LEVELS = 1 << LEVEL_BITS;
/** The level of daylight. A lamp is brighter close by. */
export const FULL_LEVEL = 25;
export const SEE_THROUGH = 0;

export interface Dye {
  ramp: Ramp;
  /** It never has less light than this. */
  glow?: number;
  /** A lamp makes it no brighter than the day does, which would bleach it. */
  isPale?: boolean;
  /** For a liquid: its brightness, from 0 to 1, at a share of its cycle. */
  cycle?: (share: number) => number;
}

const TONE_STEP = 0.13;
/** The share of its brightness that ground keeps without any light. */
const UNLIT = 0.36;
/** Above 1, light falls away faster than its level does. */
const FALLOFF = 1.6;
const GAINS = Array.from({ length: LEVELS }, (_, level) => Math.max(UNLIT, (level / FULL_LEVEL) ** FALLOFF));

export class Palette {
  /** By texel, and then by level of light. */
  colours = new Int32Array(8 * SHADES * LEVELS).fill(CLEAR);
  private readonly texels = new Map<Dye, number>();
  private phase = 0;

  /** That of its darkest shade. */
  texelOf(dye: Dye): number {
    let first = this.texels.get(dye);
    if (first !== undefined) return first;
    first = SHADES * (this.texels.size + 1);
    this.texels.set(dye, first);
    if (first * LEVELS >= this.colours.length) {
      const larger = new Int32Array(2 * this.colours.length);
      larger.set(this.colours);
      this.colours = larger;
    }
    this.mix(dye, first);
    return first;
  }

  /** Moves the liquids on. */
  cycleTo(phase: number): void {
    if (phase === this.phase) return;
    this.phase = phase;
    for (const [dye, first] of this.texels) if (dye.cycle) this.mix(dye, first);
  }

  private mix({ ramp, glow = 0, isPale, cycle }: Dye, first: number): void {
    const last = ramp.length - 1;
    for (let shade = 0; shade < SHADES; shade++) {
      const tone = TONE_STEP * (Math.floor(shade / PHASES) - 1);
      const brightness = cycle ? cycle(((shade + this.phase) % PHASES) / PHASES) + tone : shade / SHADES;
      for (let level = 0; level < LEVELS; level++) {
        const gain = Math.max(glow, isPale || cycle ? Math.min(1, GAINS[level]) : GAINS[level]);
        const step = Math.round(last * brightness * gain);
        this.colours[(first + shade) * LEVELS + level] = ramp[clamp(step, 0, last)];
      }
    }
  }
}
