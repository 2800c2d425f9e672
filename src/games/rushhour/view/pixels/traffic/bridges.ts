import type { Point, Rect } from '../../../../../core/geometry';
import type { Colour } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { DOWN, LEFT, RIGHT, UP } from '../../../rules/level';
import type { Crossing, Network, Route } from '../../../rules/network';
import type { RushState } from '../../../rules/state';
import { stretchOf } from '../../ways/plan';
import { INK, STEEL, WATER, WOOD, ramp } from '../palette';
import type { Easel } from '../stage';
import { switchProgress } from './signals';

/** How steeply a leaf of a bridge stands when it is up, on a river that runs across and on one that runs down. */
const STEEPEST = [1.35, 1.08];
/** How much is seen of the height of a leaf that stands in front of the boats, which it must not hide. */
const FORESHORTENING = 0.05;
const PLANKS = 4;
const GIRDER = ramp(0x401820, 0x8c2c28, 0xc84830, 0xf08858);

/** One half of a bridge, which is hinged at the near bank or the far one. */
function drawLeaf({ bitmap, camera }: Easel, river: Route, deck: Rect, isFar: boolean, lift: number): void {
  const corner = camera.pixelOf(deck);
  const angle = STEEPEST[river.axis] * lift;
  const rail = camera.px(2);
  /** `out` runs from the hinge at 0 to the tip at 1, and `along` with the river, in pixels. */
  const at = (out: number, along: number, rise = isFar && !river.axis ? FORESHORTENING : 1): Point => {
    const reach = camera.cell * out * Math.cos(angle);
    const across = isFar ? 2 * camera.cell - reach : reach;
    const height = rise * camera.cell * out * Math.sin(angle);
    return { x: corner.x + (river.axis ? across : along), y: corner.y + (river.axis ? along : across) - height };
  };
  const patch = (from: number, to: number, first: number, last: number, colour: Colour): void =>
    bitmap.polygon([at(from, first), at(to, first), at(to, last), at(from, last)], colour);
  const breadth = camera.cell * (river.axis ? deck.height : deck.width);
  const shadow = [at(0, 0), at(1, 0, 0), at(1, breadth + 2 * rail, 0), at(0, breadth + 2 * rail)];
  bitmap.polygon(shadow, WATER[0]);
  patch(0, 1 + 0.15 * lift, -rail - 1, breadth + rail + 1, INK);
  patch(0, 1, 0, breadth, WOOD[2]);
  for (let plank = 0; plank < PLANKS; plank++)
    patch(plank / PLANKS, (plank + 0.7) / PLANKS, 0, breadth, WOOD[lift > 0.5 && !isFar ? 5 : 4]);
  for (let along = 0; along < breadth; along += 2 * rail)
    patch(0.92 - 0.22 * lift, 1, along, Math.min(breadth, along + rail), INK);
  for (const edge of [-rail, breadth]) {
    patch(0, 1, edge, edge + rail, GIRDER[3]);
    patch(0, 1, edge, edge + 1, GIRDER[5]);
    const isInFront = river.axis ? edge > 0 : isFar;
    drawMast(bitmap, at(0, edge + rail), at(0.95, edge), camera.px(isInFront ? 3 : 12), rail);
  }
}

/** It stands at a hinge, and holds the tip of a leaf by a chain. */
function drawMast(bitmap: Bitmap, foot: Point, tip: Point, height: number, width: number): void {
  const top = { x: foot.x - width / 2, y: foot.y - height };
  bitmap.line(top, tip, STEEL[5]);
  bitmap.rect(top.x - 1, top.y - 1, width + 2, height + 2, INK);
  bitmap.rect(top.x, top.y, width, height, GIRDER[3]);
  bitmap.rect(top.x, top.y, 1, height, GIRDER[5]);
}

/** That of a one-way street has a single lane. */
function deckOf(river: Route, { ins }: Crossing, cell: number): Rect {
  const [hasFirst, hasSecond] = (river.axis ? [LEFT, RIGHT] : [DOWN, UP]).map((heading) => ins[heading] !== null);
  return stretchOf(river, cell + Number(!hasFirst), Number(hasFirst) + Number(hasSecond));
}

/** `liftOf` says how far the bridge of each crossing is up, from 0 to 1. */
export function drawBridges(
  easel: Easel,
  { routes, crossings }: Network,
  liftOf: (crossing: number, river: Route) => number,
): void {
  for (const river of routes) {
    for (const { crossing, cell } of river.kind === 'river' ? river.stops : []) {
      const deck = deckOf(river, crossings[crossing], cell);
      for (const isFar of [false, true]) drawLeaf(easel, river, deck, isFar, liftOf(crossing, river));
    }
  }
}

export function liftIn({ traffic, clock }: RushState, crossing: number, river: Route): number {
  const light = traffic.lights[crossing];
  const progress = switchProgress(light, clock);
  return light.axis === river.axis ? progress : 1 - progress;
}
