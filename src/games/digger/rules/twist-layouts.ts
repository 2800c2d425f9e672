import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { below, shuffled, type Random } from '../../../core/random';
import type { DailyTask } from '../../../engine/game';
import { materialNamed } from '../../../landscape/materials';
import { dangerOf } from './danger';
import { digDen, isSoft } from './furnishing';
import { gapTo } from './miner';
import { clear } from './moves';
import { reachable } from './routes';
import type { Survey, TwistId } from './state';
import { searchFrom } from './survey';
import { BEDROCK, BOULDER, NUGGET, isNear, materialAt, type Terrain } from './terrain';
import { rodReading } from './twists';

/** Beetles are slower than on any map, since the miner cannot strike back. */
const CONDITIONS = { danger: { ...dangerOf(1), crawlTicks: 16, rearTicks: 75 }, fitsFuses: true };
/** A hidden nugget lies so far from the one before. */
const HIDING = { least: 14, most: 22 };
/** As a share of the target, how many nuggets there are. */
const TRAIL_STOCK = 1.65,
  LAVA_STOCK = 1.7;
/** One slab of granite is tried for so many cells. */
const CELLS_PER_SLAB = 110;
const MOST_THINGS = 100;
const SEARCH_TICKS = 4800;
/** The miner begins so many rows above the bottom when the lava rises. */
const DEEP_START = 4;

/** What a twist has to lay out its things. */
interface Site {
  terrain: Terrain;
  start: Point;
  /** In the ground and within reach, in the day's order. */
  places: Point[];
  target: number;
  random: Random;
}

/** What it has placed that is not in the terrain. */
interface Layout {
  dens?: Point[];
  hidden?: Point[];
}

function put({ width, cells }: Terrain, { x, y }: Point, cell: number): void {
  cells[y * width + x] = cell;
}

/** The first places that keep a gap to each other, and to the start. */
function spaced(places: Point[], start: Point, gap: number, count: number): Point[] {
  const chosen = [start];
  for (const place of places)
    if (chosen.length <= count && chosen.every((other) => gapTo(other, place) >= gap)) chosen.push(place);
  return chosen.slice(1);
}

function strewNuggets({ terrain, start, places, target }: Site, stock: number): Layout {
  for (const place of spaced(places, start, 3, Math.ceil(stock * target))) put(terrain, place, NUGGET);
  return {};
}

/** Up to three lie on each other, and fall down the same shaft. */
function stackBoulders({ terrain, start, places, random }: Site): Layout {
  const isBedded = ({ x, y }: Point): boolean =>
    [y - 1, y + 2].every((row) => !isNear(terrain, { x, y: row }, 1, (material) => !isSoft(material)));
  const high = places.filter((place) => place.y < 0.6 * terrain.height && isBedded(place));
  for (const { x, y } of spaced(high, start, 6, MOST_THINGS))
    for (const above of range(0, below(random, 3))) put(terrain, { x, y: y - above }, BOULDER);
  return {};
}

/** One to three beetles sleep in each. */
function digNests({ terrain, start, places, random }: Site): Layout {
  const far = places.filter((place) => gapTo(start, place) > 10 && place.y > start.y + 5);
  const nests = spaced(far, start, 10, MOST_THINGS).filter((nest) => digDen(terrain, nest));
  return { dens: nests.flatMap(({ x, y }) => range(0, below(random, 3)).map((right) => ({ x: x - 1 + right, y }))) };
}

function hideNuggets({ start, places, target }: Site): Layout {
  const hidden: Point[] = [];
  for (const place of places) {
    const distance = rodReading(hidden.at(-1) ?? start, place);
    if (hidden.length < target && distance >= HIDING.least && distance <= HIDING.most) hidden.push(place);
  }
  return { hidden };
}

const LAYOUTS: Record<TwistId, (site: Site) => Layout> = {
  'stone-trail': (site) => strewNuggets(site, TRAIL_STOCK),
  'long-drop': stackBoulders,
  'beetle-hunt': digNests,
  dowsing: hideNuggets,
  'rising-lava': (site) =>
    strewNuggets({ ...site, places: site.places.filter(({ y }) => y < site.start.y) }, LAVA_STOCK),
};

export function isTwist(id: string): id is TwistId {
  return Object.hasOwn(LAYOUTS, id);
}

/** Each slab has soft ground all around it, so there is always a way past. */
function laySlabs(terrain: Terrain, random: Random): void {
  const { width, height, cells } = terrain;
  for (let tries = Math.floor(cells.length / CELLS_PER_SLAB); tries > 0; tries--) {
    const [left, top] = [below(random, width), below(random, height)];
    const slab = range(left, left + 2 + below(random, 3)).flatMap((x) => [top, top + 1].map((y) => ({ x, y })));
    if (slab.some((cell) => isNear(terrain, cell, 2, (material) => !isSoft(material)))) continue;
    for (const cell of slab) put(terrain, cell, BEDROCK);
  }
}

/** Hollows out a chamber near the bottom, and returns the middle of its floor. */
function digChamber(terrain: Terrain): Point {
  const floor = { x: terrain.width >> 1, y: Math.max(1, terrain.height - 1 - DEEP_START) };
  const columns = range(Math.max(0, floor.x - 2), Math.min(terrain.width - 1, floor.x + 2));
  clear(
    terrain,
    columns.flatMap((x) => [floor.y - 1, floor.y].map((y) => ({ x, y }))),
  );
  return floor;
}

/** Takes the place of the survey, and changes the terrain. The task has its own target, so no quota is ever met. */
export function layOutTask(terrain: Terrain, base: Point, twist: TwistId, daily: DailyTask, random: Random): Survey {
  const { target, seconds } = daily;
  const hasLava = twist === 'rising-lava';
  if (hasLava) terrain.materials.push(materialNamed('lava'));
  const start = hasLava ? digChamber(terrain) : base;
  laySlabs(terrain, random);
  const stops = [...reachable(searchFrom(terrain, start, CONDITIONS), SEARCH_TICKS)];
  const isBuried = ({ x, y }: Point): boolean => [y, y - 2].every((row) => isSoft(materialAt(terrain, x, row)));
  const places = shuffled(random, stops.filter(isBuried)).map(({ x, y }) => ({ x, y }));
  const site = { terrain, start, places, target: Math.min(target, MOST_THINGS), random };
  const { dens = [], hidden = [] } = LAYOUTS[twist](site);
  const noTrial = { gold: 0, points: 0, pointsLeft: 0, ticks: 0, lodes: [] };
  const task = { twist, target, start, hidden, count: 0, age: 0 };
  return { ...noTrial, ...CONDITIONS, base, dens, seconds, quota: Number.MAX_SAFE_INTEGER, task };
}
