import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import type { LandscapeMap } from '../../landscape/scenario/files';
import type { GameModule } from '../contract';
import { bot } from './bot';
import { TICKS_PER_SECOND } from './round';
import { act, loader, results, start, tick, type DiggerActionName, type DiggerState } from './rules';
import { DiggerView, ending } from './view';

export const digger: GameModule<DiggerState, LandscapeMap, DiggerActionName> = {
  game: {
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
  bot,
  keySets: [
    {
      name: 'standard',
      controls: [
        ...movement('hold'),
        control('use', 'Blast', 'space 5'),
        control('keep-going', 'Keep going, stop', 'enter e'),
        control('give-up', 'Give up this try', 'backspace'),
      ],
      hints: { Dig: DIRECTIONS, Blast: ['use'], 'Run on': ['keep-going'] },
    },
  ],
  help: () => [
    'Bring the quota of gold to the hut in time. The miner digs through earth and sand as he walks, holds on to walls and ceilings, and jumps where Up finds no grip. Gold and rock take a flint: face them and blast. Granite takes nothing.',
    'Liquids and loose sand move once you disturb them. Under water your air runs out, and lava and acid burn. The small map marks gold with $, and the bottom line counts the steps to the nearest.',
  ],
};
