import { contains, type Rect } from '../../../../../core/geometry';
import { clamp, range, sum } from '../../../../../core/numbers';
import { stretchOf, type Plan } from '../../ways/plan';
import type { PixelCamera } from '../camera';
import { GROVE } from '../lots/greens';
import { inset } from '../sprites';
import type { Lot, Site } from './site';
import { pavementWidth, type Streets } from './streets';
import type { Theme } from './themes';

/** In units of the art. */
const ROW_HEIGHT = 31;
const LANDMARK_HEIGHT = 50;
const SMALLEST_PLOT = 7;
/** So many other lots are dealt before a striking one may come again. */
const STRIKING_GAP = 24;
/** Plots reach this far out of the picture, so that the town seems to go on. */
const OVERHANG = 4;

/** The largest rectangle of cells that are true. */
function largestIn(free: boolean[][]): Rect {
  let best = { x: 0, y: 0, width: 0, height: 0 };
  const heights = free[0].map(() => 0);
  free.forEach((row, y) => {
    row.forEach((isFree, x) => (heights[x] = isFree ? heights[x] + 1 : 0));
    for (let x = 0; x < row.length; x++) {
      for (let width = 1, height = heights[x]; height; height = Math.min(height, heights[x + width++] ?? 0))
        if (width * height > best.width * best.height) best = { x, y: y + 1 - height, width, height };
    }
  });
  return best;
}

/** The cells of which any part is in the picture. */
export function cellsInView(camera: PixelCamera): Rect {
  const [across, down] = [camera.viewAlong(0), camera.viewAlong(1)];
  const [x, y] = [Math.floor(across.first), Math.floor(down.first)];
  return { x, y, width: Math.ceil(across.last) - x, height: Math.ceil(down.last) - y };
}

/** The land between the ways in an area, as rectangles of cells, from the largest. */
function districtsOf(area: Rect, streets: Streets, plan: Plan): Rect[] {
  const columns = range(area.x, area.x + area.width - 1);
  const lines = range(area.y, area.y + area.height - 1);
  // Each has a cell of tunnel at both ends.
  const ways = plan.routes.map((route) => stretchOf(route, -1, route.length + 2));
  const isFree = (x: number, y: number): boolean =>
    !streets.isRoad({ x, y }) && !ways.some((way) => contains(way, { x, y }));
  const free = lines.map((y) => columns.map((x) => isFree(x, y)));
  const districts: Rect[] = [];
  for (let found = largestIn(free); found.width; found = largestIn(free)) {
    for (const row of free.slice(found.y, found.y + found.height)) row.fill(false, found.x, found.x + found.width);
    districts.push({ ...found, x: columns[found.x], y: lines[found.y] });
  }
  return districts;
}

/** Cut to the picture, but for an overhang that makes it at least `least` long. */
function cutTo(start: number, length: number, room: number, overhang: number, least: number): [number, number] {
  const isOpen = { before: start <= overhang, after: start + length >= room - overhang };
  const first = isOpen.before ? -overhang : start;
  const last = isOpen.after ? room + overhang : start + length;
  if (isOpen.before) return [Math.min(first, last - least), Math.max(least, last - first)];
  return [first, isOpen.after ? Math.max(least, last - first) : last - first];
}

/** Parts the land into plots, and builds on each. */
export class Plots {
  /** Lots are dealt like cards, so that each comes up before any comes again. */
  private deck: Lot[] = [];
  private readonly dealt: Lot[] = [];

  constructor(
    private readonly site: Site,
    private readonly streets: Streets,
    private readonly theme: Theme,
  ) {}

