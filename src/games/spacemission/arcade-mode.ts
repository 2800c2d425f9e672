import type { Mode } from '../modes';
import { marking } from './arcade-marks';
import { bot } from './bot/arcade';
import { fingerprint } from './rules/arcade/fingerprint';
import { act, dailyProgress, results, start, tick } from './rules/arcade/rules';
import type { ArcadeState } from './rules/arcade/state';
import type { Level } from './rules/level';
import type { SpaceActionName } from './rules/rules';
import { ending } from './view/arcade/cards';
import { ArcadeView } from './view/arcade/view';

export const arcade: Mode<ArcadeState, Level, SpaceActionName> = {
  game: { start, act, tick, results, fingerprint, dailyProgress },
  createView: () => new ArcadeView(),
  ending,
  marking,
  bot,
};
