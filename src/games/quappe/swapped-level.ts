import { range } from '../../core/numbers';
import { below, pick, shuffled, type Random } from '../../core/random';
import {
  BIG_LOG,
  CROCODILE,
  FLOAT_WIDTHS,
  SMALL_LOG,
  TURTLE,
  VEHICLE_WIDTHS,
  type Level,
  type Mover,
} from './rules/level';

/** After so many pixels, each lane comes round again. */
const WIDTH = 420;
const CARS = [0, 1, 2],
  LORRY = 3;

/** Evenly spaced groups of things that follow each other without a gap. */
interface Convoy {
  item: number;
  groups: number;
  size: number;
  speed: number;
}

function laneOf(random: Random, { item, groups, size, speed }: Convoy, widths: number[]): Mover[] {
  const pitch = Math.floor(WIDTH / groups);
  const first = below(random, pitch - size * widths[item]);
  const lefts = range(0, groups - 1).flatMap((group) =>
    range(0, size - 1).map((place) => first + group * pitch + place * widths[item]),
  );
  return lefts.map((x) => ({ x, y: 0, speed, item, extra: 0 }));
}

/** Lorries go one way and cars the other, since a level file allows each kind only one. */
function roadOf(random: Random, heading: number): Convoy[] {
  const [near, far] = shuffled(random, CARS);
  const lorries = (): Convoy => ({ item: LORRY, groups: 5, size: 1, speed: heading * pick(random, [2, 3]) });
  const cars = (item: number): Convoy => ({ item, groups: 3, size: 3, speed: -heading * pick(random, [1, 2, 3]) });
  return [lorries(), cars(near), lorries(), cars(far), lorries()];
}

function riverOf(random: Random, heading: number): Convoy[] {
  const speed = (way: number): number => way * pick(random, [2, 3, 4]);
  const [first, second] = shuffled(random, [BIG_LOG, CROCODILE]);
  return [
    { item: SMALL_LOG, groups: 3, size: 1, speed: speed(heading) },
    { item: first, groups: 2, size: 1, speed: speed(-heading) },
    { item: TURTLE, groups: 3, size: 2, speed: speed(heading) },
    { item: second, groups: 2, size: 1, speed: speed(-heading) },
    { item: SMALL_LOG, groups: 3, size: 1, speed: speed(heading) },
  ];
}

/** A level with traffic dense enough to ride on, and a river open enough to swim in. The rest is as in `plain`. */
export function swappedLevel(random: Random, plain: Level): Level {
  const heading = pick(random, [-1, 1]);
  return {
    ...plain,
    lanes: roadOf(random, heading).map((convoy) => laneOf(random, convoy, VEHICLE_WIDTHS)),
    rivers: riverOf(random, -heading).map((convoy) => laneOf(random, convoy, FLOAT_WIDTHS)),
    settings: { ...plain.settings, level_breite_fluss: WIDTH, level_breite_strasse: WIDTH },
  };
}
