import type { Setup } from '../../../engine/game';
import type { Judgement } from './queues';

export const RULES_VERSION = 2;

/** The numbers that may differ between versions of the rules. */
export interface Tuning {
  /** One entry at a time has its rush hour. It first changes after so many ticks, and then after so many. */
  firstRushTicks: number;
  rushTicks: number;
  /** Cars come this many times as often there, and the other entries share so much of the normal traffic. */
  rushFactor: number;
  calm: number;
  /** In bonus mode, the traffic grows by its normal amount in this many ticks. */
  thickeningTicks: number;
  /** A robot acts once in this many ticks. */
  robotTicks: number;
  robotJudgement: Judgement;
  /** For so many beats, a robot leaves a light as a player has set it. */
  respectBeats: number;
}

const VERSION_1: Tuning = {
  firstRushTicks: 1800,
  rushTicks: 1800,
  rushFactor: 5,
  calm: 0.5,
  thickeningTicks: 7200,
  robotTicks: 180,
  respectBeats: 0,
  robotJudgement: { beatsPerCar: 80, farCar: 0.3, carOutside: 1.5, fullStreet: 3, worthwhile: 2, shortestGreen: 10 },
};

const TUNINGS: Record<number, Tuning> = {
  1: VERSION_1,
  2: {
    ...VERSION_1,
    firstRushTicks: 960,
    rushFactor: 4.7,
    rushTicks: 1560,
    calm: 0.72,
    thickeningTicks: 3600,
    respectBeats: 60,
  },
};

export function tuningOf({ rules }: Pick<Setup, 'rules'>): Tuning {
  return TUNINGS[rules];
}

/** In version 1, a level begins with its full traffic. */
export function trafficRampsIn({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

/** In version 1, the first rush hour is on from the start, and the next comes without a warning. */
export function rushIsAnnounced({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

export function fastTrafficIsTamed({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

/** In version 1, a jam before bonus mode ends the run. */
export function levelsCanBeRetried({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

export function hasGreenWaves({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}
