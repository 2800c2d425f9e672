import type { Rect } from '../../../../core/geometry';
import { scramble } from '../../../../core/random';
import { BLACK, BLUE, BROWN, DARK_GREY, GREEN, GREY, LIGHT_BLUE, LIGHT_GREEN } from '../../../../video/colour';
import { ink, type Ink } from '../../../../video/ink';
import type { ColourMode } from '../../../../video/look';
import { Art } from '../../../../video/sprite';
import type { Route } from '../../rules/network';
import type { RushState } from '../../rules/state';
import type { TownArt } from '../art';
import type { Camera } from '../camera';
import { RING_RADIUS, courseOf, stretchOf, type Plan } from './plan';
import { boatCells, coachesOf, openBridges } from './vehicles';

const WATER = ink(0x1c5c9c, BLUE);
const RIPPLE = ink(0x3878b8, LIGHT_BLUE);
const BALLAST = ink(0x38322c, BLACK);
const SLEEPER = ink(0x60482c, BROWN);
const RAIL = ink(0x9098a0, GREY);
const DECK = ink(0x584430, DARK_GREY);
const GIRDER = ink(0xd89848, BROWN);
const ISLAND = ink(0x48a048, GREEN);
const TREE = ink(0x88d060, LIGHT_GREEN);

const BOAT = new Art(
  {},
  `..WR..
   ..WW..
   .WWWW.
   WWWWWW
   OOOOOO
   .OOOO.`,
  `.....eRR....
   .....eW.....
   ....WeWW....
   ...WWeWWW...
   ..WWWeWWWW..
   .WWWWeWWWWW.
   .....e......
   OOOOOOOOOOOO
   .OOOOOOOOOO.
   ..rrrrrrrr..`,
);

/** By axis. They face right and down. */
const ENGINES = [
  new Art({}, '.RRRRRRRRRRRY. kRrrkrrRRCCRRY kRrrkrrRRCCRRY .RRRRRRRRRRRY.'),
  new Art({}, '..kk.. RRRRRR RrrrrR RrkkrR RRRRRR RCCCCR .YYYY.'),
];
const COACHES = [
  new Art({}, '..RRRRRRRRRRRR kkWWeWWeWWeWWW kkWWeWWeWWeWWW ..RRRRRRRRRRRR'),
  new Art({}, '..kk.. RWWWWR RWeeWR RWWWWR RWeeWR RWWWWR RWWWWR'),
];

/** Paints railways, rivers and roundabouts, and what moves on them. */
export class WayPainter {
  constructor(
    private readonly camera: Camera,
    private readonly colours: ColourMode,
  ) {}

  /** Over the streets. */
  paintStill({ routes, roundabouts }: Plan, art: TownArt): void {
    const { camera, colours } = this;
    for (const route of routes) {
      if (route.kind === 'river') this.paintRiver(route);
      else this.paintRailway(route, art);
    }
    for (const middle of roundabouts) {
      const { x, y } = camera.dotOf(middle);
      camera.canvas.disc(x, y, RING_RADIUS * camera.cell, art.asphalt[colours]);
      camera.canvas.disc(x, y, 0.8 * camera.cell, ISLAND[colours]);
      if (camera.isRoomy) camera.canvas.disc(x, y, 0.35 * camera.cell, TREE[colours]);
    }
  }

  paintMoving(state: RushState): void {
    const { camera, colours } = this;
    for (const { block, river, lift } of openBridges(state)) {
      const span = stretchOf(river, 2 * (river.axis ? block.y : block.x) - 0.5, 3);
      this.fill(span, WATER);
      const leaf = 1 - 0.75 * lift;
      for (const side of [0, 2 - leaf]) this.fill(strip(span, river.axis, side, leaf), GIRDER);
    }
    for (const boat of state.traffic.boats) camera.canvas.draw(BOAT, camera.dotsOf(boatCells(state, boat)), colours);
    for (const { cells, axis, isEngine, isBack } of coachesOf(state)) {
      const flips = axis ? { upsideDown: isBack } : { mirrored: isBack };
      camera.canvas.draw((isEngine ? ENGINES : COACHES)[axis], camera.dotsOf(cells), colours, flips);
    }
  }

  private fill(cells: Rect, colour: Ink): void {
    const { x, y, width, height } = this.camera.dotsOf(cells);
    this.camera.canvas.rect(x, y, width, height, colour[this.colours]);
  }

  private paintRiver(river: Route): void {
    const { first, last } = this.camera.viewAlong(river.axis);
    const dot = 1 / this.camera.cell;
    this.fill(courseOf(river), WATER);
    for (let along = Math.floor(first); along < last; along++) {
      const { x, y } = strip(stretchOf(river, along, 1), river.axis, (scramble(along, river.at) % 4) / 2.5, 0);
      this.fill({ x, y, width: 0.6, height: dot }, RIPPLE);
    }
    for (const { cell } of river.stops) {
      this.fill(stretchOf(river, cell - dot, 2 + 2 * dot), GIRDER);
      this.fill(stretchOf(river, cell, 2), DECK);
    }
  }

  private paintRailway(railway: Route, { asphalt }: TownArt): void {
    const { first, last } = this.camera.viewAlong(railway.axis);
    const dot = 1 / this.camera.cell;
    const gauge = railway.axis ? dot / 2 : dot;
    this.fill(courseOf(railway), BALLAST);
    for (let along = Math.floor(first); along < last; along += 2 * dot)
      this.fill(stretchOf(railway, along, dot), SLEEPER);
    for (const { cell } of railway.stops) this.fill(stretchOf(railway, cell, 2), asphalt);
    for (const side of [0.5 - gauge, 1.5]) this.fill(strip(courseOf(railway), railway.axis, side, gauge), RAIL);
  }
}

/** A lengthwise part of a stretch. */
function strip(stretch: Rect, axis: number, from: number, breadth: number): Rect {
  return axis
    ? { ...stretch, x: stretch.x + from, width: breadth }
    : { ...stretch, y: stretch.y + from, height: breadth };
}
