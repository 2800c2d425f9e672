import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { finish, type Meter } from '../../../core/progress';
import { below, pick, type Random } from '../../../core/random';
import { t } from '../../../text/language';
import { placeDens, withBoulders } from './furnishing';
import { goldCells, goldIn, pointsIn } from './gold';
import { blastCentre, blastedCells, clear, fits, isHeld, isSwimming, nuggetsAt, stepFrom } from './moves';
import { isAtBase, reachable, routeHome, routeToGold, type Route, type Search } from './routes';
import type { Conditions, Survey, Trial } from './state';
import { NUGGET, copyOf, isFirm, isNear, materialAt, type Terrain } from './terrain';

export const FLINTS = 5;
const LEAST_HAUL = 15,
  NUGGETS = 16,
  SITES_TRIED = 4,
  MOST_ROUTES = 40;
/** The survey turns back after this many ticks for each load of flints. */
const TRIAL_TICKS = 4800;
/** For the fuse, and for the ceiling to come down. */
const BLAST_WAIT_TICKS = 200;
/** A base is good enough if the trial dig from it takes this long. */
const WORTHY_TICKS = 2000;

export function searchFrom(terrain: Terrain, from: Point, { fitsFuses }: Conditions): Search {
  const preferences = { floodRisk: 120, patience: 900, nuggetAppeal: 4, nuggetPatience: 60, furtherTicks: 300 };
  return { terrain, from, preferences, fitsFuses };
}

function isSafeFooting(terrain: Terrain, at: Point): boolean {
  const { x, y } = at;
  return (
    isFirm(materialAt(terrain, x, y + 1)) &&
    fits(terrain, x, y) &&
    !isSwimming(terrain, at) &&
    !isNear(terrain, at, 3, ({ hurts }) => hurts)
  );
}

/** Places for the base, far from each other. Best is level ground under the sky, towards the middle. */
export function sites(terrain: Terrain, random: Random): Point[] {
  const { width, height, underground } = terrain;
  const middle = (width >> 2) + below(random, width >> 1);
  let found: (Point & { flaw: number })[] = [];
  for (let x = 0; x < width; x += Math.ceil(width / 500)) {
    for (let y = 1, inColumn = 0; y < height - 1 && inColumn < 20; y++) {
      if (!isSafeFooting(terrain, { x, y })) continue;
      const couldShift = isNear(terrain, { x, y }, 3, ({ kind }) => kind === 'loose' || kind === 'liquid');
      const bumps = [-2, -1, 1, 2].filter(
        (side) => !fits(terrain, x + side, y) || fits(terrain, x + side, y + 1),
      ).length;
      inColumn++;
      found.push({
        x,
        y,
        flaw: Math.abs(x - middle) / width + y / height + bumps / 8 + underground[y * width + x] + Number(couldShift),
      });
    }
  }
  found.sort((a, b) => a.flaw - b.flaw);
  const chosen: Point[] = [];
  while (found.length && chosen.length < 4 * SITES_TRIED) {
    const { x, y } = found[0];
    chosen.push({ x, y });
    found = found.filter((other) => Math.abs(other.x - x) + Math.abs(other.y - y) > width / 6);
  }
  return chosen;
}

export function nowhereToStand(): string {
  return t('There is nowhere to stand: the miner needs firm, dry ground');
}