  build(plan: Plan, area: Rect): void {
    const { site } = this;
    const { camera } = site;
    const margin = pavementWidth(camera) + 1;
    const [overhang, least] = [Math.max(margin, site.px(OVERHANG)), site.px(ROW_HEIGHT)];
    const districts = districtsOf(area, this.streets, plan).map((cells) => {
      const land = inset(camera.pixelsOf(cells), margin);
      const [x, width] = cutTo(land.x, land.width, camera.size.width, overhang, least);
      const [y, height] = cutTo(land.y, land.height, camera.size.height, overhang, least);
      return { x, y, width, height };
    });
    const landmarks = [...this.theme.landmarks];

    for (const district of districts) {
      const width = site.px(landmarks[0]?.width ?? Infinity);
      if (district.width < width || district.height < site.px(LANDMARK_HEIGHT)) this.buildRows(district);
      else this.buildAround(district, landmarks.shift()!);
    }
  }

  /** A landmark takes two rows, near the middle of the picture. */
  private buildAround(district: Rect, landmark: Lot): void {
    const { site } = this;
    const { x, y, width, height } = district;
    const spare = width - site.px(landmark.width);
    const narrowest = site.px(26);
    const left = spare < 2 * narrowest ? 0 : clamp(Math.round(spare * 0.45), narrowest, spare - narrowest);
    const own = spare < narrowest ? width : site.px(landmark.width);
    const tall = height < site.px(LANDMARK_HEIGHT + ROW_HEIGHT) ? height : site.px(LANDMARK_HEIGHT + 4);
    const top = y < 0 ? y + height - tall : y;
    landmark.build(site, { x: x + left, y: top, width: own, height: tall });
    this.buildRows({ x: x + left, y: y < 0 ? y : y + tall, width: own, height: height - tall });
    this.buildRows({ x, y, width: left, height });
    this.buildRows({ x: x + left + own, y, width: width - left - own, height });
  }

  private buildRows({ x, y, width, height }: Rect): void {
    if (Math.min(width, height) < this.site.px(SMALLEST_PLOT)) return;
    const count = Math.max(1, Math.floor(height / this.site.px(ROW_HEIGHT) + 0.3));
    for (let row = 0; row < count; row++) {
      const [top, bottom] = [row, row + 1].map((edge) => y + Math.round((edge * height) / count));
      this.buildRow({ x, y: top, width, height: bottom - top });
    }
  }

  private buildRow(row: Rect): void {
    const { site } = this;
    const lots = this.deal(row.width / site.camera.scale);
    const stretch = row.width / sum(lots.map(({ width }) => width));
    let left = row.x;
    for (const lot of lots) {
      const right = left + stretch * lot.width;
      const plot = { ...row, x: Math.round(left), width: Math.round(right) - Math.round(left) };
      if (this.isBuildable(plot)) lot.build(site, plot);
      else GROVE.build(site, this.clearPartOf(plot));
      left = right;
    }
  }

  /** As many as fit into so many units. */
  private deal(room: number): Lot[] {
    const lots: Lot[] = [];
    const fits = (lot: Lot): boolean =>
      lot.width <= room + 2 && !this.dealt.slice(lot.isStriking ? -STRIKING_GAP : -1).includes(lot);
    while (this.theme.lots.some(fits)) {
      if (!this.deck.some(fits)) this.deck = [...this.theme.lots];
      const lot = this.site.choose(this.deck.filter(fits));
      this.deck.splice(this.deck.indexOf(lot), 1);
      lots.push(lot);
      this.dealt.push(lot);
      room -= lot.width;
    }
    return lots.length && room < GROVE.width ? lots : [...lots, GROVE];
  }

  private isBuildable(plot: Rect): boolean {
    return plot.height >= this.site.px(ROW_HEIGHT - 7) && this.isClear(plot);
  }

  /** A roundabout cuts into the plots around it. */
  private isClear({ x, y, width, height }: Rect): boolean {
    return [x, x + width - 1].every((column) =>
      [y, y + height - 1].every((row) => this.streets.distanceAt(column, row)),
    );
  }

  private clearPartOf(plot: Rect): Rect {
    return this.isClear(plot) || Math.min(plot.width, plot.height) < 4 ? plot : this.clearPartOf(inset(plot, 1));
  }
}
