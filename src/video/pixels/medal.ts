import { range } from '../../core/numbers';
import { Model } from './model';
import { ball, box, leftAndRight, limb, plate } from './parts';
import { rampOf, type Ramp } from './ramp';

const RIBBON = rampOf(0xe03030);
const STRIPE = rampOf(0xf0f0f0);
const UNLIT = rampOf(0x303858);
/** For no medal, and then from bronze up. */
const METALS = [UNLIT, ...[0xd07c3c, 0xb8c4d4, 0xf8c420].map(rampOf)];
const STAR = range(0, 9).map((point): [number, number] => {
  const reach = point % 2 ? 3.8 : 9;
  return [18 + reach * Math.sin((point * Math.PI) / 5), 31 - reach * Math.cos((point * Math.PI) / 5)];
});
const straps = (ribbon: Ramp, stripe: Ramp): ReturnType<typeof leftAndRight> =>
  leftAndRight(
    18,
    plate(
      [
        [2, 0],
        [13, 0],
        [22, 16],
        [14, 18],
      ],
      ribbon,
    ),
    limb(
      [
        [7, -1, 1.4],
        [17, 17, 1.2],
      ],
      stripe,
      { isMarking: true, bevel: 0 },
    ),
  );

/** By medal. */
export const MEDAL_MODELS = METALS.map(
  (metal) =>
    new Model(36, 45, [
      metal === UNLIT ? straps(UNLIT, UNLIT) : straps(RIBBON, STRIPE),
      box(13, 14, 10, 5, metal, { corner: 2 }),
      ball(18, 31, 14, 14, metal, { bevel: 4, light: 0.1 }),
      ball(18, 31, 10.5, 10.5, metal, { bevel: 0, light: -0.16, isFlush: true }),
      plate(STAR, metal, { bevel: 4, light: 0.25 }),
    ]),
);
