import { BLACK, BROWN, LIGHT_RED, rgb, type Colour } from '../../video/colour';
import { sprite, type Sprite } from '../../video/sprite';
import { BLUE_ATTACKER, BOSS, BROWN_ATTACKER, GREEN_UFO, MEDIKIT, METEOR, ORANGE_UFO, RED_ATTACKER } from './level';

export const ORANGE = rgb(0xff9922);
export const SHIP = 0;

/** A small picture in quadrants, and a fine one in half blocks. Both have 4 field pixels to a pixel across. */
const PICTURES: Record<number, [small: string, fine: string]> = {
  [SHIP]: [
    'WW...CCC.... .WWWWWWWWWWW ..WWWWW.....',
    'eWWW........ .eWWWWCC.... RYeWWWCCWWWW .eWWWWee.... eWWW........',
  ],
  [BLUE_ATTACKER]: [
    '........BBBB BBBBCCBBBB.. ........BBBB',
    '.........BBB .....BBBBB.. BBBCCWBBBBRY .....BBBBB.. .........BBB',
  ],
  [BROWN_ATTACKER]: [
    'nnnnnnnnnn.. ......YYnnnn nnnnnnnnnn..',
    'eennnnnnnn.. ......nnnnn. ....YYYnnnnR ......nnnnn. eennnnnnnn..',
  ],
  [RED_ATTACKER]: [
    '....RRRR..RR WWRRRRRRRRRR ....RRRR..RR',
    '.....rrr..rr ....RRRRR.Rr WWeRRYYRRRRR ....RRRRR.Rr .....rrr..rr',
  ],
  [METEOR]: ['..eeWWe.. eeeeeeeee .eeeeeee.', '..eWee... .eWeeeee. eeeneeene eeeeeeeee .eeennee. ...eee...'],
  [GREEN_UFO]: ['..CCCC.. GGGGGGGG .G....G.', '...CC... ..CWCC.. GGGGGGGG gYgYYgYg .g....g.'],
  [ORANGE_UFO]: ['..OOOO.. OO....OO ..OOOO..', '..OOOO.. .OO..OO. WO.YY.OO .OO..OO. ..OOOO..'],
  [BOSS]: [
    `..............MMMMMMMMMMMM..........MMMMMMM..
     ....MMMMMMMMMMMMMCCCCCCMMMMMMMMMMMMMMMM...YYY
     WWWWWWMMMMMMMMMMMMMMMMMMMMM..MM..MM..MMMMM...
     ....MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM...YYY
     ..........mmmmmm.......mmmmmm.......MMMMMMM..`,
    `..................MMMMMMMM...........mmmmmm..
     ..............MMMMCCWCCCMMMM......mmMMMMMMeRY
     .....eeeeMMMMMMMMCCCCCCCCMMMMMMMMMMMMMMmm....
     ..MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMeRYY
     WWWWeeMMRRMMMMkYkYkYkYkMMMMMkkMMkkMMkkMMMeRYY
     .....eeeemmmmmmmmmmmmmmmmmmmmmmmmmmmmMMmm....
     ...........mmmmmm.......mmmmmm....mmMMMMMMeRY
     .........eeeemm.......eeeemm.........mmmmmm..`,
  ],
  [MEDIKIT]: [
    'WWWWWXXWWWWW WWWXXXXXXWWW WWWWWXXWWWWW',
    '.WWWWWWWWWW. .WWWWXXWWWW. .WWXXXXXXWW. .WWWWXXWWWW. .WWWWWWWWWW.',
  ],
};

const made = new Map<string, Sprite>();

export function spriteOf(type: number, isFine: boolean, isMono: boolean): Sprite {
  const key = `${type} ${isFine} ${isMono}`;
  const extra: Record<string, Colour> = { O: ORANGE, X: isMono ? BLACK : LIGHT_RED, n: isMono ? BROWN : rgb(0xb8702a) };
  if (!made.has(key)) made.set(key, sprite(PICTURES[type][Number(isFine)], extra));
  return made.get(key)!;
}
