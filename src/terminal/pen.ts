import { BOLD, REVERSE } from '../video/adapters';
import { BLINK, UNDERLINE } from '../video/frame';
import type { ColourCodes } from './palette';

const STYLE_CODES: [flag: number, code: string][] = [
  [BOLD, ';1'],
  [UNDERLINE, ';4'],
  [BLINK, ';5'],
  [REVERSE, ';7'],
];

/** The colours and style that the terminal writes with at the moment. It is told only what changes. */
export class Pen {
  private fg?: ColourCodes;
  private bg?: ColourCodes;
  private flags = 0;

  /** Each frame ends with this, so that none depends on the one before. */
  lift(): string {
    this.fg = this.bg = undefined;
    this.flags = 0;
    return '\x1b[m';
  }

  /** The sequence that takes up these colours and this style. A colour is missing where it does not matter. */
  change(fg: ColourCodes | undefined, bg: ColourCodes | undefined, flags: number): string {
    let codes = '';
    if (flags !== this.flags) {
      this.lift();
      this.flags = flags;
      codes = STYLE_CODES.reduce((all, [flag, code]) => (flags & flag ? all + code : all), '0');
    }
    if (bg && bg !== this.bg) {
      codes = codes ? `${codes};${bg.asBackground}` : bg.asBackground;
      this.bg = bg;
    }
    if (fg && fg !== this.fg) {
      codes = codes ? `${codes};${fg.asForeground}` : fg.asForeground;
      this.fg = fg;
    }
    return codes && `\x1b[${codes}m`;
  }
}
