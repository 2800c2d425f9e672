import { attribute } from '../../../../../../video/attributes';
import { BLACK, BLUE, BROWN, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../../video/colour';
import { DOOR } from '../../../../rules/expedition/tiles';
import type { Sizes } from '../../../text/art';
import { GATEPOST } from '../../sights';
import { sketches } from './sketch';

const GOLDEN = attribute(YELLOW, BLACK);

/** By what a place shows. Each stands in front of an open tile. */
export const FIXTURES: Partial<Record<number, Sizes>> = {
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

/** Two tiles wide, so that it overlaps its posts. Its lock is in the middle. */
export const PORTCULLIS = sketches(
  { main: GOLDEN, '[]•': attribute(WHITE, BROWN, 'inverse') },
  [
    ['█▀█▀▀█▀█', '▌▌▌[]▐▐▐'],
    ['H=H==H=H', '|||[]|||'],
  ],
  [
    ['█▀█▀█▀▀█▀█▀█', '█▄█▄[••]▄█▄█', '▌▌▌▌▌▌▐▐▐▐▐▐'],
    ['H=H=H==H=H=H', 'H=H=[oo]=H=H', '||||||||||||'],
  ],
);

/** Two tiles wide. Its cage has the colour of the shards that open it. */
export const HELD_KEY = sketches(
  { main: GOLDEN, '╒╤╕╘╧╛│': attribute(LIGHT_GREEN, BLACK) },
  [
    ['╒╤╤╤╤╤╤╕', '│O═══╦╗│'],
    ['.======.', '|O===FF|'],
  ],
  [
    ['╒╤╤╤╤╤╤╤╤╤╤╕', '│(O)═════╦╗│', '╘╧╧╧╧╧╧╧╧╧╧╛'],
    ['.==========.', '|(O)=====FF|', "'=========='"],
  ],
);

const SIGNPOST = { main: attribute(WHITE, BLUE) };

export const HINTS = {
  up: sketches(SIGNPOST, [[' /\\ ', ' ││ ']], [['  /\\  ', ' /││\\ ', '  ││  ']]),
  down: sketches(SIGNPOST, [[' ││ ', ' \\/ ']], [['  ││  ', ' \\││/ ', '  \\/  ']]),
  left: sketches(SIGNPOST, [['◄◄══']], [['◄◄════', '      ']]),
  right: sketches(SIGNPOST, [['══►►']], [['════►►', '      ']]),
};
