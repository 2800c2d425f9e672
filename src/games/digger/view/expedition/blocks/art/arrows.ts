import type { Direction } from '../../../../../../engine/controls';
import { Art, type Flips } from '../../../../../../video/sprite';

type Arrows = Record<Direction, Flips & { art: Art }>;

function turned(down: Art, right: Art): Arrows {
  return {
    up: { art: down, upsideDown: true },
    down: { art: down },
    left: { art: right, mirrored: true },
    right: { art: right },
  };
}

/** They mark where a stone will fall, and where the queen will charge. */
export const CHEVRONS = turned(
  new Art(
    {},
    `........
     .YY..YY.
     ...YY...
     ........`,
    `............
     ..YY....YY..
     ...YY..YY...
     ....YYYY....
     .....YY.....
     ............`,
  ),
  new Art(
    {},
    `..YY....
     ....YY..
     ....YY..
     ..YY....`,
    `............
     ...YYY......
     ......YYY...
     ......YYY...
     ...YYY......
     ............`,
  ),
);

/** A tile is too small for an arrow with a shaft, which would look like a star. */
export const HINTS = turned(
  new Art(
    {},
    `........
     WWWWWWWW
     .WWWWWW.
     ...WW...`,
    `............
     WWWWWWWWWWWW
     .WWWWWWWWWW.
     ...WWWWWW...
     .....WW.....
     ............`,
  ),
  new Art(
    {},
    `..WW....
     ..WWWWW.
     ..WWWWW.
     ..WW....`,
    `...WW.......
     ...WWWWW....
     ...WWWWWWWW.
     ...WWWWWWWW.
     ...WWWWW....
     ...WW.......`,
  ),
);
