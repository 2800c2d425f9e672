import type { LandscapeMap } from '../../landscape/scenario/map';
import type { Mode } from '../modes';
import { bot } from './bot/expedition/bot';
import { marking } from './expedition-marks';
import { fingerprint } from './rules/expedition/fingerprint';
import { act, loader, results, start, tick } from './rules/expedition/rules';
import type { ExpeditionState } from './rules/expedition/state';
import type { DiggerActionName } from './rules/rules';
import { ending } from './view/expedition/cards';
import { ExpeditionView } from './view/expedition/view';

export const expedition: Mode<ExpeditionState, LandscapeMap, DiggerActionName> = {
  // No daily task is an expedition.
  game: { loader, start, act, tick, results, fingerprint, dailyProgress: () => 0 },
  createView: () => new ExpeditionView(),
  ending,
  marking,
  bot,
};
