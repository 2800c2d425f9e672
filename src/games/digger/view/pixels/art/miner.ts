import type { Point } from '../../../../../core/geometry';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { Drawing, outlined, type Projection } from '../../../../../video/pixels/drawing';
import { Model } from '../../../../../video/pixels/model';
import { ball, box, limb, type Joint, type Part } from '../../../../../video/pixels/parts';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { BLUE, GLEAM, GOLD, INK, RED, SKIN, STEEL, WOOD } from '../inks';
import { MARKING } from './sprites';

export type Face = 'bright' | 'shut' | 'shocked';

/** He faces right. Places are in units: of his hands from his shoulder, and of his feet from the ground under him. */
export interface Stance {
  face?: Face;
  /** Of his body: forwards, and down. */
  lean?: number;
  stoop?: number;
  /** How far his hips trail behind and above their place, as he swims. */
  trail?: number;
  hand: Point;
  farHand: Point;
  foot: Point;
  farFoot: Point;
  /** The way from his hand to the pick's head, in turns clockwise from straight up. Without it, the pick is put away. */
  pick?: number;
}

/** The lengths of his legs and of his body, in units. */
export interface Build {
  legs: number;
  body: number;
  /** A smaller head leaves a short figure room for its legs. */
  hasSmallHead?: boolean;
}

const SIZE = 48;
/** The ground under him, in a sprite. */
export const FEET: Point = { x: 24, y: 36 };
const HEAD = { width: 14, height: 12 };
/** Up to this scale his head is the one that is set pixel by pixel. */
const SMALL_SCALE = 1.15;
const PLAIN = { outline: false as const };

const HEAD_INKS = {
  ...{ o: GOLD[1], y: GOLD[2], Y: GOLD[3], L: GOLD[4], W: GLEAM, k: INK, e: STEEL[1], m: RED[1] },
  ...{ s: SKIN[2], S: SKIN[3], b: STEEL[3], B: STEEL[4] },
};
const HELMET = '....YYLLY..... ..yYLWLYYYee.. .yYYLLYYYYeWW. .yYYYYYYYyeLW. oyyYYYYYYYYyyo';
const FACES: Record<Face, string> = {
  bright: '.bbsSSkSSkS... .bsSSSkSSkSS.. .bBsSSSSSSss.. .bBBBBBBBBBB.. ..bBBBBeeBBb.. ...bBBBBBBb... .....bBBb.....',
  shut: '.bbsSSSSSSS... .bsSSkkSSkkS.. .bBsSSSSSSss.. .bBBBBBBBBBB.. ..bBBBBeeBBb.. ...bBBBBBBb... .....bBBb.....',
  shocked: '.bbsWWWsWWW... .bsSWkWSWkWS.. .bBsSSSSSSss.. .bBBBBkkkBBB.. ..bBBBkmkWWb.. ...bBWBkBBb... .....bBBb.....',
};

const SMALL_HEAD = 0.78;
const SMALL_HELMET = '...YLLYY... .yYLWYYYeW. .yYYYYYYeW. oyyYYYYYyyo';
const SMALL_FACES: Record<Face, string> = {
  bright: '.bsSSkSSk.. .bsSSkSSkS. .bBBSSSSss. ..BBBBBBBb. ...bBWBb...',
  shut: '.bsSkkSkk.. .bsSSSSSSS. .bBBSSSSss. ..BBBBBBBb. ...bBWBb...',
  shocked: '.bsWkWWkW.. .bsSSSSSss. .bBBkkkBBB. ..bBkmkWb.. ...bBWBb...',
};

function eyeOf(x: number, face: Face): Part[] {
  if (face === 'shut') return [box(x - 1, 6, 2, 0.6, INK)];
  const pupil = face === 'shocked' ? 0.42 : 0.58;
  return [ball(x, 6.1, 1.25, 1.25, GLEAM), ball(x + 0.35, 6.1, pupil, pupil + 0.2, INK)];
}

function largeHead(face: Face): Model {
  const whiskers = { light: (x: number): number => (x % 1.5 < 0.5 ? 0.1 : 0.3) };
  const parts = [
    ball(3, 6.6, 2, 2.6, STEEL, whiskers),
    ball(7, 6.2, 4.6, 3.4, SKIN, { light: 0.1 }),
    limb(
      [
        [3.4, 8.2, 1.5],
        [7, 10, 2],
        [10.4, 9, 1.5],
      ],
      STEEL,
      whiskers,
    ),
    ball(3.4, 6.5, 0.9, 1.1, SKIN),
    eyeOf(6.8, face),
    eyeOf(9.6, face),
    ball(7.8, 9.5, 1.3, face === 'shocked' ? 1.3 : 0.6, RED[1]),
    limb(
      [
        [5, 8.8, 0.6],
        [8, 8.2, 0.9],
        [11.6, 8.8, 0.6],
      ],
      STEEL,
      { light: 0.4 },
    ),
    ball(9.6, 7.8, 1.9, 1.3, RED, { light: 0.32 }),
    { ...ball(6.4, 4.6, 5.4, 4.6, GOLD, { light: 0.08 }), bounds: [0, 0, HEAD.width, 4.5] as Part['bounds'] },
    box(0, 3.9, 14, 1.1, GOLD, { corner: 0.5, bevel: 0.5 }),
    box(9.8, 1, 2.2, 2.9, STEEL, { corner: 0.6, light: -0.3 }),
    ball(12.1, 2.5, 1, 1.4, GLEAM),
  ];
  return new Model(HEAD.width, HEAD.height, parts, PLAIN);
}

