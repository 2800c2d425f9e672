import { overlap } from '../../../core/geometry';
import { isInArena } from '../rules/arcade/field';
import type { Sortie } from '../rules/arcade/state';
import type { Battle } from '../rules/battle';
import { FIELD, MEDIKIT } from '../rules/level';

// How many foes and enemy shots are on screen, which tells an author where a level is busiest.

export function crowdInBattle({ units, enemyShots }: Battle): number {
  const foes = units.filter(({ type }) => type !== MEDIKIT);
  return [...foes, ...enemyShots].filter((body) => overlap(body, { x: 0, y: 0, ...FIELD })).length;
}

/** Each part of a boss counts, and a ray once it burns. */
export function crowdInSortie({ foes, bullets, beams }: Sortie): number {
  const living = foes.filter(({ health }) => health);
  const rays = beams.filter(({ warning }) => !warning);
  return [...living, ...bullets].filter((body) => isInArena(body)).length + rays.length;
}

/** The fuller the screen, the smaller. An empty one is no close call at all. */
export function marginIn(crowd: number): number {
  return crowd ? -crowd : Infinity;
}
