import { BROWN, LIGHT_BLUE, LIGHT_RED, RED, YELLOW } from '../../../../video/colour';
import { ink } from '../../../../video/ink';
import { Art } from '../../../../video/sprite';

const WOOD = {
  n: ink(0x985828, BROWN),
  N: ink(0xc08048, BROWN),
  m: ink(0x603410, RED),
  o: ink(0xf0c890, YELLOW),
};

/** By the `item` of a log: the big one has a splintered end, and the small one the stump of a branch. */
export const LOG_ART = [
  new Art(
    WOOD,
    `NN.NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNoo.
.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnoooo
..nnnnmmmmnnnnnnnnmmmmmmnnnnnnnnmmmmnnnnnnoooo
mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmoo.`,
    `NN.NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNoo.
     ..nnmmmmnnnnnnnnnnnnnnnnnnnnnnnnmmmmnnnnnnomoo
     nnnnnnnnnnnnnnnmmmmmmnnnnnnnnnnnnnnnnnnnnnomoo
     nnnnnnnnmmmnnnnnnnnnnnnnnnmmmnnnnnnnnmmnnnoooo
     .mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmoo.
     ..............................................`,
  ),
  new Art(
    WOOD,
    `......nn................
.nnnnnnnnnnnnnnnnnnnnoo.
nnnnmmmmnnnnnnmmmmnnoooo
.nnnnnnnnnnnnnnnnnnnnoo.`,
    `.....Nn.................
.NNNNNnnNNNNNNNNNNNNNoo.
nnnnmmmmnnnnnnnnnnnnomoo
nnnnnnnnnnnnmmmmmnnnomoo
nnnnnnmmmnnnnnnnnnnnoooo
.mmmmmmmmmmmmmmmmmmmmoo.`,
  ),
];

const SHELL = { S: ink(0xf04858, LIGHT_RED), s: ink(0xb82038, RED), h: ink(0xd0e870, YELLOW) };
const TURTLES = [
  new Art(
    SHELL,
    `..SSSS....
     SSSSSSS.hh
     sssssssshh
     hh...hh...`,
    `....SSSSSS........
     ..SSsSSSsSSS..hhh.
     .SSSSsssSSSSS.hkhh
     ssssssssssssshhhh.
     ..hhh....hhh......
     .hh.....hh........`,
    `....SSSS.....
     ..SSsSSsS....
     .SSSsSSsSS.hh
     .SssSssSsShkh
     SSSSsSSsSShhh
     ssssssssssh..
     .hh....hh....
     hh....hh.....`,
  ),
  new Art(
    SHELL,
    `..SSSS....
     SSSSSSS.hh
     sssssssshh
     .hh...hh..`,
    `....SSSSSS........
     ..SSsSSSsSSS..hhh.
     .SSSSsssSSSSS.hkhh
     ssssssssssssshhhh.
     ..hhh....hhh......
     ....hh.....hh.....`,
    `....SSSS.....
     ..SSsSSsS....
     .SSSsSSsSS.hh
     .SssSssSsShkh
     SSSSsSSsSShhh
     ssssssssssh..
     .hh....hh....
     ..hh....hh...`,
  ),
];
export const FOAM = { B: ink(0x78a8f8, LIGHT_BLUE), b: ink(0x4070d8, LIGHT_BLUE) };

export const TURTLE_ART = {
  swimming: TURTLES,
  sinking: new Art(
    FOAM,
    `........W.
..........
..BBBB..BB
BBBBBBBBB.`,
    `...............W..
............W.....
....BBBBBB........
..BBbBBBbBBB..BBB.
.BBBBbbbBBBBB.BkBB
WW.WWWW..WWWW..WW.`,
  ),
  under: new Art(
    FOAM,
    `......B...
..B.......
..........
bbb....bbb`,
    `..................
     ..........B.......
     ......B...........
     .bb............bb.
     ...bbbb....bbbb...
     ..................`,
  ),
};