const heads = new Map<Face, [small: Drawing, plain: Drawing, large: Drawing]>();

function headOf(face: Face, scale: number, isSmall = false): Bitmap {
  if (!heads.has(face))
    heads.set(face, [
      new PixelArt(HEAD_INKS, `${SMALL_HELMET} ${SMALL_FACES[face]}`),
      new PixelArt(HEAD_INKS, `${HELMET} ${FACES[face]}`),
      largeHead(face),
    ]);
  const [small, plain, large] = heads.get(face)!;
  if (scale > SMALL_SCALE) return large.scaled(isSmall ? SMALL_HEAD * scale : scale);
  return (isSmall ? small : plain).sprite();
}

/** From its grip, with the way to its head in turns clockwise from straight up. */
export function pickParts({ x, y }: Point, turn: number, size = 1): Part[] {
  const [sin, cos] = [size * Math.sin(2 * Math.PI * turn), size * Math.cos(2 * Math.PI * turn)];
  const joint = (along: number, aside: number, radius: number): Joint => [
    x + along * sin + aside * cos,
    y - along * cos + aside * sin,
    size * radius,
  ];
  const blade = [joint(6.8, -5.6, 0.5), joint(8.6, -3, 1), joint(9.2, 0, 1.4), joint(8.6, 3, 1), joint(6.8, 5.6, 0.5)];
  return [limb([joint(-2, 0, 0.8), joint(10, 0, 0.8)], WOOD, { light: 0.2 }), limb(blade, STEEL, { light: 0.2 })];
}

/** The miner in one stance, with his head between his body and his near arm. It can be neither turned nor mirrored. */
export class MinerFigure extends Drawing {
  constructor(
    private readonly stance: Stance,
    private readonly build: Build,
    private readonly facesLeft: boolean,
  ) {
    super(SIZE, SIZE);
  }

  protected render({ width, height, scale }: Projection): Bitmap {
    const { face = 'bright', lean = 0, stoop = 0, trail = 0, hand, farHand, foot, farFoot, pick } = this.stance;
    const { legs, body, hasSmallHead } = this.build;
    const hip = { x: FEET.x + lean / 2 - trail, y: FEET.y - legs + stoop - trail / 2 };
    const neck = { x: FEET.x + lean, y: FEET.y - legs + stoop - body };
    const reached = ({ x, y }: Point): Point => ({ x: neck.x + x, y: neck.y + 2 + y });
    const arm = (side: number, to: Point, light: number): Part[] => [
      limb(
        [
          [neck.x + side, neck.y + 2, 1.5],
          [to.x, to.y, 1.2],
        ],
        RED,
        { light },
      ),
      ball(to.x, to.y, 1.4, 1.4, SKIN, { light: light + 0.1 }),
    ];
    const leg = (side: number, { x, y }: Point, light: number): Part[] => [
      limb(
        [
          [hip.x + side, hip.y - 1, 1.7],
          [FEET.x + x, FEET.y + y - 2, 1.3],
        ],
        BLUE,
        { light, isFlush: true },
      ),
      box(FEET.x + x - 1.5, FEET.y + y - 2, 4.4, 2, WOOD, { corner: 0.6, bevel: 0, light: 0.2 + light / 2 }),
    ];
    const nearArm = arm(hand.x > 0 ? -1 : -3, reached(hand), 0.08);
    // A raised arm would hide his face.
    const isArmUp = hand.y < 0.5;
    const behind = [
      arm(2, reached(farHand), -0.12),
      leg(2, farFoot, 0),
      limb(
        [
          [neck.x, neck.y + 2.5, 3.4],
          [hip.x, hip.y - 3, 3.6],
        ],
        RED,
      ),
      box(hip.x - 4, hip.y - 0.5 * body, 8.4, 0.5 * body + 1, BLUE, { corner: 1.5, light: 0.1, isFlush: true }),
      box(neck.x + 0.5, neck.y + 2, 3.4, 0.6 * body, BLUE[3], MARKING),
      leg(-2, foot, 0.18),
      box(neck.x + 1, neck.y + 3, 1, 1, GOLD[4]),
      pick === undefined ? [] : pickParts(reached(farHand), pick),
      isArmUp ? nearArm : [],
    ];
    const whole = new Bitmap(width, height);
    whole.draw(new Model(SIZE, SIZE, behind, PLAIN).sprite(width, height), 0, 0);
    const [back, up] = hasSmallHead ? [5, 8] : [6, 10];
    whole.draw(headOf(face, scale, hasSmallHead), scale * (neck.x - back), scale * (neck.y - up));
    if (!isArmUp) whole.draw(new Model(SIZE, SIZE, nearArm, PLAIN).sprite(width, height), 0, 0);
    const faced = this.facesLeft ? Bitmap.painted(width, height, (x, y) => whole.at(width - 1 - x, y)) : whole;
    return outlined(faced, INK);
  }
}
