import type { Direction } from '../../../../../../engine/controls';
import { Art, type Flips } from '../../../../../../video/sprite';

const DOWN = new Art(
  {},
  `...WW...
   WW.WW.WW
   .WWWWWW.
   ...WW...`,
  `....WWWW....
   ....WWWW....
   WWWWWWWWWWWW
   ..WWWWWWWW..
   ....WWWW....
   .....WW.....`,
);

const RIGHT = new Art(
  {},
  `....WW..
   WWWWWWWW
   WWWWWWWW
   ....WW..`,
  `......WW....
   ......WWWW..
   WWWWWWWWWWWW
   WWWWWWWWWWWW
   ......WWWW..
   ......WW....`,
);

/** For a hint, and for the queen's charge. */
export const ARROWS: Record<Direction, Flips & { art: Art }> = {
  up: { art: DOWN, upsideDown: true },
  down: { art: DOWN },
  left: { art: RIGHT, mirrored: true },
  right: { art: RIGHT },
};
