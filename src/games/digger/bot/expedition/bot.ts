import type { Action } from '../../../../engine/actions';
import type { Bot } from '../../../../engine/bot';
import type { LandscapeMap } from '../../../../landscape/scenario/map';
import { t } from '../../../../text/language';
import { WARES, canAfford, priceOf, type Ware } from '../../rules/expedition/shop';
import type { ExpeditionState } from '../../rules/expedition/state';
import type { DiggerActionName } from '../../rules/rules';
import { Explorer } from './explorer';

/** It leaves a card, and the shop, on the screen this long, for someone who watches. */
const CARD_TICKS = 150;
const SHOP_TICKS = 30;
/** The gear that it would pay more for. */
const LIKINGS: Partial<Record<Ware, number>> = { bag: 1.6, pick: 1.8, air: 1.3, flints: 1.2, lamp: 0.8 };

function wareWanted(state: ExpeditionState): Ware {
  if (state.lives < 2 && canAfford(state, 'life')) return 'life';
  const priceFelt = (ware: Ware): number => priceOf(state, ware)! / LIKINGS[ware]!;
  const affordable = WARES.filter((ware) => ware in LIKINGS && canAfford(state, ware));
  return affordable.sort((a, b) => priceFelt(a) - priceFelt(b))[0] ?? 'leave';
}

function shop(state: ExpeditionState): DiggerActionName | undefined {
  const row = WARES.indexOf(wareWanted(state));
  if (state.phaseAge < SHOP_TICKS || state.phaseAge % SHOP_TICKS > SHOP_TICKS / 5) return undefined;
  if (row === state.cursor) return 'use';
  return row < state.cursor ? 'up' : 'down';
}

export const bot: Bot<ExpeditionState, LandscapeMap, DiggerActionName> = {
  actionsPerSecond: 8,

  create() {
    let explorer: Explorer | undefined;
    const choose = (state: ExpeditionState): DiggerActionName | undefined => {
      if (state.phase === 'digging') return (explorer ??= new Explorer()).decide(state, state.mine!);
      if (state.phase === 'shop') return shop(state);
      explorer = undefined;
      return state.phaseAge >= CARD_TICKS ? 'use' : undefined;
    };
    // eslint-disable-next-line require-yield -- A mine is small, so no search is long.
    return function* (state): Generator<never, Action<DiggerActionName> | undefined> {
      const name = choose(state);
      return name && { seat: 0, name };
    };
  },

  standing: ({ phase, mine, mishaps }) => ({
    solved: phase === 'cleared',
    failed: phase === 'failed' || phase === 'unplayable',
    livesLost: mishaps,
    reached: mine
      ? t('{found} of {keys} keys', { found: mine.miner.keys, keys: mine.stage.keys })
      : t('no round could be set'),
  }),
};
