import { decode } from 'iconv-lite';
import { range } from '../../src/core/numbers';
import { BLACK, rgb } from '../../src/video/colour';
import { BLINK, UNDERLINE, type Cell } from '../../src/video/frame';

// What each screen can show. It is written down apart from the adapters, so that it can judge them.

const ASCII = decode(Buffer.from(range(32, 126)), 'ascii');
export const CP437 = `☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂${ASCII}${decode(Buffer.from(range(128, 254)), 'cp437')}`;
/** Of CP437, what the fonts Lat15 and Uni2 both have. */
const CONSOLE = CP437.replace(/[^ -~¡-ÿ─-╬♦•‼↑↓→←▲▼░▒█π≥≤≈■]/g, '');

const isColour =
  (backgrounds: number) =>
  ({ fg, bg, flags }: Cell) =>
    fg < 16 && bg < backgrounds && (flags & ~BLINK) === 0;

const isPhosphor =
  (normal: number, bright: number) =>
  ({ fg, bg, flags }: Cell) => {
    const isInverse = fg === BLACK && bg === rgb(normal);
    const isLit = bg === BLACK && [rgb(normal), rgb(bright)].includes(fg);
    return (isLit && (flags & ~(BLINK | UNDERLINE)) === 0) || (isInverse && (flags & ~BLINK) === 0);
  };

export const SCREENS = {
  mda: { video: 'mda', glyphs: CP437, hasAttribute: isPhosphor(0x00bb00, 0x55ff55) },
  hgc: { video: 'hgc', glyphs: CP437, hasAttribute: isPhosphor(0xc87800, 0xffd040) },
  cga: { video: 'cga', glyphs: CP437, hasAttribute: isColour(8) },
  'cga-snow': { video: 'cga-snow', glyphs: CP437, hasAttribute: isColour(8) },
  ega: { video: 'ega', glyphs: CP437, hasAttribute: isColour(16) },
  'the Linux console': { video: 'vga', term: 'linux', glyphs: CONSOLE, hasAttribute: isColour(8) },
  'ASCII only': { video: 'vga', ascii: true, glyphs: ASCII, hasAttribute: isColour(16) },
};
