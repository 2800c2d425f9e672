import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { GLASS, GOLD, GREEN, HULL, RED, SPARK } from '../palette';

// The same picture stands for a thing on its capsule and on the panel.

// prettier-ignore
const INKS = {
  w: SPARK, h: HULL[4], s: HULL[2], R: RED[5], r: RED[4], q: RED[3],
  Y: GOLD[5], y: GOLD[3], C: GLASS[5], c: GLASS[3], G: GREEN[5], g: GREEN[3],
};

function icon(rows: string): PixelArt {
  return new PixelArt(INKS, rows);
}

export const ICONS = {
  fan: icon('.....YYw. ...yYY... .yy...... yyyYYYYww .yy...... ...yYY... .....YYw.'),
  lance: icon('....cC... .....CC.. .cccCCwC. cCCwwwwww .cccCCwC. .....CC.. ....cC...'),
  seeker: icon('.GG...... ..GG..... y.wwwwwG. YYwwwwwGG y.hhhhhg. ..gg..... .gg......'),
  drone: icon('.RRR..... ..rrr.... ..hwwww.. .shwCCwww ..shhhh.. ..rrr.... .qqq.....'),
  shield: icon('.wwwwwww. .wCCCccw. .wCCCccw. .wcccCCw. ..wccCw.. ...wcw... ....w....'),
  bomb: icon('......hYw ..rrrh..Y .rwRrrq.. .rRrrrq.. .rrrrrq.. .rrrrqq.. ..qqqq...'),
  life: icon('RRR...... .hww..... ..hwwww.. YswwCCwwR ..shhhh.. .shh..... rrr......'),
};
