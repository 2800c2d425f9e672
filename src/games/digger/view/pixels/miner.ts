import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { Mover } from '../../rules/expedition/state';
import { OFFSETS } from '../../rules/moves';
import { FEET, MinerFigure, type Build, type Stance } from './art/miner';
import { frameAt, framesOf, wave } from './art/sprites';
import type { Easel } from './easel';
import { CLODS, SPARKS, drawSpray } from './effects';
import type { Lamp } from './ground/sight';
import { CYAN, GLEAM, STEEL } from './inks';

/** He is two cells high in the classic mode, and about one in the expedition. */
export const TALL: Build = { legs: 6, body: 7 };
export const STOCKY: Build = { legs: 5, body: 6, hasSmallHead: true };

export type Deed =
  'standing' | 'walking' | 'climbing' | 'swimming' | 'pushing' | 'flailing' | 'lying' | 'cheering' | Direction;

const at = (x: number, y: number): Point => ({ x, y });
const PLANTED = { foot: at(-3, 0), farFoot: at(3, 0) };
const BRACED = { foot: at(-4, 0), farFoot: at(3, 0) };
const AT_EASE: Stance = { ...PLANTED, hand: at(-5, 4), farHand: at(7, 2), pick: 0.09 };

function striding(share: number): Pick<Stance, 'foot' | 'farFoot'> {
  const footAt = (phase: number): Point => at(4.4 * wave(phase), -2 * Math.max(0, wave(phase + 0.25)));
  return { foot: footAt(share), farFoot: footAt(share + 0.5) };
}

/** A stroke lands at once, and he then lifts the pick for the next. `aim` is where it lands, in turns from straight up. */
function stroke(aim: number): Stance[] {
  return [0, 0.02, -0.05, -0.13, -0.21, -0.1].map((back) => {
    const pick = Math.max(0.02, aim + back);
    const hand = at(6 - 14 * Math.max(0, pick - 0.33), 1.5 - 4 * wave(pick + 0.25));
    const isDown = back > -0.1;
    return { ...BRACED, hand, farHand: hand, pick, lean: isDown ? 1 : -1, stoop: Number(isDown && aim > 0.3) };
  });
}

const SIDEWAYS = stroke(0.27);
const STANCES: Record<Deed, Stance[]> = {
  standing: framesOf<Stance>(16, (share) => ({
    ...AT_EASE,
    stoop: Math.floor(4 * share) % 2,
    face: share > 0.9 ? 'shut' : 'bright',
  })),
  walking: framesOf<Stance>(8, (share) => ({
    ...striding(share),
    hand: at(-4 - 2 * wave(share), 3.5),
    farHand: at(7, 2),
    pick: 0.11 - 0.02 * wave(share),
    lean: 1,
    stoop: Math.round(Math.abs(wave(share)) - 0.3),
  })),
  climbing: framesOf<Stance>(8, (share) => ({
    hand: at(-7, -5 + 3 * wave(share + 0.1)),
    farHand: at(9, -5 - 3 * wave(share + 0.1)),
    foot: at(-2.5, -1 - wave(share + 0.1)),
    farFoot: at(2.5, -1 + wave(share + 0.1)),
  })),
  swimming: framesOf<Stance>(8, (share) => ({
    hand: at(5 + 4 * wave(share), 3 - 2 * wave(share + 0.25)),
    farHand: at(8 - 2 * wave(share), 0),
    foot: at(-10, -5 + 2 * wave(share)),
    farFoot: at(-9, -4 - 2 * wave(share)),
    lean: 3,
    stoop: 1,
    trail: 5,
  })),
  pushing: framesOf<Stance>(4, (share) => ({
    ...striding(share),
    hand: at(7, 1),
    farHand: at(8, -1),
    lean: 2,
    stoop: 1,
    face: 'shut',
  })),
  flailing: [0, 2].map((flap) => ({
    hand: at(-8, flap - 5),
    farHand: at(9, -3 - flap),
    foot: at(-4, -flap),
    farFoot: at(4, flap - 2),
    face: 'shocked',
  })),
  lying: [{ hand: at(-3, 5), farHand: at(3, 4), foot: at(-1, 0), farFoot: at(4, -1), face: 'shut' }],
  cheering: [{ ...PLANTED, hand: at(-7, -3), farHand: at(9, -5), pick: 0.04 }],
  left: SIDEWAYS,
  right: SIDEWAYS,
  up: stroke(0.12).map((stance, frame) => ({
    ...stance,
    hand: at(8, frame - 7),
    farHand: at(8, frame - 7),
    pick: 0.03 * frame - 0.04,
  })),
  down: stroke(0.43),
};

