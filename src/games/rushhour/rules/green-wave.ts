import type { Sound } from '../../../engine/sounds';
import type { Car, Traffic } from './traffic';

// Cars that roll through the town without a stop build up a green wave, and drivers who are kept waiting wear it down.

export const WAVE_LINKS = 12;
export const WAVE_POINTS = 10;
export const WAVE_BEATS = 28;
/** A driver is angry after standing for so many beats. */
export const ANGRY_BEATS = 48;

export interface GreenWave {
  links: number;
  /** While it lasts, lights switch without amber. */
  beatsLeft: number;
  /** How many this level has had. */
  count: number;
}

/** It has not stopped yet, and has passed two lights, or the only one that there is. */
export function isRolling({ network }: Traffic, { greens, hasStopped }: Car): boolean {
  const lights = network.crossings.filter(({ kind }) => kind === 'lights').length;
  return !hasStopped && greens >= Math.max(1, Math.min(2, lights));
}

/** One beat, in which these cars have left the town. Returns the points for a wave that begins. */
export function runWave(wave: GreenWave, traffic: Traffic, left: Car[], sounds: Sound[]): number {
  if (wave.beatsLeft) {
    wave.beatsLeft--;
    return 0;
  }
  const rolled = left.filter((car) => isRolling(traffic, car)).length;
  const angered = traffic.cars.filter(({ waited }) => waited === ANGRY_BEATS).length;
  wave.links = Math.max(0, wave.links + rolled - angered);
  if (wave.links < WAVE_LINKS) {
    if (rolled)
      sounds.push((['roll-low', 'roll-middle', 'roll-high'] as const)[Math.floor((3 * wave.links) / WAVE_LINKS)]);
    return 0;
  }
  Object.assign(wave, { links: 0, beatsLeft: WAVE_BEATS, count: wave.count + 1 });
  sounds.push('green-wave');
  return WAVE_POINTS;
}
