import type { Point } from '../../../../../core/geometry';
import { beside, reverse } from '../../../rules/level';
import { cellsThrough, pointOf, type Crossing, type Network } from '../../../rules/network';
import type { Car } from '../../../rules/state';
import { placeOf } from '../../sightings';

/** A car's cell, with fractions, and its angle clockwise from the right. */
export interface Pose extends Point {
  angle: number;
}

/** The rules move cars from cell to cell. This rounds their corners. */
export class Courses {
  private readonly known = new Map<number, Point[]>();
  private readonly roundabouts: Crossing[];

  constructor(private readonly network: Network) {
    this.roundabouts = network.crossings.filter(({ kind }) => kind === 'roundabout');
  }

  /** `progress` is how far it has got from its last cell, up to 1. */
  poseOf(car: Car, progress: number): Pose {
    const course = this.courseOf(car);
    const goal = course.length - 1 - car.route.length;
    const along = car.came === car.route[0] ? goal : goal - 1 + progress;
    // Around each cell, the way is a parabola between the middles of the steps to it and from it.
    const nearest = Math.max(1, Math.round(along));
    const [before, at, after] = [course[nearest - 1], course[nearest], course[nearest + 1]];
    const share = along - nearest + 0.5;
    const [back, ahead] = [(1 - share) ** 2 / 2, share ** 2 / 2];
    return {
      x: at.x + back * (before.x - at.x) + ahead * (after.x - at.x),
      y: at.y + back * (before.y - at.y) + ahead * (after.y - at.y),
      angle: Math.atan2(
        (1 - share) * (at.y - before.y) + share * (after.y - at.y),
        (1 - share) * (at.x - before.x) + share * (after.x - at.x),
      ),
    };
  }

  /** Its last lane and its present one, with a cell to spare at each end. */
  private courseOf({ cameBy, lane }: Car): Point[] {
    const { lanes, crossings } = this.network;
    const key = cameBy * lanes.length + lane;
    const known = this.known.get(key);
    if (known) return known;
    const [first, last] = [lanes[cameBy], lanes[lane]];
    const crossing = crossings[first.crossing ?? -1];
    const before =
      cameBy === lane ? [] : [...first.cells, ...cellsThrough(crossing, first.lastHeading, last.firstHeading)];
    const cells = [...before, ...last.cells];
    const next =
      last.crossing === undefined
        ? undefined
        : cellsThrough(crossings[last.crossing], last.lastHeading, last.lastHeading)[0];
    const course = [
      beside(pointOf(cells[0]), reverse(first.firstHeading)),
      ...cells.map((cell) => placeOf(cell, this.roundabouts)),
      next === undefined ? beside(pointOf(cells.at(-1)!), last.lastHeading) : placeOf(next, this.roundabouts),
    ];
    this.known.set(key, course);
    return course;
  }
}
