import type { Rect } from '../../../../core/geometry';
import { scramble } from '../../../../core/random';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, LIGHT_BLUE, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { TextArt } from '../../../../video/text-art';

/** Ground that is strewn with the characters of `glyphs`. Its spaces make it sparse. */
interface Texture {
  glyphs: string;
  plain?: string;
  attribute: Attribute;
}

export interface Season {
  water: Texture;
  grass: Texture;
  hedge: Texture;
  /** What parts two lanes, repeated along the road. Without it, they are plain dashes. */
  marking?: Texture;
  /** Stands on the far bank, between the homes. */
  landmark?: TextArt;
}

export function texture(glyphs: string, fg: number, bg: number, plain?: string): Texture {
  return { glyphs, plain, attribute: attribute(fg, bg, 'normal') };
}

/** Spring, summer, autumn, and a night. */
export const SEASONS: Season[] = [
  {
    water: texture('~~≈', LIGHT_BLUE, BLUE),
    grass: texture(`"",' "   `, BLACK, GREEN),
    hedge: texture('♣♣♣♠♣', GREEN, BLACK, '&&%&&'),
  },
  {
    water: texture('~≈≈', LIGHT_BLUE, BLUE),
    grass: texture(`"",' "   ""  ,*`, BLACK, GREEN),
    hedge: texture('⌠│♠⌠│¥', GREEN, BLACK, '|Y|(|Y'),
  },
  {
    water: texture('≈~~', CYAN, BLUE),
    grass: texture(`"",' "  ;  `, YELLOW, GREEN),
    hedge: texture('♣♠♣♣', BROWN, BLACK, '&%&&'),
  },
  {
    water: texture('≈≈~', BLACK, BLUE),
    grass: texture(`"",'"" √ `, GREEN, BLACK, `"",'"" v `),
    hedge: texture('♠↑♠♠↑', DARK_GREY, BLACK, 'A^AA^'),
  },
];

const LANE_LINE = attribute(DARK_GREY, BLACK);
export const KERB = attribute(GREY, BLACK);

export function strew(pane: Pane, { x, y, width, height }: Rect, { glyphs, plain = glyphs, attribute }: Texture): void {
  const choice = pane.isPlain ? plain : glyphs;
  for (let line = y; line < y + height; line++)
    for (let column = x; column < x + width; column++)
      pane.put(column, line, choice[scramble(column, line) % choice.length], attribute);
}

/** Short waves, set like bricks. In mono they are as bright as the floats, so they are few and flat. */
export function writeWater(pane: Pane, area: Rect, { glyphs, attribute }: Texture): void {
  const pitch = pane.isMono ? 17 : 13;
  const wave = pane.isMono ? '~~' : glyphs;
  pane.fill(' ', attribute, area);
  for (let line = area.y; line < area.y + area.height; line++) {
    for (let start = -((5 * line) % pitch); start < area.width; start += pitch) {
      const bits = scramble(start + pitch, line);
      pane.text(start + (bits % 3), line, wave.slice((bits >> 8) & 1), attribute);
    }
  }
}

/** The dashes lie on the lowest line of a lane, under the wheels. */
export function writeLaneLine(pane: Pane, line: number, marking?: Texture): void {
  if (marking) {
    const { glyphs, attribute } = marking;
    return void pane.text(0, line, ''.padEnd(pane.width, glyphs), attribute);
  }
  const dash = Math.max(2, Math.round(pane.width / 40));
  for (let x = dash; x < pane.width; x += 4 * dash) pane.text(x, line, '_'.repeat(dash), LANE_LINE);
}
