import type { Size } from '../../../../../core/geometry';
import { picture } from './picture';

/** In cells. */
export const RELIC_SIZE: Size = { width: 8, height: 4 };

/** By stage: the bell, the pearl, the lantern, the hammer, the cup, the mask, the heart and the crown. */
export const RELIC_PICTURES = [
  picture(
    `...oo...
     ..YWYY..
     .YWYYYo.
     .YWYYYo.
     .YYYYYo.
     YYYYYYYo
     oooooooo
     ...ee...`,
    ['  .-o-. ', 'Y'],
    ['  |   | ', 'Y'],
    [' /_____\\', 'Y'],
    ['    o   ', 'W'],
  ),
  picture(
    `..PPPP..
     .PPPPPP.
     PP.WW.PP
     P.WWWC.P
     ..WWCC..
     PP.CC.PP
     .PPPPPP.
     ..PPPP..`,
    [' .-"""-.', 'P'],
    [' \\ ,-. /', 'P'],
    ['  (   ) ', 'W'],
    [" \\_`-'_/", 'P'],
  ),
  picture(
    `...ee...
     ..e..e..
     .eeeeee.
     .eCYYCe.
     .eYWWYe.
     .eYWWYe.
     .eCOOCe.
     eeeeeeee`,
    ['   ,-. ', 'e'],
    ['  /___\\', 'e'],
    ['  |(*)|', 'Y'],
    ['  |===|', 'e'],
  ),
  picture(
    `WWWWWWWe
     WeeYYeee
     eeYYeeed
     eeeYdddd
     ...NN...
     ...NN...
     ...NN...
     ...YY...`,
    [' ._____.', 'W'],
    [' |__Z__|', 'W'],
    ['   | |  ', 'N'],
    ['   |_|  ', 'N'],
  ),
  picture(
    `YBCBBCBY
     YYBBBBYo
     YWYYYYYo
     .YYGGYo.
     ..YYYo..
     ...Yo...
     ...Yo...
     .YYYYoo.`,
    [' ~~~~~~~', 'C'],
    [' \\  o  /', 'Y'],
    ["  `-.-' ", 'Y'],
    ['  __|__ ', 'Y'],
  ),
  picture(
    `R.WWWW.R
     RWWWWWWR
     WkkWWkkW
     WWWWWWWW
     WRWWWWRW
     WWRRRRWW
     .WWRRWW.
     ..WWWW..`,
    [' .-----.', 'W'],
    [' | ^ ^ |', 'W'],
    [' | \\_/ |', 'W'],
    ["  `---' ", 'W'],
  ),
  picture(
    `..Y..Y..
     .RR.ORR.
     RRORRORR
     ROYOOYOR
     RROYYORR
     .RROORR.
     ..RRRR..
     ...rr...`,
    ['  ) ( ) ', 'Y'],
    [" ( `v' )", 'R'],
    ['  \\ * / ', 'R'],
    ["   `v'  ", 'R'],
  ),
  picture(
    `W..WW..W
     Y..YY..Y
     YY.YY.YY
     YYYYYYYY
     YRYCCYRY
     YRYCCYRY
     YYYYYYYY
     oooooooo`,
    [' o  o  o', 'W'],
    [' |\\/ \\/|', 'Y'],
    [' |o O o|', 'Y'],
    [' |=====|', 'Y'],
  ),
];
