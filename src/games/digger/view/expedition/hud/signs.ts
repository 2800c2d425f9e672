import { BLACK, GREY, LIGHT_BLUE, LIGHT_CYAN, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../../../video/colour';
import type { Colour } from '../../../../../video/colour';
import type { Style } from '../../../../../video/frame';
import type { Loot } from '../../../rules/expedition/state';

/** One character for each piece in the bag. Their stand-ins in ASCII differ too. */
export const LOOT_SIGNS: Record<Loot, { glyph: string; fg: Colour }> = {
  nugget: { glyph: '•', fg: YELLOW },
  ore: { glyph: '%', fg: LIGHT_RED },
  gem: { glyph: '♦', fg: PINK },
  obsidian: { glyph: '■', fg: LIGHT_BLUE },
  crystal: { glyph: '▲', fg: LIGHT_CYAN },
  fossil: { glyph: '@', fg: WHITE },
  chest: { glyph: '$', fg: YELLOW },
};

/** For a name tag, and for the same name in the line of advice. */
export const TAG: Style = { fg: BLACK, bg: GREY };
