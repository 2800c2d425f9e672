import { below, createRandom } from '../core/random';
import { WHITE } from './colour';
import { flatten } from './flatten';
import { BLINK, SPACE, UNDERLINE, type Frame } from './frame';

/** Takes the blink flags off a frame, hiding those cells unless `visible`. Returns whether there were any. */
export function resolveBlink(frame: Frame, visible: boolean): boolean {
  const { flags, glyphs } = frame;
  if (!flags.includes(BLINK) && !flags.includes(BLINK | UNDERLINE)) return false;
  for (let index = 0; index < flags.length; index++) {
    if (!(flags[index] & BLINK)) continue;
    flags[index] &= ~BLINK;
    if (!visible) glyphs[index] = SPACE;
  }
  return true;
}

/** The specks of a CGA that is written to while it draws. */
export class Snow {
  private readonly random = createRandom(1981);
  private previous = new Int32Array();

  /** Returns whether any fell, in which case the frame should be drawn again soon. */
  fall(frame: Frame): boolean {
    // The card is written to in cells, so those are what counts.
    flatten(frame);
    const { glyphs, bgs, width, height } = frame;
    if (this.previous.length !== glyphs.length) this.previous = new Int32Array(glyphs.length);
    let changed = 0;
    for (let index = 0; index < glyphs.length; index++) {
      const cell = glyphs[index] ^ (bgs[index] << 16);
      if (cell !== this.previous[index]) changed++;
      this.previous[index] = cell;
    }
    if (changed < glyphs.length / 6) return false;
    for (let speck = 0; speck < changed / 40; speck++) {
      frame.text(below(this.random, width), below(this.random, height), '·-∙'[speck % 3], { fg: WHITE });
    }
    return true;
  }
}
