import { attribute } from '../../../../../../video/attributes';
import { BLACK, BROWN, GREY, LIGHT_CYAN, LIGHT_RED, RED, YELLOW } from '../../../../../../video/colour';
import { TextArt } from '../../../../../../video/text-art';
import type { Sizes } from '../../../text/art';

const TIMBER = {
  r: attribute(LIGHT_RED, RED, 'normal'),
  l: attribute(BLACK, BROWN),
  d: attribute(BROWN, BLACK),
  w: attribute(LIGHT_CYAN, BLACK, 'normal'),
  s: attribute(YELLOW, BLACK),
  c: attribute(GREY),
};

/** It is three tiles wide, and the middle one is its door. */
export const HUT: Sizes = [
  new TextArt(
    TIMBER,
    ['        ╥╥  ', '        cc  ', '        ||  '],
    ['  ////\\\\\\\\  ', '  rrrrrrrr  '],
    ['////[$$]\\\\\\\\', 'rrrrssssrrrr'],
    ['║┼┼║    ║┼┼║', 'lwwlddddlwwl'],
    ['║══║    ║══║', 'llllddddllll'],
  ),
  new TextArt(
    TIMBER,
    ['            ╥╥    ', '            cc    ', '            ||    '],
    ['    /////\\\\\\\\\\    ', '    rrrrrrrrrr    '],
    ['  ///////\\\\\\\\\\\\\\  ', '  rrrrrrrrrrrrrr  '],
    ['///////[$$]\\\\\\\\\\\\\\', 'rrrrrrrssssrrrrrrr'],
    ['║┌┬┬┐║      ║┌┬┬┐║', 'lwwwwlddddddlwwwwl'],
    ['║└┴┴┘║      ║└┴┴┘║', 'lwwwwlddddddlwwwwl'],
    ['║════║      ║════║', 'llllllddddddllllll'],
  ),
];