/** Ticks of all his breaths and a blink, and of a flap of his arms. */
const IDLE_TICKS = 192;
const FLAIL_TICKS = 12;
const BREATH_TICKS = 48;
/** In cells. A better lamp shows more, but its bright heart stays small. */
const SPOT_REACH = 4.5;

/** How he is drawn in one picture. */
export interface MinerPose {
  deed: Deed;
  /** Of the deed's pictures, which repeat from 1 on. */
  share: number;
  facing: number;
  isFlashing?: boolean;
}

const figures = new Map<string, MinerFigure>();

/** The share of a deed's pictures. A stride takes two cells, and all that is not a step goes by the clock. */
export function shareOf(easel: Easel, deed: Deed, miner: Mover): number {
  if (deed === 'standing') return easel.look.isCalm ? 0 : easel.ticks / IDLE_TICKS;
  if (deed === 'flailing') return easel.look.isCalm ? 0 : easel.ticks / FLAIL_TICKS;
  if (deed === 'swimming') return easel.look.isCalm ? 0 : easel.ticks / BREATH_TICKS;
  if (deed in OFFSETS) return Math.min(0.99, easel.progressOf(miner));
  const { x, y } = easel.placeOf(miner);
  return (deed === 'climbing' ? x + y : x * Math.sign(miner.x - miner.came.x)) / 2;
}

/** His feet are at `FEET` in it, within its outline. */
export function minerSprite(build: Build, { deed, share, facing }: MinerPose, scale: number): Bitmap {
  const stance = frameAt(STANCES[deed], share);
  const key = `${build.legs} ${deed} ${STANCES[deed].indexOf(stance)} ${facing < 0}`;
  if (!figures.has(key)) figures.set(key, new MinerFigure(stance, build, facing < 0));
  return figures.get(key)!.scaled(scale);
}

/** `place` is the cell of his feet. */
export function drawMiner(easel: Easel, build: Build, place: Point, pose: MinerPose): void {
  const { bitmap, scale } = easel;
  const { x, y } = easel.pixelOf(place, 0.5, 1);
  const left = x - Math.round(scale * FEET.x) - 1;
  const top = y - Math.round(scale * FEET.y) - 1;
  bitmap.draw(minerSprite(build, pose, scale), left, top, pose.isFlashing ? GLEAM : undefined);
}

/** What flies from the place that the pick hits, which is a pixel. */
export function drawChips(easel: Easel, from: Point, miner: Mover, isHard: boolean): void {
  drawSpray(easel, from, isHard ? SPARKS : CLODS, easel.progressOf(miner), miner.x + miner.y);
}

/** The streak that the pick leaves in a strike, around a pixel. */
export function drawSwoosh({ bitmap, scale }: Easel, { x, y }: Point, facing: number): void {
  const arc = (radius: number, turn: number): Point =>
    at(x + facing * scale * radius * wave(turn), y - scale * radius * wave(turn + 0.25));
  const turns = [0.02, 0.08, 0.14, 0.2, 0.26, 0.32];
  bitmap.polygon(
    [...turns.map((turn) => arc(20, turn)), ...turns.toReversed().map((turn) => arc(20 - 14 * turn, turn))],
    STEEL[4],
  );
}

/** His breath under water, from a pixel. */
export function drawBreath({ bitmap, scale, time }: Easel, { x, y }: Point): void {
  for (const lead of [0, 0.3, 0.55]) {
    const age = (time / BREATH_TICKS + lead) % 1;
    const radius = scale * (1 + age);
    bitmap.ellipse(x + 2 * scale * wave(age + lead), y - 16 * scale * age, radius, radius, CYAN[4], 1);
  }
}

/** The light all around him, and the brighter spot that his helmet throws ahead. */
export function lampsOf(head: Point, facing: number, reach: number): Lamp[] {
  return [
    { x: head.x, y: head.y, reach, strength: 1.04 },
    { x: head.x + 1.2 * facing, y: head.y, reach: Math.min(SPOT_REACH, 0.66 * reach), strength: 1.27 },
  ];
}
