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
; The arcade mode reads the comments that begin with @. The original passes over them.
; @arcade 1
; @tip Shoot a whole formation, and its gift is yours.
; With "on", the units above would come too. Power gives all weapons, and tougher foes.
; @units off
; @power 1
; A wave has x, y, count, foe, path, and perhaps a gift.
; @wave 48 224 5 dart line fan
; @wave 288 64 5 dart swoop
; @wave 480 384 5 dart swoop
; @wave 720 224 5 dart vee drone
; @wave 960 96 4 saucer loop fan
; Rock lies between cave points, which have x, ceiling and floor.
; @cave 1200 0 0
; @cave 1440 64 128
; @wave 1392 224 2 turret floor
; @wave 1536 192 4 saucer wave lance
; @cave 1728 128 64
; @cave 1968 0 0
; A flare burns across the screen at y. Keep to the gift's side.
; @flare 2112 384
; @gift 2112 128 shield
; @wave 2160 128 6 dart ring fan
; Whoever loses the last ship tries again from a checkpoint.
; @checkpoint 2544
; @wave 2592 224 1 claw hold
; @wave 2640 64 4 dart hook
; A second ; turns a line off. Take it away, and meet a boss.
;; @boss 3072 gatekeeper
`;

export const STARTER = { 'Level 1.lev': LEVEL.replaceAll('\n', '\r\n') };
