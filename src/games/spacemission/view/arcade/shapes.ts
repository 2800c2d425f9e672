import { ARENA, touch, type Body } from '../../rules/arcade/field';
import type { Foe } from '../../rules/arcade/state';

// What both kinds of picture must tell from a thing's place and size.

export function isPillar({ height }: Body): boolean {
  return height >= ARENA.height;
}

/** From the ceiling, or from the underside of a slab. */
export function isHanging(foe: Foe, slabs: Body[]): boolean {
  if (foe.kind !== 'turret' || foe.course?.path !== 'fixed') return foe.course?.path === 'ceiling';
  return slabs.some((slab) => touch(slab, { ...foe, y: foe.y - foe.height }));
}
