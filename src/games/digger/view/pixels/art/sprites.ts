import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined, type Drawing, type Projection } from '../../../../../video/pixels/drawing';
import { Model } from '../../../../../video/pixels/model';
import type { Part } from '../../../../../video/pixels/parts';
import { INK } from '../inks';

/** A model with its dark line outside it, which leaves a small figure all its colour, and sets it off from any ground. */
export class Figure extends Model {
  constructor(width: number, height: number, parts: (Part | Part[])[]) {
    super(width, height, parts, { outline: false });
  }

  protected override render(projection: Projection): Bitmap {
    return outlined(super.render(projection), INK);
  }
}

/** The pictures of a motion, each made from its share of the whole, from 0 up to 1. */
export function framesOf<Frame = Drawing>(count: number, make: (share: number) => Frame): Frame[] {
  return Array.from({ length: count }, (_, frame) => make(frame / count));
}

/** The one for a share of a motion that repeats. */
export function frameAt<Frame>(frames: Frame[], share: number): Frame {
  return frames[Math.floor((share - Math.floor(share)) * frames.length)];
}

export function wave(share: number): number {
  return Math.sin(2 * Math.PI * share);
}

export const MARKING = { isMarking: true, bevel: 0 };
