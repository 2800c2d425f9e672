import type { Point } from '../../../../../core/geometry';
import { move, moverAt } from '../mine/basics';
import type { Creature, Mine } from '../state';
import { EMPTY, SIDES, gap, indexOf, isAt, isInside, isSky, plus, tileAt } from '../tiles';

export function newCreature(kind: Creature['kind'], at: Point): Creature {
  return { ...moverAt(at), kind, mood: kind === 'thief' ? 'hunting' : 'idle', facing: 1, flight: 0 };
}

/** It stays where it is for so many ticks. */
export function become(creature: Creature, mood: Creature['mood'], ticks: number): void {
  creature.mood = mood;
  move(creature, creature, ticks);
}

export function walkTo(creature: Creature, to: Point, ticks: number): void {
  creature.facing = Math.sign(to.x - creature.x) || creature.facing;
  move(creature, to, ticks);
}

export function warn(mine: Mine, creature: Creature, ticks = mine.stage.warningTicks): void {
  creature.facing = Math.sign(mine.miner.x - creature.x) || creature.facing;
  become(creature, 'warning', ticks);
  mine.sounds.push(creature.kind === 'bat' ? 'screech' : 'hiss');
}

/** Creatures shun daylight and the hut. */
export function isTunnel({ terrain, hut }: Mine, at: Point): boolean {
  return isInside(terrain, at) && tileAt(terrain, at) === EMPTY && !isSky(terrain, at) && gap(at, hut) > 2;
}

export function isFree(mine: Mine, at: Point): boolean {
  return !isAt(at, mine.miner) && !mine.creatures.some((other) => isAt(other, at));
}

/** The first step on the shortest way to a place, and the length of that way, if it has at most so many steps. */
export function trail(
  mine: Mine,
  from: Point,
  goal: Point,
  mostSteps: number,
  canPass = isTunnel,
): { next: Point; steps: number } | undefined {
  const { terrain } = mine;
  if (gap(from, goal) > mostSteps) return undefined;
  const visited = new Set([indexOf(terrain, goal)]);
  let front: Point[] = [{ x: goal.x, y: goal.y }];
  for (let steps = 1; steps <= mostSteps && front.length; steps++) {
    const further: Point[] = [];
    for (const next of front) {
      for (const side of SIDES) {
        const at = plus(next, side);
        if (isAt(at, from)) return { next, steps };
        if (visited.has(indexOf(terrain, at)) || !canPass(mine, at)) continue;
        visited.add(indexOf(terrain, at));
        further.push(at);
      }
    }
    front = further;
  }
  return undefined;
}

/** Of the sides that it can pass, the one furthest from the miner. */
export function awayFromMiner(mine: Mine, from: Point, canPass = isTunnel): Point | undefined {
  const { miner } = mine;
  const distanceOf = ({ x, y }: Point): number => (x - miner.x) ** 2 + (y - miner.y) ** 2;
  const open = SIDES.map((side) => plus(from, side)).filter((at) => canPass(mine, at) && isFree(mine, at));
  return open.sort((a, b) => distanceOf(b) - distanceOf(a))[0];
}
