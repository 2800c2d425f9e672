import { attribute } from '../../../../../../video/attributes';
import { BLACK, BROWN, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../../video/colour';
import { DOOR, GATE } from '../../../../rules/expedition/tiles';
import type { Sizes } from '../../../text/art';
import { GATEPOST } from '../../sights';
import { sketches } from './sketch';

const GOLDEN = attribute(YELLOW, BLACK);

/** By what a place shows. Each stands in front of an open tile. */
export const FIXTURES: Partial<Record<number, Sizes>> = {
  [GATE]: sketches(
    { main: GOLDEN, '[]•': attribute(YELLOW, BROWN, 'inverse') },
    [
      ['╬[]╬', '╫╫╫╫'],
      ['#[]#', 'HHHH'],
    ],
    [
      ['╬╬╬╬╬╬', '╬[••]╬', '╫╫╫╫╫╫'],
      ['######', '#[oo]#', 'HHHHHH'],
    ],
  ),
  [GATEPOST]: sketches(
    { main: attribute(GREY, BLACK) },
    [
      ['▀██▀', '▄██▄'],
      ['=██=', '=██='],
    ],
    [
      ['▀████▀', ' ████ ', '▄████▄'],
      ['=████=', ' ████ ', '=████='],
    ],
  ),
  [DOOR]: sketches(
    { main: attribute(LIGHT_CYAN, BLACK), '↓': attribute(WHITE, BLACK) },
    [
      ['╔↓↓╗', '║  ║'],
      ['/vv\\', '|  |'],
    ],
    [
      ['╔═↓↓═╗', '║    ║', '║    ║'],
      ['/-vv-\\', '|    |', '|    |'],
    ],
  ),
};

/** Two tiles wide. The clamp has the colour of the shards that open it. */
export const HELD_KEY = sketches(
  { main: GOLDEN, '╒╤╕╘╧╛╪─│': attribute(LIGHT_GREEN, BLACK) },
  [
    ['╒╤╤╤╤╤╤╕', '│O═══╦╗│'],
    ['.======.', '|O===FF|'],
  ],
  [
    ['╒╤╤╤╤╤╤╤╤╤╤╕', '│(O)═════╦╗│', '╘╧╧╧╧╧╧╧╧╧╧╛'],
    ['.==========.', '|(O)=====FF|', "'=========='"],
  ],
);

function hint(sign: string): Sizes {
  return sketches(
    { main: attribute(BLACK, GREY, 'inverse') },
    [[sign.repeat(2), sign.repeat(2)]],
    [[sign.repeat(4), '    ']],
  );
}

export const HINTS = { up: hint('↑'), down: hint('↓'), left: hint('←'), right: hint('→') };
