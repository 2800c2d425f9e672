import { BLACK, BROWN, CLEAR, DARK_GREY, GREY, LIGHT_RED, WHITE, YELLOW } from '../../../../../video/colour';
import { channels, mixed, rgb, type Colour } from '../../../../../video/colour';
import type { ColourMode } from '../../../../../video/look';
import type { Sprite } from '../../../../../video/sprite';

/** A change of all colours of a sprite, which keeps its light and shadow. */
export interface Tone {
  rgb(colour: Colour): Colour;
  /** What the dark and the bright ones of the 16 become. */
  sixteen: [dark: Colour, bright: Colour];
}

/** By its brightness, a colour gets a place between these three. */
export function ramp(dark: number, middle: number, bright: number): Tone['rgb'] {
  return (colour) => {
    const [red, green, blue] = channels(colour);
    const light = (red + green + blue) / 765;
    return mixed(rgb(middle), rgb(light < 0.5 ? dark : bright), Math.abs(2 * light - 1));
  };
}

export const TONES = {
  golden: { rgb: ramp(0x703c00, 0xffcc28, 0xffffe0), sixteen: [YELLOW, YELLOW] },
  angry: { rgb: ramp(0x900800, 0xff5030, 0xffffc0), sixteen: [YELLOW, LIGHT_RED] },
  hit: { rgb: (colour) => mixed(colour, WHITE, 0.55), sixteen: [GREY, WHITE] },
  faint: { rgb: ramp(0x101828, 0x405478, 0x8098c0), sixteen: [DARK_GREY, GREY] },
  burnt: { rgb: ramp(0x301810, 0x984018, 0xffa040), sixteen: [BLACK, BROWN] },
} satisfies Record<string, Tone>;

const known = new WeakMap<Sprite, Map<Tone, Sprite>>();

export function toned(sprite: Sprite, colours: ColourMode, tone?: Tone): Sprite {
  if (!tone) return sprite;
  const forms = known.get(sprite) ?? new Map<Tone, Sprite>();
  known.set(sprite, forms);
  const change = (colour: Colour): Colour => {
    if (colour === CLEAR) return colour;
    return colours === 'rgb' ? tone.rgb(colour) : tone.sixteen[Number(colour > DARK_GREY)];
  };
  if (!forms.has(tone)) forms.set(tone, { ...sprite, pixels: sprite.pixels.map(change) });
  return forms.get(tone)!;
}
