import type { Point, Rect } from '../../../../../core/geometry';
import type { Colour } from '../../../../../video/colour';
import { DOWN, LEFT, RIGHT, UP } from '../../../rules/level';
import type { Crossing, Network, Route } from '../../../rules/network';
import type { RushState } from '../../../rules/state';
import { stretchOf } from '../../ways/plan';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { ASPHALT, COPPER, GOLD, INK, STEEL, STONE } from '../palette';
import type { Easel } from '../stage';
import { switchProgress } from './signals';

/** How steeply a leaf of a bridge stands when it is up, and how much of its height is seen. */
const STEEPEST = 1.3;
const FORESHORTENING = 0.45;
const PLANKS = 4;
const TOWER = new PixelArt(
  { k: INK, C: COPPER[5], c: COPPER[3], L: STONE[5], S: STONE[4], s: STONE[2] },
  `...k... ..kCk.. .kCCck. kCCCcck kkkkkkk kLSSSsk kLSkSsk kLSkSsk kLSSSsk kSsSssk kkkkkkk`,
);

/** One half of a bridge, which is hinged at the near bank or the far one. */
function drawLeaf({ bitmap, camera }: Easel, river: Route, deck: Rect, isFar: boolean, lift: number): void {
  const corner = camera.pixelOf(deck);
  const angle = STEEPEST * lift;
  const rail = camera.px(2);
  /** `out` runs from the hinge at 0 to the tip at 1, and `along` with the river, in pixels. */
  const at = (out: number, along: number): Point => {
    const reach = camera.cell * out * Math.cos(angle);
    const across = isFar ? 2 * camera.cell - reach : reach;
    const height = FORESHORTENING * camera.cell * out * Math.sin(angle);
    return { x: corner.x + (river.axis ? across : along), y: corner.y + (river.axis ? along : across) - height };
  };
  const patch = (from: number, to: number, first: number, last: number, colour: Colour): void =>
    bitmap.polygon([at(from, first), at(to, first), at(to, last), at(from, last)], colour);
  const breadth = camera.cell * (river.axis ? deck.height : deck.width);
  patch(0, 1, -rail - 1, breadth + rail + camera.px(2), INK);
  for (let plank = 0; plank < PLANKS; plank++) {
    patch(plank / PLANKS, (plank + 1) / PLANKS, 0, breadth, ASPHALT[2]);
    patch(plank / PLANKS, (plank + 0.7) / PLANKS, 0, breadth, STEEL[lift > 0.5 ? 3 : 1]);
  }
  for (let along = 0; along < breadth; along += rail)
    patch(0.86, 1, along, along + rail, (along / rail) % 2 ? INK : GOLD[4]);
  for (const edge of [-rail, breadth]) {
    patch(0, 1, edge, edge + rail, COPPER[2]);
    patch(0, 1, edge, edge + 1, COPPER[5]);
    for (let post = 0; post < PLANKS; post++) patch(post / PLANKS, (post + 0.35) / PLANKS, edge, edge + rail, STEEL[5]);
  }
}

/** They stand in the water, at the corners of the deck. */
function drawTowers({ bitmap, camera }: Easel, river: Route, deck: Rect): void {
  const tower = TOWER.scaled(camera.zoom);
  const { x, y, width, height } = camera.pixelsOf(deck);
  const [across, down] = river.axis ? [-1, tower.height - 1] : [tower.width, 0];
  const lefts = [x - across, x + width + across - tower.width];
  const tops = river.axis ? [y - down, y + height] : [y - tower.height / 3, y + height - tower.height];
  for (const top of tops) for (const left of lefts) bitmap.draw(tower, left, top);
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
      drawTowers(easel, river, deck);
    }
  }
}

export function liftIn({ traffic, clock }: RushState, crossing: number, river: Route): number {
  const light = traffic.lights[crossing];
  const progress = switchProgress(light, clock);
  return light.axis === river.axis ? progress : 1 - progress;
}
