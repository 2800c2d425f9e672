import type { Point } from '../../../../core/geometry';

interface Track extends Point {
  steps: number;
  /** In the last tick. */
  move: Point;
}

const AT_REST: Point = { x: 0, y: 0 };
/** After more ticks without a picture, it is not known how a thing came to its place. */
const LONGEST_GAP = 4;

/** Remembers where things were, so that they can be drawn on their way from one tick to the next. */
export class Motion {
  private readonly tracks = new WeakMap<object, Track>();
  private steps = 0;
  /** How far the picture is behind the state, in ticks. */
  lag = 0;

  advance(steps: number, lag: number): void {
    this.steps = steps;
    this.lag = lag;
  }

  /** How far a thing has moved in the last tick. `guess` is for one that is new. */
  moveOf(thing: object, { x, y }: Point, guess = AT_REST): Point {
    const { steps, tracks } = this;
    const track = tracks.get(thing);
    if (track?.steps === steps) return track.move;
    const gap = track ? steps - track.steps : 0;
    const move = track && gap > 0 && gap <= LONGEST_GAP ? { x: (x - track.x) / gap, y: (y - track.y) / gap } : guess;
    tracks.set(thing, { x, y, steps, move });
    return move;
  }

  placeOf(thing: Point, guess?: Point): Point {
    const move = this.moveOf(thing, thing, guess);
    return { x: thing.x - this.lag * move.x, y: thing.y - this.lag * move.y };
  }
}
