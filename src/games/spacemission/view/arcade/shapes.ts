import type { Flips } from '../../../../video/sprite';
import { ARENA, touch, type Body } from '../../rules/arcade/field';
import { FOES } from '../../rules/arcade/foes';
import type { Foe, PartName, Sortie } from '../../rules/arcade/state';

// What all kinds of picture must tell from a thing's place and size.

export function isPillar({ height }: Body): boolean {
  return height >= ARENA.height;
}

/** From the ceiling, or from the underside of a slab. */
export function isHanging(foe: Foe, slabs: Body[]): boolean {
  if (foe.kind !== 'turret' || foe.course?.path !== 'fixed') return foe.course?.path === 'ceiling';
  return slabs.some((slab) => touch(slab, { ...foe, y: foe.y - foe.height }));
}

/** A sniper backs away with its gun on the ship, and of the bosses only the serpent turns. */
export function flipsOf(foe: Foe, slabs: Body[] = []): Flips {
  const { kind, velocity } = foe;
  const canTurn = isPart(kind) ? kind.startsWith('serpent') : kind !== 'sniper';
  return { mirrored: canTurn && velocity.x > 0, upsideDown: isHanging(foe, slabs) };
}

export function isPart(kind: Foe['kind']): kind is PartName {
  return !(kind in FOES);
}

/** The pairs of a boss's parts that lie apart, and yet are one creature. */
export function tendonsOf(foes: Foe[]): [from: Foe, to: Foe][] {
  const core = foes.find(({ kind }) => kind === 'hive-core');
  return foes.flatMap((foe, index): [Foe, Foe][] => {
    const next = foes[index + 1];
    if (foe.kind === 'serpent-body' && next?.kind.startsWith('serpent')) return [[foe, next]];
    return foe.kind === 'hive-plate' && core ? [[foe, core]] : [];
  });
}

/** The rules take a beaten boss away at once. In a picture it stays until its last explosion begins. */
export class Wreck {
  /** Of the last boss that was seen. */
  private parts: Foe[] = [];

  partsIn({ boss, foes, blasts }: Sortie): Foe[] {
    if (boss) this.parts = foes.filter(({ part }) => part !== undefined);
    else if (!blasts.some(({ age }) => age < 0)) this.parts = [];
    return boss ? [] : this.parts;
  }
}
