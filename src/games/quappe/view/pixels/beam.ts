import { Memo } from '../../../../core/memo';
import { CLEAR } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Easel } from './easel';
import { GOLD, PLASTER } from './palette';

/** In pixels of the rules. */
const REACH = 17,
  SPREAD = 4,
  LAMP_DROP = 1.5;

const beams = new Memo<Bitmap[]>();

/** Dithered, since yellow that is blended with a dark road turns to mud. */
function paintBeam(width: number, height: number, heading: number): Bitmap {
  return Bitmap.painted(width, height, (x, y) => {
    const column = heading > 0 ? x : width - 1 - x;
    const along = column / width;
    const aside = Math.abs((2 * y + 1) / height - 1);
    if (aside > 0.3 + 0.8 * along || (column + y) % 2) return CLEAR;
    if (along < 0.4) return GOLD[5];
    return PLASTER[along < 0.65 ? 3 : 1];
  });
}

/** The light of a headlamp on the road ahead of `nose`. */
export function drawBeam({ bitmap, across, down }: Easel, nose: number, middle: number, heading: number): void {
  const [width, height] = [Math.round(REACH * across), 2 * Math.round(SPREAD * down)];
  const [leftwards, rightwards] = beams.get([width, height], () => [-1, 1].map((way) => paintBeam(width, height, way)));
  const top = middle + LAMP_DROP * down - height / 2;
  if (heading > 0) bitmap.draw(rightwards, nose, top);
  else bitmap.draw(leftwards, nose - width, top);
}
