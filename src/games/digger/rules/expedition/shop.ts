import { BEST_GRADE, GEAR, PRICES } from './kit';
import { worthOf } from './mine/finds';
import type { ExpeditionState, Miner } from './state';

/** The shop's rows, from the top. */
export const WARES = [...GEAR, 'life', 'leave'] as const;
export type Ware = (typeof WARES)[number];

export const MOST_LIVES = 5;
const LIFE_PRICE = { first: 200, perStage: 100 };

/** Nothing, if there is no more of it to be had. */
export function priceOf({ kit, lives, mine }: ExpeditionState, ware: Ware): number | undefined {
  if (ware === 'leave') return undefined;
  if (ware !== 'life') return kit[ware] < BEST_GRADE ? PRICES[ware][kit[ware]] : undefined;
  return lives < MOST_LIVES ? LIFE_PRICE.first + LIFE_PRICE.perStage * mine!.stage.number : undefined;
}

export function canAfford(state: ExpeditionState, ware: Ware): boolean {
  return (priceOf(state, ware) ?? Infinity) <= state.gold;
}

export function buy(state: ExpeditionState, ware: Exclude<Ware, 'leave'>): void {
  if (!canAfford(state, ware)) return void state.sounds.push('low-beep');
  state.gold -= priceOf(state, ware)!;
  if (ware === 'life') state.lives++;
  else state.kit[ware]++;
  state.sounds.push('power-up');
}

export function earn(state: ExpeditionState, gold: number): void {
  state.gold += gold;
  state.score += gold;
}

export function sell(state: ExpeditionState, miner: Miner): void {
  const { bag, coins } = miner;
  state.sale = { bag, coins, total: worthOf(bag) + coins };
  earn(state, state.sale.total);
  miner.bag = [];
  miner.coins = 0;
  state.sounds.push('coins');
}
