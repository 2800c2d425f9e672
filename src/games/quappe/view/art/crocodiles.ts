import { GREEN, LIGHT_GREEN } from '../../../../video/colour';
import { ink } from '../../../../video/ink';
import { Art } from '../../../../video/sprite';
import type { Threat } from '../../rules/world';

/** Duller than Karl, who may sit on it. */
export const REPTILE = { c: ink(0x389048, GREEN), l: ink(0xa8c060, LIGHT_GREEN) };

export const CROCODILE_ART: Record<Threat, Art> = {
  none: new Art(
    REPTILE,
    `..................cccccc........
......c..c..c..c..ccYYcc......cc
...ccccccccccccccccccccccccccccc
cccc...ccc......ccc.............`,
    `.....................ccc........
     ........c..c..c..c..ccYkc.....cc
     ....cccccccccccccccccccccccccccc
     cccccccccccccccccccccccckkkkkkkk
     ......llllllllllllllllllcccccccc
     ........ccc.......ccc...........`,
  ),
  warning: new Art(
    REPTILE,
    `..................cccccc......cc
......c..c..c..c..ccYYcccccccccc
...cccccccccccccccccccccWcWcWcWc
cccc...ccc......ccc...cccccccccc`,
    `.....................ccc......cc
     ........c..c..c..c..ccYkcccccccc
     ....ccccccccccccccccccccWkWkWkWk
     cccccccccccccccccccccccckWkWkWkW
     ......llllllllllllllllllcccccccc
     ........ccc.......ccc...........`,
  ),
  deadly: new Art(
    REPTILE,
    `..................cccccc..RRRRRR
......c..c..c..c..ccYYccRRRR..R.
...cccccccccccccccccccccRR......
cccc...ccc......ccc...ccRRRRRRRR`,
    `.....................ccc...ccccc
     ........c..c..c..c..ccYkcccW.W.W
     ....ccccccccccccccccccccRRR.....
     ccccccccccccccccccccccccRRRR....
     ......llllllllllllllllllRRRW.W.W
     ........ccc.......ccc...cccccccc`,
  ),
};

export const LURKER_ART = {
  warning: new Art(
    REPTILE,
    `..............
..cccc..cccc..
..cYkc..ckYc..
cccccccccccccc`,
  ),
  deadly: new Art(
    REPTILE,
    `.cYYc....cYYc.
     cccccccccccccc
     cRWRRWRRWRRWRc
     cRRRRRRRRRRRRc`,
    `..ccc....ccccc
     .ccYkccccW.W.W
     cccccRRR......
     cccccRRRR.....
     cccccRRRRW.W.W
     cccccccccccccc`,
  ),
};
