import { attribute } from '../../../../../../video/attributes';
import { BLACK, CLEAR, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW } from '../../../../../../video/colour';
import { TextArt } from '../../../../../../video/text-art';
import { ALARM, type Sizes } from '../../../text/art';
import { sketches } from './sketch';

const CLOTHES = {
  h: attribute(YELLOW),
  l: attribute(WHITE),
  f: attribute(BLACK, GREY, 'inverse'),
  s: attribute(LIGHT_RED),
  t: attribute(LIGHT_CYAN),
};
const HURT_CLOTHES = { ...CLOTHES, h: CLOTHES.s, f: ALARM };

type Row = [fine: string, plain: string];

/** In a small tile he is all helmet and face, with a limb on either side. */
function miner([face, plainFace]: Row, [body, plainBody]: Row, clothes = CLOTHES): Sizes {
  const eyes = face.slice(1, -1);
  const plainEyes = plainFace.slice(1, -1);
  return [
    new TextArt(clothes, ['▄██☼', 'hhhl', '_██*'], [face, 'lffl', plainFace]),
    new TextArt(
      clothes,
      ['▄████☼', 'hhhhhl', '_████*'],
      [`▐ ${eyes} ▌`, 'lffffl', `( ${plainEyes} )`],
      [body, 'stttts', plainBody],
    ),
  ];
}

/** He faces right. */
export const MINER = {
  standing: miner(['█••█', '(oo)'], ['/█▀▀█\\', '/█""█\\']),
  striding: miner(['█••▀', '/oo\\'], ['/▄██▄─', '/_██_-']),
  climbing: miner(['▀••█', '\\oo\\'], ['└█▀██┐', '\\█"██\\']),
  pushing: miner(['▄»»█', '/>>]'], ['▄▀███╡', '_/███]']),
  falling: miner(['▀OO▀', '\\OO/'], ['\\▀██▀/', '\\"██"/']),
  hurt: miner(['▀xx▀', '\\xx/'], ['\\█▀▀█/', '\\█""█/'], HURT_CLOTHES),
};

const TOOL = { main: attribute(WHITE), '═║┘/': attribute(YELLOW, CLEAR, 'normal') };
const BLADE = { main: attribute(WHITE, BLACK) };

/** Those for the side lie along his right edge. */
export const PICK = {
  carried: sketches(
    TOOL,
    [
      ['T', '┘'],
      ['T', '|'],
    ],
    [
      ['⌐╥¬', '─╜ ', '   '],
      ['-T-', '_| ', '   '],
    ],
  ),
  raised: sketches(TOOL, [['/>', '  ']], [['/>', '  ', '  ']]),
  side: sketches(TOOL, [['  ', '═)']], [[' \\', '═)', '  ']]),
  down: sketches(BLADE, [['\\╨╨/'], ['\\||/']]),
  up: sketches(BLADE, [['/╥╥\\'], ['/||\\']]),
};

/** It is tinted, and stays within his tile, so that it hides no other. */
export const CARRIED_RELIC = sketches({ main: attribute(YELLOW, BLACK) }, [['\\☼☼/', '    ']], [[' \\☼☼/ ']]);
