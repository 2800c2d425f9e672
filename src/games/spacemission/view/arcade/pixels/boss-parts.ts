import { ball, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { animated, craft, stripe } from '../../pixels/art/shapes';
import type { Flyer } from '../../pixels/flyers';
import { FIRE, IRON, OUTLINE, SPARK, STEEL } from '../../pixels/palette';

export type Forms = Record<'open' | 'shut', Flyer>;

interface Plan extends Pick<Flyer, 'jets' | 'hasGreatJets'> {
  size: [width: number, height: number];
  paint: Ramp;
  /** The middle and the radius of where it can be hurt. */
  weakPoint: [x: number, y: number, radius: number];
  /** A part that is shut is given a duller paint. */
  build(paint: Ramp): (Part | Part[])[];
}

function furnace([x, y, radius]: Plan['weakPoint'], phase: number): Part[] {
  const swell = 0.08 * Math.sin(2 * Math.PI * phase);
  const layer = (share: number, colour: number): Part => ball(x, y, share * radius, share * radius, colour);
  return [layer(1, FIRE[4]), layer(0.84 + swell, FIRE[6]), layer(0.62 + swell, FIRE[7]), layer(0.36 + swell, SPARK)];
}

function shutters([x, y, radius]: Plan['weakPoint']): Part[] {
  const light = (across: number): number => (Math.abs(across - x) % 3 < 1 ? -0.12 : 0.08);
  return [ball(x, y, radius, radius, IRON, { light }), stripe(x - radius, y - 0.5, 2 * radius, 1, FIRE[2])];
}

/** A part whose weak point blazes while it is open, and lies behind shutters while it is not. */
export function vital({ size, paint, weakPoint, build, ...engines }: Plan, dull = STEEL): Forms {
  const [x, y, radius] = weakPoint;
  const socket = [
    ball(x, y, radius + 2, radius + 2, STEEL, { bevel: 2, light: 0.1 }),
    ball(x, y, radius + 0.8, radius + 0.8, OUTLINE),
  ];
  return {
    open: {
      ...engines,
      frames: animated(4, (phase) => craft(...size, ...build(paint), socket, furnace(weakPoint, phase))),
    },
    shut: { ...engines, frames: [craft(...size, ...build(dull), socket, shutters(weakPoint))] },
  };
}

/** It looks the same, open or shut. */
export function unchanging(flyer: Flyer): Forms {
  return { open: flyer, shut: flyer };
}
