import type { Point } from '../../../../../core/geometry';
import { sum } from '../../../../../core/numbers';
import { charmOf } from '../charms';
import type { Find, Loot, Mine } from '../state';
import { CRYSTAL, GOLD, OBSIDIAN, ORE, gap, isAt, isFirm, tileAt, under } from '../tiles';
import { FULL_HEARTS, show, tell } from './basics';

export const WORTH: Record<Loot, number> = {
  nugget: 10,
  ore: 20,
  gem: 30,
  obsidian: 40,
  crystal: 50,
  fossil: 70,
  chest: 150,
};
export const COINS_WORTH = 15;
/** In ticks. */
const AIR_IN_POCKET = 900;

const YIELDS: Record<number, Loot> = { [GOLD]: 'nugget', [ORE]: 'ore', [OBSIDIAN]: 'obsidian', [CRYSTAL]: 'crystal' };

export function yieldOf(tile: number): Loot | undefined {
  return YIELDS[tile];
}

export function isLoot(kind: Find['kind']): kind is Loot {
  return kind in WORTH;
}

export function worthOf(bag: Loot[]): number {
  return sum(bag.map((loot) => WORTH[loot]));
}

export function drop(mine: Mine, kind: Find['kind'], { x, y }: Point): void {
  mine.finds.push({ kind, x, y });
}

export function isCageOpen({ miner, stage }: Mine): boolean {
  return miner.keys >= stage.keys;
}

/** What the bag would gain by it. A full bag gives up its cheapest piece for a better one. */
export function gainBy({ miner, abilities }: Mine, loot: Loot): number {
  const isFull = miner.bag.length >= abilities.bagPlaces;
  return WORTH[loot] - (isFull ? WORTH[miner.bag.at(-1)!] : 0);
}

/** The bag is kept in order, the best first. */
function stow(mine: Mine, loot: Loot): void {
  const { miner, abilities } = mine;
  miner.bag.push(loot);
  miner.bag.sort((a, b) => WORTH[b] - WORTH[a]);
  if (miner.bag.length > abilities.bagPlaces) drop(mine, miner.bag.pop()!, miner);
}

/** What he has no use for stays for later. */
export function isWanted(mine: Mine, { kind }: Find): boolean {
  const { miner, abilities } = mine;
  if (isLoot(kind)) return gainBy(mine, kind) > 0;
  if (kind === 'herb') return miner.hearts < FULL_HEARTS;
  if (kind === 'air') return miner.air < 0.8 * abilities.airTicks;
  return kind !== 'relic' || isCageOpen(mine);
}

/** It comes with as much gold as the chest whose place it has. */
function takeCharm(mine: Mine): void {
  mine.miner.charms.push(charmOf(mine)!);
  mine.miner.coins += WORTH.chest;
  tell(mine, 'charm');
}

/** The last key opens the cage at once. */
function takeKey(mine: Mine): void {
  mine.miner.keys++;
  mine.hasTrembled = false;
  tell(mine, isCageOpen(mine) ? 'cage-open' : 'key');
}

export function take(mine: Mine, find: Find): void {
  const { miner, abilities } = mine;
  const { kind } = find;
  mine.finds.splice(mine.finds.indexOf(find), 1);
  if (isLoot(kind)) stow(mine, kind);
  else if (kind === 'coins') miner.coins += COINS_WORTH;
  else if (kind === 'air') miner.air = Math.min(abilities.airTicks, miner.air + AIR_IN_POCKET);
  else if (kind === 'herb') miner.hearts++;
  else if (kind === 'flint') miner.flints++;
  else if (kind === 'charm') takeCharm(mine);
  else if (kind === 'key') takeKey(mine);
  else if (kind === 'relic') miner.hasRelic = true;
  show(mine, 'taken', find, { find: kind });
  mine.sounds.push(['key', 'charm', 'chest', 'fossil'].includes(kind) ? 'power-up' : 'pickup');
}

/** Picks up what he can reach. Having just come here, he is told why he leaves something. */
export function collect(mine: Mine, hasJustCome: boolean): void {
  const { miner, abilities } = mine;
  const reachOf = ({ kind }: Find): number => Number(abilities.hasMagnet && (isLoot(kind) || kind === 'coins'));
  for (const find of mine.finds.filter((each) => gap(each, miner) <= reachOf(each))) {
    if (isWanted(mine, find)) take(mine, find);
    else if (!hasJustCome || !isAt(find, miner)) continue;
    else if (find.kind === 'relic') tell(mine, 'caged');
    else if (isLoot(find.kind)) tell(mine, 'bag-full');
  }
}

export function sinkFinds({ terrain, finds }: Mine): void {
  for (const find of finds) if (!isFirm(tileAt(terrain, find)) && !isFirm(tileAt(terrain, under(find)))) find.y++;
}
