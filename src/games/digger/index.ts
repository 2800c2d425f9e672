import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import type { LandscapeMap } from '../../landscape/scenario/map';
import { phrase, t } from '../../text/language';
import type { GameModule } from '../contract';
import { bot } from './bot/bot';
import { marking } from './marks';
import { fingerprint } from './rules/fingerprint';
import { TICKS_PER_SECOND } from './rules/round';
import { act, loader, results, start, tick, type DiggerActionName, type DiggerState } from './rules/rules';
import { RULES_VERSION } from './rules/tunings';
import { DiggerView, ending } from './view/view';

export const digger: GameModule<DiggerState, LandscapeMap, DiggerActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: TICKS_PER_SECOND,
    choices: [],
    actions: { ...allOfKind('holdable', DIRECTIONS), ...allOfKind('tap', ['use', 'keep-going', 'give-up']) },
    loader,
    start,
    act,
    tick,
    results,
  },
  createView: () => new DiggerView(),
  ending,
  marking,
  titleTune: 'digger-title',
  bot,
  keySets: [
    {
      name: 'standard',
      controls: [
        ...movement('hold'),
        control('use', phrase('Blast, strike'), 'space 5'),
        control('keep-going', phrase('Run on, or stop'), 'enter e'),
        control('give-up', phrase('Give up this try'), 'backspace'),
      ],
      hints: { [phrase('Dig')]: DIRECTIONS, [phrase('Blast, strike')]: ['use'], [phrase('Run on')]: ['keep-going'] },
    },
  ],
  help: () => [
    t(
      'Bring the quota of gold to the hut in time. The miner digs through earth as he walks, and holds on to walls. Gold and rock take a flint: face them, light it, and leave its ring. The rod grows stronger as gold gets nearer.',
    ),
    t(
      'Undermined stones creak and fall, and gold falls as nuggets. Strike a beetle just as it rears up. Water takes your air, and lava and acid burn. The hut heals, and has more flints.',
    ),
    t(
      'Deep gold pays double or triple. With the quota met you may go out again, but a mishap then costs the bag and the bonus.',
    ),
  ],
};
