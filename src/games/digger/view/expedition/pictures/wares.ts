import type { Size } from '../../../../../core/geometry';
import type { Ware } from '../../../rules/expedition/shop';
import { picture, type Picture } from './picture';

/** In cells. */
export const WARE_SIZE: Size = { width: 10, height: 5 };
export const KEEPER_SIZE: Size = { width: 16, height: 6 };

/** Mrs Mole, who keeps the shop. */
export const KEEPER = picture(
  `.....RRRRRR.....
     ...RRWRRRRWRR...
     ..RRRRRRRRRRRRR.
     ..MMMMMMMMMMMMRR
     .MYYYYMMMMYYYYM.
     .MYWkYYYYYYkWYM.
     .MYYYYMPPMYYYYM.
     .MMMMMPPPPMMMMM.
     ..MMMMMWWMMMMM..
     ..GGGMMMMMMGGG..
     .PPGGGWWWWGGGPP.
     PPPPGGWWWWGGPPPP`,
  ['    .-"""""-.   ', 'R'],
  ['   /_o__o__o_\\% ', 'R'],
  ['  |  (o)-(o)  | ', 'W'],
  ['  | ==  @  == | ', 'e'],
  ["   \\   '\"'   /  ", 'e'],
  [' (((_)=====(_)))', 'P'],
);

export const WARE_PICTURES: Record<Ware, Picture> = {
  pick: picture(
    `..WWWWWW..
     .WeeNNeeW.
     We..NN..eW
     e...NN...e
     ....NN....
     ....NN....
     ....NN....
     ....NN....
     ....NN....
     ....nn....`,
    [' .-===-. ', 'W'],
    ['/  | |  \\', 'W'],
    ['   | |   ', 'N'],
    ['   | |   ', 'N'],
    ['   |_|   ', 'N'],
  ),
  lamp: picture(
    `....oo....
     ...o..o...
     ..oooooo..
     Y.oCYYCo.Y
     ..oYWWYo..
     Y.oYWWYo.Y
     ..oCOOCo..
     ..oooooo..
     .oooooooo.
     .nnnnnnnn.`,
    ['   ,-.   ', 'e'],
    ['\\ /___\\ /', 'Y'],
    ['- | ( | -', 'Y'],
    ['/ |_"_| \\', 'Y'],
    [' [=====] ', 'e'],
  ),
  bag: picture(
    `..N.NN.N..
     ...NNNN...
     ...RRRR...
     ..NNNNNN..
     .NNNYYNNn.
     NNNYNNNNNn
     NNNNYYNNNn
     NNNNNNYNnn
     NNNNYYNnnn
     .nnnnnnnn.`,
    ['  \\vvv/  ', 'N'],
    ['   )=(   ', 'R'],
    [' /     \\ ', 'N'],
    ['(   $   )', 'Y'],
    [' \\_____/ ', 'N'],
  ),
  air: picture(
    `...RRR..C.
     ....e..C.C
     ...BBBB.C.
     ..BCBBBB..
     ..BCBBBB.C
     ..WWWWWW..
     ..WWWWWW..
     ..BCBBBB..
     ..BBBBBB..
     ..dddddd..`,
    ['   =T= o ', 'R'],
    ['  .-^-. o', 'C'],
    ['  |   |  ', 'C'],
    ['  |===|  ', 'W'],
    ['  |___|  ', 'C'],
  ),
  flints: picture(
    `.......Y.Y
     ......eWY.
     .....e.Y.Y
     ...eee....
     ..RRRRRR..
     .RWWRRRRr.
     .RWRRRRRr.
     .RRRRRRrr.
     .RRRRRrrr.
     ..rrrrrr..`,
    ['      \\|/', 'Y'],
    ['    ,--*-', 'Y'],
    ['  .-"-.  ', 'R'],
    [' (     ) ', 'R'],
    ["  `---'  ", 'R'],
  ),
  life: picture(
    `..........
     .RRR..RRR.
     RWWRRRRRRr
     RWRRRRRRRr
     RRRRRRRRRr
     RRRRRRRRrr
     .RRRRRRrr.
     ..RRRRrr..
     ...RRrr...
     ....rr....`,
    [' .-. .-. ', 'R'],
    ['(   v   )', 'R'],
    [' \\     / ', 'R'],
    ["  `. .'  ", 'R'],
    ['    v    ', 'R'],
  ),
  leave: picture(
    `..nnnnnn..
     .nNNnNNNn.
     nNNNnNNNNn
     nNCCnCCNNn
     nNCCnCCNNn
     nNNNnNNNNn
     nNNNnNNYNn
     nNNNnNNNNn
     nNNNnNNNNn
     nNNNnNNNNn`,
    [' .-----.', 'N'],
    [' | [_] |', 'N'],
    [' |     |', 'N'],
    [' |    o|', 'N'],
    [' |_____|', 'N'],
  ),
};
