import { range } from '../../../core/numbers';
import { SCROLL_SPEED, type Body } from '../rules/arcade/field';
import { dangersIn } from '../rules/arcade/harm';
import { runFoes } from '../rules/arcade/sortie';
import type { Sortie } from '../rules/arcade/state';
import type { Terrain } from '../rules/arcade/terrain';
import { isTarget } from '../rules/arcade/weapons';
import { hasGuns } from '../rules/arcade/twists';

/** How things will stand at a tick, if nothing is shot. */
export interface Outlook {
  distance: number;
  dangers: Body[];
  /** These two only where the ship has no guns. */
  foes: (Body & { id: number })[];
  bullets: Body[];
}

function copies<T>(items: T[]): T[] {
  return items.map((item) => ({ ...item }));
}

function bodyOf({ x, y, width, height }: Body): Body {
  return { x, y, width, height };
}

/** A copy whose foes can be moved on. What has not come in yet is not in it, because a player cannot see that. */
export function foesOf(sortie: Sortie): Sortie {
  const { foes, bullets, beams, boss } = sortie;
  return {
    ...sortie,
    foes: copies(foes),
    bullets: copies(bullets),
    beams: copies(beams),
    boss: boss && { ...boss },
    sounds: [],
  };
}

export function moveOn(sortie: Sortie, terrain: Terrain): void {
  if (!sortie.boss) sortie.distance += SCROLL_SPEED;
  runFoes(sortie, terrain);
}

/** An outlook for each stride of ticks. */
export function forecast(now: Sortie, terrain: Terrain, strides: number, stride: number): Outlook[] {
  const sortie = foesOf(now);
  return range(1, strides).map(() => {
    for (let tick = 0; tick < stride; tick++) moveOn(sortie, terrain);
    const harmful = sortie.twist?.name === 'mirror' ? { ...sortie, bullets: [] } : sortie;
    const dangers = dangersIn(harmful).map(bodyOf);
    const foes = hasGuns(sortie) ? [] : sortie.foes.filter(isTarget).map((foe) => ({ id: foe.id, ...bodyOf(foe) }));
    const bullets = hasGuns(sortie) ? [] : sortie.bullets.map(bodyOf);
    return { distance: sortie.distance, dangers, foes, bullets };
  });
}
