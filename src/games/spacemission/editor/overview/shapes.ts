import { Cache } from '../../../../core/cache';
import type { Point, Rect } from '../../../../core/geometry';
import { clamp, range } from '../../../../core/numbers';
import { ARENA } from '../../rules/arcade/field';
import type { WaveEvent } from '../../rules/arcade/script';
import { gapAt, terrainOf, type Terrain } from '../../rules/arcade/terrain';
import { GRID, METEOR } from '../../rules/level';
import { formationOf, rowOf } from '../arcade/flight';
import { handlesOf } from '../arcade/handles';
import { ROWS, cellsOf } from '../places';
import { hasColumn, levelXIn, middleIn, type Band } from './bands';
import type { Thing } from './signs';
import type { Sketch } from './sketch';

// What a band of the overview shows, for every kind of picture.

/** In dots. Where the places are narrower, a wave's members would merge. */
const NARROWEST_FOR_MEMBERS = 0.3;
const OPEN_SPACE = terrainOf([]);
const formations = new Cache<string, Point[]>(2000);

/** A thing, and the places of the grid that it covers. */
interface Mark {
  thing: Thing;
  places: Rect;
}

/** A foe of a wave. Its place has fractions. */
interface Member {
  wave: WaveEvent;
  place: Point;
}

/** Cave points are left out, since their rock shows. */
export function marksIn(band: Band, { things }: Sketch): Mark[] {
  const marks = things.flatMap((thing): Mark[] => {
    if ('type' in thing) return [{ thing, places: cellsOf(thing) }];
    const [{ place }] = handlesOf({ event: thing, line: -1 });
    return thing.kind === 'cave' ? [] : [{ thing, places: { ...place, width: 1, height: 1 } }];
  });
  return marks.filter(({ places }) => hasColumn(band, places.x));
}

export function isMeteor(thing: Thing): boolean {
  return 'type' in thing && thing.type === METEOR;
}

/** Two places may fall into one `pixel`, given in dots. Meteors side by side then take two, or a double wall would look single. */
export function coarseMarksIn(band: Band, sketch: Sketch, pixel: number): Mark[] {
  const marks = marksIn(band, sketch);
  const step = pixel / band.place.width;
  if (step <= 1) return marks;
  const meteors = marks.filter(({ thing }) => isMeteor(thing));
  const taken = new Set(meteors.map(({ places }) => `${places.x} ${places.y}`));
  const added = meteors
    .filter(({ places }) => taken.has(`${places.x + 1} ${places.y}`))
    .map(({ thing, places }) => ({ thing, places: { ...places, x: places.x + step } }))
    .filter(({ places }) => hasColumn(band, places.x + 0.5));
  return [...added, ...marks];
}

/** The formation as it flies, with its head at the wave's x. */
function membersOf(wave: WaveEvent, terrain: Terrain): Member[] {
  const { path, count, y } = wave;
  const formation = formations.get(`${path} ${count} ${y}`, () => formationOf(wave, OPEN_SPACE));
  const head = Math.min(...formation.map(({ x }) => x));
  return formation.map((member) => {
    const x = wave.x + member.x - head;
    const { top, bottom } = gapAt(terrain, x, ARENA.width);
    const row = rowOf(clamp(member.y, top + GRID.height / 2, bottom - GRID.height / 2)) - 0.5;
    return { wave, place: { x: x / GRID.width, y: clamp(row, 0, ROWS - 1) } };
  });
}

export function membersIn(band: Band, { things, terrain }: Sketch): Member[] {
  if (band.place.width < NARROWEST_FOR_MEMBERS) return [];
  return things
    .flatMap((thing) => ('count' in thing && thing.count > 1 ? membersOf(thing, terrain) : []))
    .filter(({ place }) => hasColumn(band, place.x + 0.5));
}

/** The cave in slices that are `step` wide, in dots from the band's corner. */
export function rockIn(band: Band, { terrain }: Sketch, step: number): Rect[] {
  const height = ROWS * band.place.height;
  const down = height / ARENA.height;
  const slices = range(0, band.cells.width / step - 1).flatMap((index) => {
    const x = index * step;
    const { top, bottom } = gapAt(terrain, levelXIn(band, x + step / 2), ARENA.width);
    return [
      { x, y: 0, width: step, height: top * down },
      { x, y: bottom * down, width: step, height: (ARENA.height - bottom) * down },
    ];
  });
  return slices.filter((slice) => slice.height > 0);
}

/** At rest, in dots from the band's corner. */
export function slabsIn(band: Band, { things }: Sketch): Rect[] {
  const acrossOf = (x: number): number => clamp((x / GRID.width - band.first) * band.place.width, 0, band.cells.width);
  const downOf = (y: number): number =>
    clamp(middleIn(band, { x: 0, y: y / GRID.height }).y, 0, ROWS * band.place.height);
  return things
    .filter((thing) => 'thickness' in thing)
    .map(({ x, y, length, thickness }) => {
      const [left, top] = [acrossOf(x), downOf(y - thickness / 2)];
      return { x: left, y: top, width: acrossOf(x + length) - left, height: downOf(y + thickness / 2) - top };
    })
    .filter(({ width }) => width > 0);
}
