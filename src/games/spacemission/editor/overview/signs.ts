import {
  BROWN,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../video/colour';
import type { ScriptEvent } from '../../rules/arcade/script';
import {
  BLUE_ATTACKER,
  BOSS,
  BROWN_ATTACKER,
  GREEN_UFO,
  MEDIKIT,
  METEOR,
  ORANGE_UFO,
  RED_ATTACKER,
  type Placement,
} from '../../rules/level';

export type Thing = Placement | ScriptEvent;

/** What stands for a thing where there is no room for its picture. Of several in one cell, the highest rank shows. */
export interface Sign {
  glyph: string;
  colour: Colour;
  rank: number;
}

export const UNIT_SIGNS: Record<number, Sign> = {
  [BLUE_ATTACKER]: { glyph: '◄', colour: LIGHT_BLUE, rank: 1 },
  [BROWN_ATTACKER]: { glyph: '}', colour: BROWN, rank: 2 },
  [RED_ATTACKER]: { glyph: '«', colour: LIGHT_RED, rank: 2 },
  [METEOR]: { glyph: '█', colour: GREY, rank: 0 },
  [GREEN_UFO]: { glyph: 'o', colour: LIGHT_GREEN, rank: 1 },
  [ORANGE_UFO]: { glyph: '@', colour: YELLOW, rank: 2 },
  [BOSS]: { glyph: 'B', colour: PINK, rank: 4 },
  [MEDIKIT]: { glyph: '+', colour: WHITE, rank: 3 },
};

export const EVENT_SIGNS: Record<ScriptEvent['kind'], Sign> = {
  wave: { glyph: '•', colour: WHITE, rank: 2 },
  gift: { glyph: '+', colour: LIGHT_GREEN, rank: 4 },
  boss: { glyph: 'B', colour: PINK, rank: 6 },
  checkpoint: { glyph: '│', colour: LIGHT_BLUE, rank: 5 },
  cave: { glyph: '▒', colour: YELLOW, rank: 0 },
  flare: { glyph: '≈', colour: LIGHT_RED, rank: 3 },
  slab: { glyph: '■', colour: YELLOW, rank: 1 },
};

export function signOf(thing: Thing): Sign {
  return 'type' in thing ? UNIT_SIGNS[thing.type] : EVENT_SIGNS[thing.kind];
}
