import type { Rect } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, BLUE, BROWN, GREEN, GREY, LIGHT_BLUE, RED, WHITE, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { TextArt, largestWithin } from '../../../../video/text-art';
import type { Route } from '../../rules/network';
import type { RushState } from '../../rules/state';
import { drawArrows } from '../ways/arrows';
import { courseOf, stretchOf, type Plan } from '../ways/plan';
import { boatCells, coachesOf, openBridges, type Coach, type OpenBridge } from '../ways/vehicles';
import type { TextCamera } from './camera';

const WATER = attribute(LIGHT_BLUE, BLUE, 'normal');
const TRACK = attribute(BROWN, BLACK);
const RAIL = attribute(GREY, BLACK);
const LEAF = attribute(YELLOW, BLUE);
const ENGINE = attribute(YELLOW, RED, 'inverse');
const COACH = attribute(RED, GREY, 'inverse');

const RIGGING = { s: attribute(WHITE, BLUE), h: attribute(YELLOW, BLUE) };
// prettier-ignore
const BOATS = [
  new TextArt(RIGGING,
    [' |\\ ', 'ssss'],
    ['▀██▀', 'hhhh', '\\██/']),
  new TextArt(RIGGING,
    [' |\\ ', 'ssss'],
    ['/|_\\', 'ssss'],
    ['▀██▀', 'hhhh', '\\██/']),
  new TextArt(RIGGING,
    ['  |\\  ', 'ssssss'],
    [' /| \\ ', 'ssssss'],
    ['/_|__\\', 'ssssss'],
    ['▀████▀', 'hhhhhh', '\\████/']),
];

const GREENERY = { g: attribute(GREEN, BLACK) };
// prettier-ignore
const ISLANDS = [
  new TextArt(GREENERY,
    ['▄▒▒▄', 'gggg', '/""\\'],
    ['▀▒▒▀', 'gggg', '\\__/']),
  new TextArt(GREENERY,
    ['▄▒▒▒▒▄', 'gggggg', '/""""\\'],
    ['▀▒▒▒▒▀', 'gggggg', '\\____/']),
  new TextArt(GREENERY,
    [' ▄▄▄▄▄▄ ', 'gggggggg', ' .----. '],
    ['▐▒▒♣♣▒▒▌', 'gggggggg', '/  &&  \\'],
    ['▐▒▒♣♣▒▒▌', 'gggggggg', '\\  &&  /'],
    [' ▀▀▀▀▀▀ ', 'gggggggg', " '----' "]),
];

/** Calls `put` for each character of a rectangle that is on the pane. */
function forEachIn(pane: Pane, { x, y, width, height }: Rect, put: (column: number, line: number) => void): void {
  for (let line = Math.max(0, y); line < Math.min(pane.height, y + height); line++)
    for (let column = Math.max(0, x); column < Math.min(pane.width, x + width); column++) put(column, line);
}

function drawWithin(pane: Pane, sizes: TextArt[], room: Rect): void {
  const art = largestWithin(sizes, room);
  pane.draw(art, room.x + ((room.width - art.width) >> 1), room.y + ((room.height - art.height) >> 1));
}

function drawWater(pane: Pane, rect: Rect): void {
  forEachIn(pane, rect, (x, y) => pane.put(x, y, (x + 2 * y) % 3 ? '~' : '≈', WATER));
}

/** A bridge, with its railings. */
function spanOf({ x, y, width, height }: Rect, { axis }: Route): Rect {
  return axis ? { x, y: y - 1, width, height: height + 2 } : { x: x - 1, y, width: width + 2, height };
}

function drawRiver(pane: Pane, camera: TextCamera, river: Route): void {
  drawWater(pane, camera.rectOf(courseOf(river)));
  for (const { cell } of river.stops) {
    const deck = camera.rectOf(stretchOf(river, cell, 2));
    pane.fill(river.axis ? '╤' : '╫', TRACK, spanOf(deck, river));
    pane.fill(' ', TRACK, deck);
  }
}

function drawRailway(pane: Pane, camera: TextCamera, railway: Route): void {
  const bed = camera.rectOf(courseOf(railway));
  const streets = railway.stops.map(({ cell }) => camera.rectOf(stretchOf(railway, cell, 2)));
  const inset = railway.axis ? (bed.width + 2) >> 3 : bed.height >> 2;
  const isRail = (x: number, y: number): boolean =>
    railway.axis
      ? x === bed.x + inset || x === bed.x + bed.width - 1 - inset
      : y === bed.y + inset || y === bed.y + bed.height - 1 - inset;
  forEachIn(pane, bed, (x, y) => {
    if (isRail(x, y)) pane.put(x, y, railway.axis ? '╫' : '╪', RAIL);
    else pane.put(x, y, railway.axis ? '─' : '│', TRACK);
  });
  for (const street of streets)
    forEachIn(pane, street, (x, y) => pane.put(x, y, isRail(x, y) ? '─│'[railway.axis] : ' ', TRACK));
}

/** Rivers, railways, islands and arrows, over the streets. */
export function drawStillWays(pane: Pane, camera: TextCamera, plan: Plan): void {
  for (const route of plan.routes) (route.kind === 'river' ? drawRiver : drawRailway)(pane, camera, route);
  for (const { x, y } of plan.roundabouts) {
    const block = camera.rectOf({ x: x - 1, y: y - 1, width: 2, height: 2 });
    drawWithin(pane, ISLANDS, block);
  }
  drawArrows(pane, camera, plan);
}

/** Its two leaves lean over the water, and draw back to the banks as it rises. */
function drawOpenBridge(pane: Pane, camera: TextCamera, { block, river, lift }: OpenBridge): void {
  const deck = camera.blockRect(block);
  const breadth = river.axis ? deck.width : deck.height;
  const leaf = Math.max(1, Math.round(((1 - lift) * breadth) / 2));
  drawWater(pane, spanOf(deck, river));
  forEachIn(pane, deck, (x, y) => {
    const across = river.axis ? x - deck.x : y - deck.y;
    if (across < leaf) pane.put(x, y, '/', LEAF);
    else if (across >= breadth - leaf) pane.put(x, y, '\\', LEAF);
  });
}

function drawCoach(pane: Pane, camera: TextCamera, { cells, axis, isEngine, isBack }: Coach): void {
  const rect = camera.rectOf(cells);
  const length = axis ? rect.height : rect.width;
  forEachIn(pane, rect, (x, y) => {
    const along = axis ? y - rect.y : x - rect.x;
    const fromFront = isBack ? along : length - 1 - along;
    if (fromFront === length - 1) pane.put(x, y, axis ? '╥' : '═', RAIL);
    else if (isEngine) pane.put(x, y, fromFront ? '≡' : '►▼◄▲'[axis + 2 * Number(isBack)], ENGINE);
    else pane.put(x, y, (x - rect.x) % 2 ? ']' : '[', COACH);
  });
}

export function drawMovingWays(pane: Pane, camera: TextCamera, state: RushState): void {
  for (const bridge of openBridges(state)) drawOpenBridge(pane, camera, bridge);
  for (const boat of state.traffic.boats) drawWithin(pane, BOATS, camera.rectOf(boatCells(state, boat)));
  for (const coach of coachesOf(state)) drawCoach(pane, camera, coach);
}
