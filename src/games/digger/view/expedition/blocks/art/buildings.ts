import { BLACK, BLUE, CYAN, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../../video/colour';
import { darkInk, ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';

const GOLD = { G: ink(0xffd020, YELLOW, WHITE), k: ink(0x140c08, BLACK) };
const JADE = { A: ink(0x48a098, CYAN), a: ink(0x2c7474, CYAN), b: ink(0x184448, BLUE) };

/** Two tiles wide, so that it overlaps its posts. Its lock is in the middle. */
export const PORTCULLIS = new Art(
  GOLD,
  `GGGGGGGGGGGGGGGG
   kGkkGkWWWWkGkkGk
   kGkkGkWkkWkGkkGk
   kGkkGkWWWWkGkkGk`,
  `GGGGGGGGGGGGGGGGGGGGGGGG
   kGkkGkkGkkWWWWkkGkkGkkGk
   kGkkGkkGWWWkkWWWGkkGkkGk
   GGGGGGGGWWWkkWWWGGGGGGGG
   kGkkGkkGWWWWWWWWGkkGkkGk
   kGkkGkkGkkGkkGkkGkkGkkGk`,
);

/** One stands on each side of a gate, and still marks the way when that is open. */
export const PILLAR = new Art(
  { A: ink(0xb8b0a0, GREY), a: ink(0x888070, GREY, BLACK), b: darkInk(0x242838, BLACK) },
  `AAAAAAAA
   bbAAaabb
   bbAAaabb
   AAAAAAAA`,
  `AAAAAAAAAAAA
   aaaaaaaaaaaa
   bbAAaaAAaabb
   bbAAaaAAaabb
   AAAAAAAAAAAA
   aaaaaaaaaaaa`,
);

export const CARVED_WALL = new Art(
  JADE,
  `AAAAAAAA
   AAbbbbAA
   aabbbbaa
   aaaaaaaa`,
  `AAAAAAAAAAAA
   AAbbbbbbbbaa
   AAbbAAAAbbaa
   AAbbaaaabbaa
   AAbbbbbbbbaa
   aaaaaaaaaaaa`,
);

const HALL = { a: darkInk(0x101830, BLACK), b: darkInk(0x182448, BLACK) };

export const COLONNADE = new Art(
  HALL,
  `aabbbbaa
   aabbbbaa
   aabbbbaa
   aabbbbaa`,
  `aabbbbbbbbaa
   aabbbbbbbbaa
   aabbbbbbbbaa
   aabbbbbbbbaa
   aabbbbbbbbaa
   aabbbbbbbbaa`,
);

/** The same hall, once it has fresh air. */
export const AIRY_COLONNADE = COLONNADE.recoloured({ a: darkInk(0x203430, BLACK), b: darkInk(0x2c443c, BLACK) });

/** An arch that stands open. */
export const DOORWAY = new Art(
  { ...HALL, L: ink(0xc8fff0, LIGHT_CYAN, WHITE) },
  `aLLLLLLa
   LLaaaaLL
   LaaaaaaL
   LaaaaaaL`,
  `aaLLLLLLLLaa
   LLLaaaaaaLLL
   LLaaaaaaaaLL
   LLaaaaaaaaLL
   LLaaaaaaaaLL
   LLaaaaaaaaLL`,
);

/** Two tiles wide. The clamps have the colour of the shards that open them. */
export const HELD_KEY = new Art(
  { ...GOLD, S: ink(0x70ff90, LIGHT_GREEN) },
  `kkGGGGkkSSkkkkkk
   kGGkkGGGSSGGGGGk
   kGGkkGGkSSkGkGGk
   kkGGGGkkSSkkkkkk`,
  `kkkkkkkkkkSSSSSSkkkkkkkk
   kkGGGGGGkkkkSSkkkkkkkkkk
   kGGkkkkGGGGGSSGGGGGGGGGk
   kGGkkkkGGkkkSSkkkGGkGGGk
   kkGGGGGGkkkkSSkkkGGkkGGk
   kkkkkkkkkkSSSSSSkkkkkkkk`,
);
