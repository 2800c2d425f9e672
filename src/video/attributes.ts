import { BLACK, CLEAR, GREY, WHITE, type Colour } from './colour';
import { BLINK, UNDERLINE, type Style } from './frame';

/** All that an MDA has, but for blinking. */
const MONO_STYLES = {
  normal: { fg: GREY, bg: BLACK },
  bright: { fg: WHITE, bg: BLACK },
  underlined: { fg: GREY, bg: BLACK, flags: UNDERLINE },
  'bright-underlined': { fg: WHITE, bg: BLACK, flags: UNDERLINE },
  inverse: { fg: BLACK, bg: GREY },
};

export type MonoStyle = keyof typeof MONO_STYLES;

/** How a character of a text picture looks on a colour card, and on a monochrome one. */
export interface Attribute {
  colour: Style;
  mono: Style;
}

/** `bg` is one of the eight dark colours, or CLEAR to keep the ground's. By default, a bright colour is bright in mono. */
export function attribute(fg: Colour, bg: Colour = CLEAR, mono?: MonoStyle): Attribute {
  if (bg > GREY) throw new Error(`A CGA has no background ${bg}`);
  return { colour: { fg, bg }, mono: MONO_STYLES[mono ?? (fg > 8 ? 'bright' : 'normal')] };
}

/** The host holds it still in a calm look. */
export function blinking({ colour, mono }: Attribute): Attribute {
  return { colour: { ...colour, flags: BLINK }, mono: { ...mono, flags: (mono.flags ?? 0) | BLINK } };
}
