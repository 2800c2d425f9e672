import type { Point } from '../../../../../core/geometry';
import type { Values } from '../../../../../text/language';
import { isLoot } from '../../../rules/expedition/mine/finds';
import { isInLamplight, lampReach } from '../../../rules/expedition/mine/light';
import { shrineAt } from '../../../rules/expedition/mine/places';
import type { Mine } from '../../../rules/expedition/state';
import { around, burns, gap, isRound, tileAt } from '../../../rules/expedition/tiles';
import { creatureLore, findLore, tileLore, type Lore } from './lore';

/** A thing in the lamp's light that the player is told about. */
export interface Lesson extends Lore {
  topic: string;
  /** It follows a thing that moves. */
  at: Point;
  /** What can hurt comes first, and then what is worth having. */
  rank: number;
  isThere(): boolean;
}

const RANKS = { creature: 0, danger: 1, find: 2, ground: 3 };
const TIMES_TOLD = 2;
const LESSON_TICKS = 200;
/** After a lesson the picture stays free this long, and its topic rests much longer. */
const BREAK_TICKS = 50;
const REPEAT_TICKS = 2400;
const LOOK_TICKS = 20;

function creatureLessons(mine: Mine, keys: Values): Lesson[] {
  // What is said about a beetle's armour no longer holds for a good pick.
  const isBeatable = mine.abilities.againstArmour !== 'nothing';
  const beasts = mine.creatures
    .filter(({ kind }) => kind !== 'beetle' || !isBeatable)
    .map((at) => ({ at, kind: at.kind }));
  const worms = mine.worms.map((at) => ({ at, kind: at.health ? ('queen' as const) : ('worm' as const) }));
  const inSight = [...beasts, ...worms].filter(({ at }) => isInLamplight(mine, at));
  return inSight.map(({ at, kind }) => ({
    ...creatureLore(kind, keys),
    topic: kind,
    at,
    rank: RANKS.creature,
    isThere: () => [...mine.creatures, ...mine.worms].includes(at),
  }));
}

function findLessons(mine: Mine, keys: Values): Lesson[] {
  const inSight = mine.finds.filter((find) => !find.isHidden && isInLamplight(mine, find));
  return inSight.map((at) => ({
    ...findLore(at.kind, keys),
    topic: at.kind,
    at,
    rank: RANKS.find + Number(!isLoot(at.kind)) / 2,
    isThere: () => mine.finds.includes(at),
  }));
}

/** For the nearest tile of each material. A shrine has rules of its own. */
function tileLessons(mine: Mine, keys: Values): Lesson[] {
  const { terrain, miner } = mine;
  const nearest = new Map<number, Point>();
  for (const at of around(terrain, miner, lampReach(mine))) {
    const known = nearest.get(tileAt(terrain, at));
    const isNearer = !known || gap(at, miner) < gap(known, miner);
    if (isNearer && isInLamplight(mine, at) && !shrineAt(mine, at)) nearest.set(tileAt(terrain, at), at);
  }
  return [...nearest].flatMap(([tile, at]) => {
    const lore = tileLore(tile, mine, keys);
    const rank = burns(tile) || isRound(tile) ? RANKS.danger : RANKS.ground;
    return lore ? [{ ...lore, topic: `tile ${tile}`, at, rank, isThere: () => tileAt(terrain, at) === tile }] : [];
  });
}

/** Names one thing at a time, the first few times that it is met in a run. Its times are the run's ticks. */
export class Teacher {
  private readonly told = new Map<string, { times: number; at: number }>();
  private current?: { lesson: Lesson; mine: Mine; until: number };
  private nextLook = 0;
  private breakEnds = 0;

  /** `shows` says whether a tile is in the picture. A new creature cuts another lesson short. */
  lessonAt(ticks: number, mine: Mine, keys: Values, shows: (tile: Point) => boolean): Lesson | undefined {
    const { current } = this;
    if (current && (ticks >= current.until || current.mine !== mine)) {
      this.current = undefined;
      this.breakEnds = ticks + BREAK_TICKS;
    }
    if (ticks >= this.nextLook && this.current?.lesson.rank !== RANKS.creature) {
      this.nextLook = ticks + LOOK_TICKS;
      const sources = this.isFree(ticks) ? [creatureLessons, findLessons, tileLessons] : [creatureLessons];
      const lessons = sources.flatMap((source) => source(mine, keys));
      const due = lessons.filter(
        (lesson) => gap(lesson.at, mine.miner) > 0 && shows(lesson.at) && this.isDue(lesson, ticks),
      );
      const weightOf = ({ topic, rank, at }: Lesson): number =>
        100 * this.timesOf(topic) + 10 * rank + gap(at, mine.miner);
      const [next] = due.sort((a, b) => weightOf(a) - weightOf(b));
      if (next) this.begin(next, mine, ticks);
    }
    return this.current?.lesson;
  }

  private timesOf(topic: string): number {
    return this.told.get(topic)?.times ?? 0;
  }

  private isFree(ticks: number): boolean {
    return !this.current && ticks >= this.breakEnds;
  }

  private isDue({ topic, rank }: Lesson, ticks: number): boolean {
    const told = this.told.get(topic);
    const isFree = this.isFree(ticks);
    if (!told) return isFree || rank === RANKS.creature;
    return isFree && told.times < TIMES_TOLD && ticks >= told.at + REPEAT_TICKS;
  }

  private begin(lesson: Lesson, mine: Mine, ticks: number): void {
    this.told.set(lesson.topic, { times: this.timesOf(lesson.topic) + 1, at: ticks });
    this.current = { lesson, mine, until: ticks + LESSON_TICKS };
  }
}
