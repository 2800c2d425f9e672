import { BLACK, mixed, type Colour } from '../colour';

/** Changes colours that are there already, as shadow, glass or light do. */
export type Filter = (colour: Colour) => Colour;

const SLOT_BITS = 10;

/** Mixes `share` of a colour in. Each colour that it meets makes one more in the picture. Make a filter once, and keep it. */
export function filterOf(tint: Colour, share: number): Filter {
  const inputs = new Int32Array(1 << SLOT_BITS).fill(-1);
  const outputs = new Int32Array(1 << SLOT_BITS).fill(-1);
  return (colour) => {
    if (colour < 0) return colour;
    const slot = Math.imul(colour, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (inputs[slot] !== colour) {
      inputs[slot] = colour;
      outputs[slot] = mixed(colour, tint, share);
    }
    return outputs[slot];
  };
}

export const SHADOW = filterOf(BLACK, 0.38);
