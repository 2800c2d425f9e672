import { BLACK, BLUE, CYAN, DARK_GREY, GREEN, GREY, LIGHT_BLUE, mixed, rgb, type Colour } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { ViewContext } from '../view';
import type { Level } from './level';
import { pointOf, type Network } from './network';

/** A cell is two columns of a line, and the streets start below the status line. */
export const TOP = 1;
export const ARROWS = '→↑←↓';

const PALETTES: [ground: Colour, plain: Colour][] = [
  [rgb(0x14605c), CYAN],
  [rgb(0x245c1c), GREEN],
  [rgb(0x243c78), LIGHT_BLUE],
  [rgb(0x4c5c4c), DARK_GREY],
];
const BONUS_PALETTE = [rgb(0x1830c8), LIGHT_BLUE];
const ASPHALT = rgb(0x202024),
  BONUS_ASPHALT = rgb(0x000860);

/** By BACKITEM. Without shades of colour, solid boxes would outshine the cars. */
const FILLS = [
  ['┌──┐', '└──┘'],
  [' ╬╬ ', ' ╬╬ '],
  [' ▄▄ ', ' ▀▀ '],
  ['▗▄▄▖', '▝▀▀▘'],
];
const PLAIN_FILLS = [FILLS[0], FILLS[1], ['·░░·', '····'], ['░░░·', '░░░·']];

export function drawScenery(
  frame: Frame,
  { rows, lanes }: Network,
  { palette, backItem }: Level,
  isBonus: boolean,
  { colours }: ViewContext,
): void {
  const [ground, plain] = isBonus ? BONUS_PALETTE : PALETTES[palette];
  const isRich = colours === 'rgb';
  const fill = (isRich ? FILLS : PLAIN_FILLS)[backItem];
  const style = isRich
    ? { fg: mixed(ground, GREY, 0.2), bg: ground }
    : { fg: colours === 'mono' ? GREY : plain, bg: isBonus ? BLUE : BLACK };
  const street = { fg: isRich ? rgb(0x585860) : DARK_GREY, bg: !isRich ? BLACK : isBonus ? BONUS_ASPHALT : ASPHALT };
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      for (let line = 0; line < 2; line++)
        frame.text(4 * x, TOP + 2 * y + line, row[x] === ' ' ? fill[line] : '    ', row[x] === ' ' ? style : street);
  });
  for (const { cells, firstHeading } of lanes) {
    const { x, y } = pointOf(cells[0]);
    if (colours !== 'mono') frame.text(2 * x + Number(firstHeading === 1), TOP + y, ARROWS[firstHeading], street);
  }
}
