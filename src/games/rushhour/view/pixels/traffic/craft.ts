import type { Rect } from '../../../../../core/geometry';
import { rampOf } from '../../../../../video/pixels/ramp';
import type { Route } from '../../../rules/network';
import { stretchOf } from '../../ways/plan';
import { boatCells, coachesOf } from '../../ways/vehicles';
import { AMBER, CANVAS, GLASS, GOLD, INK, PAPER, STEEL, WATER, WOOD, ramp } from '../palette';
import { middle, speckle } from '../sprites';
import { wash, type Stage } from '../stage';
import { ROAD_SHADOW } from './cars';
import { slab, solid, type Slab } from './solid';

const LIVERY = ramp(0x300c18, 0x781820, 0xa02028, 0xb82828, 0xd03830, 0xf07858);
const CABIN = rampOf(0x3878d0);
const RIPPLE_TICKS = 90;

const BOGIES = [0.08, 0.7].map((at) => slab([at, at + 0.22], 1, [0, 1], INK));
const ENGINE = [
  slab([0, 1], 1, [0, 2], STEEL, [0, 0.08]),
  ...BOGIES,
  slab([0.02, 0.96], 0.85, [1, 5], LIVERY, [0, 0.15]),
  slab([0.02, 0.96], 0.85, [2, 3], CANVAS[5], [0, 0.15]),
  slab([0.55, 0.8], 0.85, [4, 6], GLASS[1]),
  slab([0.53, 0.75], 0.85, [6, 7], LIVERY),
  ...[0.1, 0.24, 0.38].map((at) => slab([at, at + 0.1], 0.45, [5, 6], STEEL[1])),
  slab([0.95, 1], 0.35, [2, 4], AMBER[5]),
];
const COACH = [
  slab([0, 1], 0.35, [1, 5], INK),
  slab([0.06, 0.94], 1, [0, 3], LIVERY),
  ...BOGIES,
  slab([0.06, 0.94], 1, [3, 5], CANVAS[5]),
  ...[0.11, 0.275, 0.44, 0.605, 0.77].map((at) => slab([at, at + 0.11], 1, [3, 5], GLASS[1])),
  slab([0.06, 0.94], 1, [5, 6], LIVERY),
  slab([0.1, 0.9], 0.65, [6, 7], CANVAS, [0.04, 0.04]),
  ...[0.2, 0.46, 0.72].map((at) => slab([at, at + 0.08], 0.3, [6, 7], STEEL[2])),
];
const BOAT = [
  slab([0, 1], 1, [0, 2], LIVERY, [0.12, 0.4]),
  slab([0, 1], 1, [2, 3], PAPER, [0.12, 0.4]),
  slab([0.04, 0.94], 0.8, [2, 3], WOOD[4], [0.1, 0.4]),
  slab([0.2, 0.66], 0.6, [3, 4], CANVAS[4]),
  slab([0.2, 0.66], 0.6, [4, 6], GLASS[2]),
  ...[0.2, 0.34, 0.48].map((at) => slab([at, at + 0.04], 0.6, [4, 6], CANVAS[4])),
  slab([0.18, 0.62], 0.62, [6, 7], CABIN, [0.1, 0.15]),
  slab([0.48, 0.56], 0.35, [6, 7], PAPER),
  slab([0.28, 0.42], 0.3, [7, 10], GOLD, [0.4, 0.4]),
  slab([0.28, 0.42], 0.3, [10, 11], INK, [0.4, 0.4]),
  slab([0.76, 0.82], 0.2, [3, 4], STEEL),
];

/** It fills the length of these cells, and faces right or down unless `isBack`. */
function drawCraft(stage: Stage, name: string, slabs: Slab[], cells: Rect, axis: number, isBack = false): void {
  const { bitmap, camera, sprites } = stage;
  const rect = camera.pixelsOf(cells);
  const quarters = axis + 2 * Number(isBack);
  const length = Math.round(axis ? rect.height : rect.width) - 1;
  const measure = { length, width: 2 * Math.round(0.58 * camera.cell), rise: camera.cell / 12 };
  const sprite = sprites.get(`${name} ${quarters}`, () => solid(slabs, measure, (quarters * Math.PI) / 2));
  const { x, y } = middle(rect);
  wash(stage, sprite, x + camera.px(2), y + camera.px(2), ROAD_SHADOW);
  bitmap.drawCentred(sprite, x, y);
}

export function drawTrains(stage: Stage): void {
  const coaches = coachesOf(stage.state).sort((a, b) => a.cells.y - b.cells.y);
  for (const { cells, axis, isEngine, isBack } of coaches)
    drawCraft(stage, isEngine ? 'engine' : 'coach', isEngine ? ENGINE : COACH, cells, axis, isBack);
}

export function drawBoats(stage: Stage): void {
  const { bitmap, camera, state, time } = stage;
  for (const boat of state.traffic.boats) {
    const { axis } = state.traffic.network.routes[boat.route];
    const cells = boatCells(state, boat);
    const stern = camera.pixelOf({ x: cells.x + axis, y: cells.y + 1 - axis });
    drawCraft(stage, 'boat', BOAT, cells, axis);
    for (let behind = 2; boat.bow !== boat.came && behind < camera.cell; behind++) {
      const spread = 0.25 * camera.cell + 0.35 * behind;
      for (const aside of [-spread, spread, spread * (speckle(behind, time >> 3) - 0.5)])
        bitmap.plot(
          stern.x + (axis ? aside : -behind),
          stern.y + (axis ? -behind : aside),
          behind % 3 ? WATER[5] : PAPER,
        );
    }
  }
}

/** Glints that drift downstream. */
function drawRipples({ bitmap, camera, time, town }: Stage, river: Route): void {
  for (let along = 0; along < river.length - 1; along++) {
    const round = time / RIPPLE_TICKS + speckle(along, river.at);
    const age = round % 1;
    const across = 0.45 + 1.1 * speckle(along, Math.floor(round));
    const { x, y } = camera.pixelOf(stretchOf(river, along + age / 2, 1));
    const length = camera.px(4) * Math.sin(Math.PI * age);
    const [right, down] = river.axis ? [across * camera.cell, 0] : [0, across * camera.cell];
    bitmap.rect(x + right - length / 2, y + down, length, 1, WATER[town.isDark ? 3 : 5]);
  }
}

export function drawRivers(stage: Stage): void {
  for (const route of stage.state.traffic.network.routes) if (route.kind === 'river') drawRipples(stage, route);
}
