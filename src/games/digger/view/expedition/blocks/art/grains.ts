import { COMMON_INKS } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';

/** Each material puts its own inks in: `a` is its body, `b` its shade and `c` its light. */
const grain = (...pictures: string[]): Art =>
  new Art({ a: COMMON_INKS.e, b: COMMON_INKS.d, c: COMMON_INKS.W }, ...pictures);

export const SPECKS = grain(
  `aaaaaaaa
   abbaaaaa
   aaaaaaca
   aaaaaaaa`,
  `aaaaaaaaaaaa
   aabbaaaaaaaa
   aaaaaaaaccaa
   aaaaaaaaaaaa
   aaaaabaaaaaa
   aaaaaaaaaaaa`,
);

export const HATCH = grain(
  `aaaaaacc
   aaaabcaa
   aaccaaaa
   ccaaaaaa`,
  `aaaaccaaaacc
   aaccaaaaccaa
   ccaaaabcaaaa
   aaaaccaaaacc
   aaccaaaaccaa
   ccaaaaccaaaa`,
);

export const GRIT = grain(
  `abaaacaa
   aaaaaaab
   acabaaaa
   aaaaabaa`,
  `abaaacaaabaa
   aaaaaaabaaaa
   acabaaaaaaca
   aaaaabaaaaaa
   abaaaaacaaba
   aaacaaaabaaa`,
);

export const CRAGS = grain(
  `ccaaabaa
   aaaabbcc
   bbbbaaaa
   aaabaaaa`,
  `ccccaaabaaaa
   aaaaaabbccaa
   aaaabbaaaaaa
   bbbbbbaaaaaa
   aaccabbbaaab
   aaaaaaabbbbb`,
);

export const SLAB = grain(
  `cccccccb
   caaaaaab
   caaaaaab
   bbbbbbbb`,
  `cccccccccccb
   caaaaaaaaaab
   caaabaaacaab
   caacaaabaaab
   caaaaaaaaaab
   bbbbbbbbbbbb`,
);

export const BRICKS = grain(
  `ccccccab
   aaaaaaab
   ccabcccc
   aaabaaaa`,
  `ccccccccccab
   aaaaaaaaaaab
   bbbbbbbbbbbb
   ccccabcccccc
   aaaaabaaaaaa
   bbbbbbbbbbbb`,
);

export const LUMPS = grain(
  `ccabbbbb
   aaabccab
   bbbbaaab
   baabbbbb`,
  `bcccbbbbbbbb
   aaaaabbbccab
   baaabbbaaaaa
   bbbbbbbbaaab
   bbbbccaabbbb
   aabaaaaabbbb`,
);

export const VEINS = grain(
  `aaccaaaa
   acccaaaa
   aaaaaccc
   aabbaacc`,
  `aaccccaaaaaa
   accWccaaabba
   aaccaaaaaaaa
   aaaaaaacccca
   abbaaaccWcca
   aaaaaaaccaaa`,
);

export const SEAMS = grain(
  `aaaacccc
   ccccaaaa
   aabbaacc
   aaaaccaa`,
  `aaaaaaaacccc
   aaaaccccccaa
   ccccccaaaaaa
   aaaaaaaabbaa
   aabbaaaaaacc
   aaaaaaccccaa`,
);

export const FACETS = grain(
  `bbbcabbb
   bbccaabb
   bcccaaab
   ccccaaaa`,
  `bbbbbcabbbbb
   bbbbccaabbbb
   bbbcccaaabbb
   cbbcccaaabba
   ccbcccaaabaa
   ccccccaaaaaa`,
);

export const GLAZE = grain(
  `aaaccaaa
   aaccaaaa
   accaaaca
   aaaaacaa`,
  `aaaaccaaaaab
   aaaccaaaaaab
   aaccaaaacaab
   accaaaacaaab
   aaaaaacaaaab
   bbbbbbbbbbbb`,
);

export const WAVES = grain(
  `aaaaaaaa
   acccaaaa
   aaaaaaaa
   aaaaaaaa`,
  `aaaaaaaaaaaa
   aaccccaaaaaa
   aaaaaaaaaaaa
   aaaaaaaaaaaa
   aaaaaaaabbba
   aaaaaaaaaaaa`,
);

export const SWIRLS = grain(
  `aaccccaa
   ccaaaaaa
   aaaaaabb
   aabbbbaa`,
  `aaaaccccaaaa
   aaccaaaaccaa
   aaaaaaaaaaaa
   bbaaaaaaaabb
   aabbbbaabbaa
   aaaaaaaaaaaa`,
);

export const BUBBLES = grain(
  `aaccaaaa
   acaacaaa
   aaccaaaa
   aaaabbbb`,
  `aaccccaaaaaa
   ccaaaaccaaaa
   aaccccaaaaaa
   aaaaaaaaccaa
   bbbbaaaaaaab
   aaabbbbbbbbb`,
);

export const FLAMES = grain(
  `..b...b.
   .bb..bbb
   aaaaaaaa
   aaccccca`,
  `...b.....b..
   ..bbb...bb..
   .baabb.baab.
   baaaaabaaaab
   aaacccaaccaa
   accccccccccc`,
);