/** Digs for gold and comes back, by the game's own moves on a copy of the terrain. Nothing flows in the copy. */
function trialDig(original: Terrain, base: Point, conditions: Conditions): Trial | undefined {
  const { loads } = conditions.danger;
  const terrain = copyOf(original);
  const lodes: Point[] = [];
  let at = base;
  let gold = 0;
  let points = 0;
  let ticks = 0;
  let flints = FLINTS;
  const take = (cells: Point[]): void => {
    const lode = cells.find(({ x, y }) => ['Gold', 'Nugget'].includes(materialAt(terrain, x, y).name));
    if (lode) lodes.push(lode);
    gold += goldIn(terrain, cells);
    points += pointsIn(terrain, base, cells);
    clear(terrain, cells);
  };
  const run = ({ stops, blast }: Route): void => {
    for (const stop of stops) {
      const step = stepFrom(terrain, at, stop.way!);
      if (!step) return;
      at = step.to;
      ticks += step.ticks;
      take([...step.digs, ...nuggetsAt(terrain, at)]);
      if (at.x !== stop.x || at.y !== stop.y || !isHeld(terrain, at)) return;
    }
    const centre = blast && blastCentre(terrain, at, blast);
    if (!centre) return;
    flints--;
    ticks += BLAST_WAIT_TICKS;
    take(blastedCells(terrain, centre));
  };
  for (let routes = 0, load = 1, isDone = false; routes < MOST_ROUTES; routes++) {
    if (isDone && load < loads && isAtBase(at, base)) {
      load++;
      flints = FLINTS;
      isDone = false;
    }
    const search = searchFrom(terrain, at, conditions);
    const forGold: Route | undefined =
      isDone || ticks > load * TRIAL_TICKS ? undefined : finish(routeToGold(search, flints > 0));
    isDone = !forGold;
    if (isDone && gold < LEAST_HAUL) return undefined;
    if (isDone && load === loads && isAtBase(at, base))
      return { base, lodes, ticks, gold, points, pointsLeft: pointsIn(terrain, base, goldCells(terrain)) };
    const route = forGold ?? finish(routeHome(search, base));
    if (!route) return undefined;
    run(route);
    while (!isHeld(terrain, at)) at = { x: at.x, y: at.y + 1 };
  }
  return undefined;
}

/** In the far half of what can be reached. */
function withNuggets(terrain: Terrain, base: Point, conditions: Conditions, random: Random): Terrain {
  const places = [...reachable(searchFrom(terrain, base, conditions), 900)].filter(
    (stop) => !isAtBase(stop, base) && !isNear(terrain, stop, 1, ({ kind }) => kind === 'liquid'),
  );
  const far = places.slice(places.length >> 1);
  const strewn = copyOf(terrain);
  for (let count = 0; far.length && count < NUGGETS; count++) {
    const { x, y } = pick(random, far);
    strewn.cells[y * terrain.width + x] = NUGGET;
  }
  return strewn;
}

function termsFor(terrain: Terrain, trial: Trial, conditions: Conditions, random: Random): [Terrain, Survey] {
  const { danger } = conditions;
  const quota = Math.floor(danger.quotaShare * trial.gold);
  const seconds = clamp(10 * Math.ceil(6 + trial.ticks / 250), 150, 360);
  return [terrain, { ...trial, ...conditions, quota, seconds, dens: placeDens(terrain, trial, danger, random) }];
}

/**
 * Chooses the base and the quota. Where too little gold can be had, the terrain that it returns has nuggets. A text
 * says why no round can be set.
 */
export function survey(
  bare: Terrain,
  conditions: Conditions,
  random: Random,
  meter: Meter,
): [Terrain, Survey] | string {
  meter.report(t('Looking for a place for the hut'));
  const candidates = sites(bare, random);
  if (!candidates.length) return nowhereToStand();
  const hasGold = bare.materials.some(({ name }) => name === 'Gold');
  let best: [Terrain, Trial] | undefined;
  for (const needsNuggets of hasGold ? [false, true] : [true]) {
    for (const base of needsNuggets ? candidates : candidates.slice(0, SITES_TRIED)) {
      meter.report(t('Looking for a way to the gold, try {number}', { number: candidates.indexOf(base) + 1 }));
      const rocky = withBoulders(bare, base, conditions.danger, random);
      const terrain = needsNuggets ? withNuggets(rocky, base, conditions, random) : rocky;
      const found = trialDig(terrain, base, conditions);
      if (found && found.ticks > (best?.[1].ticks ?? 0)) best = [terrain, found];
      if (found && found.ticks >= WORTHY_TICKS) return termsFor(terrain, found, conditions, random);
    }
  }
  return best
    ? termsFor(...best, conditions, random)
    : t('There is too little room to move wherever the miner can stand');
}
