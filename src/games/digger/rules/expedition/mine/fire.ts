import type { Point } from '../../../../../core/geometry';
import { hitCreatures } from '../creatures/hits';
import type { Fire, Fuse, Mine } from '../state';
import { COAL, CRYSTAL, EMPTY, FIRE, GEODE, ICE, OIL, SIDES, SULPHUR, WATER } from '../tiles';
import { around, gap, isAt, isFirm, isUnbreakable, plus, tileAt } from '../tiles';
import { hurt, setTile, show } from './basics';
import { drop, yieldOf } from './finds';
import { puzzleAt } from './places';

/** Oil flashes through, and coal burns like a slow match. */
const FLAMES: Record<number, Pick<Fire, 'spreadsAt' | 'endsAt'>> = {
  [OIL]: { spreadsAt: 8, endsAt: 50 },
  [COAL]: { spreadsAt: 28, endsAt: 90 },
};
const SULPHUR_TICKS = 55;

/** What heat does to a tile. */
export function ignite(mine: Mine, at: Point): void {
  const { x, y } = at;
  const tile = tileAt(mine.terrain, at);
  if (tile === ICE) setTile(mine, at, WATER);
  else if (tile === SULPHUR && !mine.fuses.some((fuse) => isAt(fuse, at))) {
    mine.fuses.push({ x, y, kind: 'sulphur', reach: 1, length: SULPHUR_TICKS, ticks: SULPHUR_TICKS });
    mine.sounds.push('fuse');
  } else if (tile in FLAMES) {
    setTile(mine, at, FIRE);
    mine.fires.push({ x, y, age: 0, ...FLAMES[tile] });
    mine.sounds.push('flame');
  }
}

/** Returns whether it burns on. */
function tickFire(mine: Mine, fire: Fire): boolean {
  const { terrain } = mine;
  if (tileAt(terrain, fire) !== FIRE) return false;
  const neighbours = SIDES.map((side) => plus(fire, side));
  const isDoused = neighbours.some((at) => tileAt(terrain, at) === WATER);
  if (isDoused) show(mine, 'steam', fire);
  if (isDoused || ++fire.age >= fire.endsAt) {
    setTile(mine, fire, EMPTY);
    return false;
  }
  if (fire.age >= fire.spreadsAt) for (const at of neighbours) ignite(mine, at);
  return true;
}

/** A square, without its corners if it is large. */
export function isInBlast(fuse: Point & { reach: number }, at: Point): boolean {
  const steps = Math.abs(at.x - fuse.x) + Math.abs(at.y - fuse.y);
  return gap(fuse, at) <= fuse.reach && steps <= fuse.reach + 1;
}

/** Crystal shatters, and a geode gives up its gem. */
function blastTile(mine: Mine, at: Point): void {
  const tile = tileAt(mine.terrain, at);
  if (tile === SULPHUR || tile in FLAMES) return ignite(mine, at);
  if (isUnbreakable(tile) || !isFirm(tile) || puzzleAt(mine, at)) return;
  const find = tile === GEODE ? 'gem' : yieldOf(tile);
  if (tile === CRYSTAL) show(mine, 'splinters', at);
  else if (find) drop(mine, find, at);
  setTile(mine, at, EMPTY);
}

function explode(mine: Mine, fuse: Fuse): void {
  const isHit = (at: Point): boolean => isInBlast(fuse, at);
  if (fuse.kind === 'sulphur') setTile(mine, fuse, EMPTY);
  for (const at of around(mine.terrain, fuse, fuse.reach).filter(isHit)) blastTile(mine, at);
  if (isHit(mine.miner)) hurt(mine, 'blasted');
  hitCreatures(mine, isHit, 'blast');
  show(mine, 'blast', fuse, { reach: fuse.reach });
  mine.sounds.push('boom');
}

export function tickFires(mine: Mine): void {
  const fires = mine.fires.splice(0).filter((fire) => tickFire(mine, fire));
  mine.fires.unshift(...fires);
  const due = mine.fuses.filter((fuse) => --fuse.ticks <= 0);
  for (const fuse of due) explode(mine, fuse);
  if (due.length) mine.fuses = mine.fuses.filter((fuse) => !due.includes(fuse));
}
