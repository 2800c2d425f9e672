import { Art } from '../../../../video/sprite';
import type { Ink } from '../../../../video/ink';

/** Something that stands about in the scenery. Its theme gives it colours: `a` for its body, and `b` for its details. */
export interface Prop {
  art: Art;
  /** Its width, in heights. */
  aspect: number;
}

function prop(aspect: number, ...pictures: string[]): (a: Ink, b?: Ink) => Prop {
  return (a, b = a) => ({ art: new Art({ a, b }, ...pictures), aspect });
}

export const tree = prop(
  1.25,
  `..aaaaaa..
   aabaaaabaa
   .aaaaaaaa.
   ....aa....`,
  `...aaaa...
   .aaabaaaa.
   aaaaaaabaa
   abaaaaaaaa
   aaaaabaaaa
   .aaaaaaaa.
   ....aa....
   ....aa....`,
);

export const fir = prop(
  1,
  `...bb...
   ..bbbb..
   .aaaaaa.
   aaaaaaaa`,
  `.......bb.......
   ......bbbb......
   ....aaaaaaaa....
   .....bbbbbb.....
   ..aaaaaaaaaaaa..
   ...bbbbbbbbbb...
   aaaaaaaaaaaaaaaa
   .......aa.......`,
);

export const palm = prop(
  1.5,
  `.aaaa..aaaa.
   aa..aaaa..aa
   .....bb.....
   ....bb......`,
  `..aaa..aaa..
   .aaaaaaaaaa.
   aa..aaaa..aa
   a..aabbaa..a
   ...a.bb.a...
   .....bb.....
   ....bb......
   ....bb......`,
);

export const house = prop(
  1.5,
  `...aaaaaa.a.
   aaaaaaaaaaaa
   aabbaaaabbaa
   aaaaaaaaaaaa`,
  `....aaaa.a..
   ..aaaaaaaa..
   aaaaaaaaaaaa
   .aaaaaaaaaa.
   .abbaaaabba.
   .abbabbabba.
   .aaaabbaaaa.
   .aaaabbaaaa.`,
);

export const tower = prop(
  1,
  `aaaaaaaa
   aabaabaa
   aaaaaaaa
   aabaabaa`,
  `aaaaaaaa
   ababbaba
   aaaaaaaa
   abaabaaa
   aaaaaaaa
   aaababba
   aaaaaaaa
   aaabbaaa`,
);

export const reeds = prop(
  1,
  `b.....b.
   b..b..b.
   a..a..a.
   .a.a.a..`,
  `........bb......
   .bb.....bb....bb
   .bb.....bb....bb
   .bb.bb...a....bb
   ..a.bb...a....a.
   ..a..a..a....a..
   ...a.a..a...a...
   ...a.a..a...a...`,
);

export const cactus = prop(
  1,
  `...aa..a
   a..aaaaa
   aaaaa...
   ...aa...`,
  `...aa...
   ...aa..a
   a..aa..a
   a..aaaaa
   aaaaa...
   ...aa...
   ...aa...
   ...aa...`,
);

export const rock = prop(
  1.5,
  `....bb......
   ..bbbbbb.bb.
   .aaaaaaaaaaa
   aaaaaaaaaaaa`,
);

export const fence = prop(
  1.75,
  `..............
   .a..a..a..a..a
   aaaaaaaaaaaaaa
   .a..a..a..a..a`,
);

export const sun = prop(
  1.75,
  `..............
   ....aaaaaa....
   ..aaaaaaaaaa..
   .aaaaaaaaaaaa.`,
  `..............
   ..............
   .....aaaa.....
   ...aaaaaaaa...
   ..aaaaaaaaaa..
   ..aaaaaaaaaa..
   .bbbbbbbbbbbb.
   .bbbbbbbbbbbb.`,
);

export const moon = prop(
  1,
  `..aaaa..
   aaaa....
   aaaa....
   ..aaaaa.`,
  `...aaa..
   .aaa....
   aaa.....
   aaa.....
   aaa.....
   aaaa...a
   .aaaaaa.
   ...aa...`,
);

export const snowman = prop(
  1,
  `...bb...
   ..aaaa..
   .aaaaaa.
   .aaaaaa.`,
  `...bb...
   ..bbbb..
   ..aaaa..
   ..aaaa..
   b.aaaa.b
   .aaaaaa.
   .aaaaaa.
   ..aaaa..`,
);

export const flower = prop(
  0.75,
  `.bb.
   .aa.`,
  `..b...
   bb.bb.
   ..b...
   ..a...`,
);

export const toadstool = prop(
  1,
  `bbbb
   .aa.`,
  `..bbbb..
   bbbbbbbb
   ...aa...
   ...aa...`,
);

export const blades = prop(
  1,
  `a..a
   .aa.`,
  `...a....
   a..a...a
   .a.a..a.
   ..aa.a..`,
);

export const pebble = prop(
  1,
  `....
   aaa.`,
  `........
   ........
   ..aaa...
   aaaaaaa.`,
);
