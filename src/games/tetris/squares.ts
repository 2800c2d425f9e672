import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { ViewContext } from '../view';
import type { Kind } from './pieces';

/** A square is two cells. In monochrome its pattern tells the pieces apart. */
const LOOKS: Record<Kind, { face: Colour; shine: Colour; pattern: string }> = {
  I: { face: CYAN, shine: LIGHT_CYAN, pattern: '██' },
  O: { face: BROWN, shine: YELLOW, pattern: '[]' },
  T: { face: MAGENTA, shine: PINK, pattern: '▒▒' },
  S: { face: GREEN, shine: LIGHT_GREEN, pattern: '//' },
  Z: { face: RED, shine: LIGHT_RED, pattern: '\\\\' },
  J: { face: BLUE, shine: LIGHT_BLUE, pattern: '░░' },
  L: { face: GREY, shine: WHITE, pattern: '()' },
};

export function drawSquare(
  frame: Frame,
  x: number,
  y: number,
  kind: Kind,
  context: Pick<ViewContext, 'colours'>,
): void {
  const { face, shine, pattern } = LOOKS[kind];
  if (context.colours !== 'mono') frame.text(x, y, '[]', { fg: face, bg: shine });
  else frame.text(x, y, pattern, pattern < '~' ? { fg: BLACK, bg: GREY } : { fg: WHITE, bg: BLACK });
}
