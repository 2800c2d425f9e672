import type { Mode } from '../modes';
import { bot } from './bot/endless/bot';
import { marking } from './endless-marks';
import { fingerprint } from './rules/endless/fingerprint';
import { act, dailyProgress, results, start, tick } from './rules/endless/rules';
import type { EndlessState } from './rules/endless/state';
import type { Level } from './rules/level';
import type { QuappeActionName } from './rules/rules';
import { ending } from './view/endless/captions';
import { EndlessView } from './view/endless/view';

export const endless: Mode<EndlessState, Level, QuappeActionName> = {
  game: { start, act, tick, results, fingerprint, dailyProgress },
  createView: () => new EndlessView(),
  ending,
  marking,
  bot,
};
