import type { Rect } from '../../../../../core/geometry';
import { CLEAR, type Colour } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { HEADINGS, STEPS, beside } from '../../../rules/level';
import type { Route } from '../../../rules/network';
import { armsAt, isInside, piecesOf } from '../../../rules/streets';
import { stretchOf } from '../../ways/plan';
import { ASPHALT, GOLD, INK, SNOW, SOIL, STEEL, STONE, WATER, WOOD, shade } from '../palette';
import { speckle } from '../sprites';
import { SHADE, type Site } from './site';
import type { Streets } from './streets';

/** From the middle of a railway to each rail, in cells. */
const HALF_GAUGE = 0.38;

/** `toStreet` is in pixels, and 0 where a street crosses. */
type Pattern = (along: number, across: number, toStreet: number) => Colour;

/** `across` counts from the route's upper or left edge, and reaches `margin` beyond both edges. */
function paintAlong({ camera, ground }: Site, streets: Streets, route: Route, margin: number, colourAt: Pattern): void {
  const { x, y, width, height } = camera.pixelsOf(stretchOf(route, 0, route.length));
  const [start, length, room] = route.axis ? [y, height, ground.height] : [x, width, ground.width];
  for (let along = Math.max(0, -start); along < Math.min(length, room - start); along++) {
    for (let across = -margin; across < 2 * camera.cell + margin; across++) {
      const [column, row] = route.axis ? [x + across, y + along] : [x + along, y + across];
      const colour = colourAt(along, across, streets.distanceAt(column, row));
      if (colour !== CLEAR) ground.plot(column, row, colour);
    }
  }
}

/** Between quays. Its bridges move, so they are not part of the scenery. */
function paintRiver(site: Site, streets: Streets, river: Route): void {
  const { cell } = site.camera;
  const [quay, wall, stone, swell] = [site.px(3), site.px(2), site.px(4), site.px(7)];
  paintAlong(site, streets, river, quay, (along, across, toStreet) => {
    const toBank = Math.min(across, 2 * cell - 1 - across);
    if (toBank < 0 && !toStreet) return STONE[2];
    if (toBank === -quay) return STONE[1];
    if (toBank < 0) return STONE[along % stone === 0 ? 2 : speckle(Math.floor(along / stone), 0) < 0.5 ? 3 : 4];
    if (across < wall) return STONE[across || (along + 2) % stone === 0 ? 0 : 1];
    const [x, y] = river.axis ? [across, along] : [along, across];
    const ripple = noise(x / swell, (3 * y) / swell, 9);
    const depth = across < 2 * wall + 2 * ripple ? 1 : 2.9 - (0.7 * toBank) / cell;
    return shade(WATER, depth + 1.5 * (ripple - 0.5) + Number(ripple > 0.86));
  });
}

function paintRailway(site: Site, streets: Streets, railway: Route): void {
  const { cell } = site.camera;
  const [pitch, sleeper, rail] = [site.px(4), site.px(2), site.px(1)];
  const rails = [-1, 1].map((side) => Math.round(cell + side * HALF_GAUGE * cell - rail / 2));
  const ballast = site.materials.hasSnow ? [STONE[1], SNOW[0], SNOW[1]] : [STONE[1], SOIL[2], STONE[2]];
  paintAlong(site, streets, railway, 0, (along, across, toStreet) => {
    const offset = Math.abs(across + 0.5 - cell) / cell;
    if (rails.some((at) => across >= at && across < at + rail)) return STEEL[4];
    if (rails.some((at) => across === at + rail)) return STEEL[0];
    if (!toStreet) {
      if (offset > 0.88) return Math.floor(along / sleeper) % 2 ? GOLD[3] : ASPHALT[0];
      return offset < 0.62 ? WOOD[across % sleeper ? 2 : 1] : CLEAR;
    }
    if (toStreet <= pitch && offset > 0.62) return CLEAR;
    if (offset < 0.62 && along % pitch < sleeper) return WOOD[along % pitch ? 1 : 3];
    const grit = speckle(along >> 1, across);
    return offset > 0.75 + 0.25 * grit ? CLEAR : ballast[Math.floor(3 * grit * grit)];
  });
}

export function paintRoutes(site: Site, streets: Streets, routes: Route[]): void {
  for (const route of routes) if (route.kind === 'river') paintRiver(site, streets, route);
  for (const route of routes) if (route.kind === 'railway') paintRailway(site, streets, route);
}

/** A wall of stone, with the dark of the tunnel in front of it. It covers a cell at the map's edge. */
function buildTunnel(site: Site, cells: Rect, heading: number): Rect {
  const { camera, ground } = site;
  const rect = camera.pixelsOf(cells);
  const step = STEPS[heading];
  const [wing, stone] = [site.px(5), site.px(3)];
  const [across, down] = heading % 2 ? [wing, 0] : [0, wing];
  const wall = { x: rect.x - across, y: rect.y - down, width: rect.width + 2 * across, height: rect.height + 2 * down };
  const masonry = Bitmap.painted(wall.width, wall.height, (x, y) => {
    const toEdge = Math.min(x, y, wall.width - 1 - x, wall.height - 1 - y);
    if (!toEdge) return INK;
    if (toEdge < stone) return STONE[(x + y) % (stone + 1) ? 4 : 2];
    return site.materials.ground[toEdge === stone ? 1 : 3];
  });
  for (const depth of [2, 3, 5, 8])
    ground.rect(rect.x - step.x * site.px(depth), rect.y - step.y * site.px(depth), rect.width, rect.height, SHADE);
  ground.draw(masonry, wall.x, wall.y);
  return wall;
}

/** Where the map's edge is in view, all ways end in tunnels. Returns the pixels that hide what passes below. */
export function buildTunnels(site: Site, rows: string[], routes: Route[]): Rect[] {
  const ofStreets = piecesOf(rows).flatMap((block) =>
    armsAt(rows, block)
      .filter((heading) => !isInside(rows, beside(block, heading)))
      .map((heading) => {
        const { x, y } = STEPS[heading];
        const corner = { x: 2 * block.x + Math.max(0, x), y: 2 * block.y + Math.max(0, y) };
        return buildTunnel(site, { ...corner, width: 2 - Math.abs(x), height: 2 - Math.abs(y) }, heading);
      }),
  );
  const ofRoutes = routes.flatMap((route) =>
    HEADINGS.filter((heading) => heading % 2 === route.axis).map((heading) => {
      const isFarEnd = STEPS[heading].x + STEPS[heading].y > 0;
      return buildTunnel(site, stretchOf(route, isFarEnd ? route.length : -1, 1), heading);
    }),
  );
  return [...ofStreets, ...ofRoutes];
}
