import { HEADER } from './format';

const LEVEL = `${HEADER}
Name   My First Level
Author Me
Width  1920
; A unit enters x / 120 seconds in. Keep x in steps of 48, and y in steps of 32 up to 448.
; Types: 1 blue, 2 brown and 3 red attacker, 4 meteor, 5 green and 6 orange UFO, 7 boss, 8 medikit
;      type   x      y      lives
; A row of UFOs
Enemy  5      96     224    1
Enemy  5      192    224    1
Enemy  5      288    224    1
; Rocks, with a life between them
Enemy  4      672    96     0
Enemy  8      672    224    0
Enemy  4      672    352    0
; A wedge, and one that stays
Enemy  1      1056   224    1
Enemy  1      1152   160    1
Enemy  1      1152   288    1
Enemy  2      1632   224    4
`;

export const STARTER = { 'Level 1.lev': LEVEL.replaceAll('\n', '\r\n') };
