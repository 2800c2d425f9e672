import { sum } from '../../../core/numbers';
import type { Sound } from '../../../engine/sounds';
import type { Car, GreenWave, Traffic } from './state';

// Cars that roll through the town without a stop build up a green wave, and drivers who are kept waiting wear it down.
// A full one is saved, and can be released or traded for a warden.

export const WAVE_LINKS = 18;
export const WAVE_POINTS = 10;
export const WAVE_BEATS = 28;
const MOST_SAVED = 2;
/** A driver is angry after standing for so many beats. */
export const ANGRY_BEATS = 48;

const ROLLING_SOUNDS: Sound[] = ['roll-low', 'roll-middle', 'roll-high'];

/** It has not stopped yet, and has passed two lights, or the only one that there is. */
export function isRolling({ network }: Traffic, { greens, hasStopped }: Car): boolean {
  const lights = network.crossings.filter(({ kind }) => kind === 'lights').length;
  return !hasStopped && greens >= Math.max(1, Math.min(2, lights));
}

/** A car that has passed only one of several lights counts for little. */
function linksFor(traffic: Traffic, car: Car): number {
  if (isRolling(traffic, car)) return 1;
  return car.hasStopped || !car.greens ? 0 : 0.25;
}

function openLights({ network, lights }: Traffic): void {
  for (const [index, { kind }] of network.crossings.entries()) if (kind === 'lights') lights[index].isAllGreen = true;
}

export function saveWave(wave: GreenWave): void {
  wave.saved = Math.min(MOST_SAVED, wave.saved + 1);
}

/** Returns the points that it earns, which are none if no wave is saved or one is under way. */
export function releaseWave(wave: GreenWave, traffic: Traffic, sounds: Sound[]): number {
  if (!wave.saved || wave.beatsLeft) return 0;
  wave.saved--;
  wave.count++;
  wave.beatsLeft = WAVE_BEATS;
  openLights(traffic);
  sounds.push('green-wave');
  return WAVE_POINTS;
}

/** One beat, in which these cars have left the town. */
export function runWave(wave: GreenWave, traffic: Traffic, left: Car[], sounds: Sound[]): void {
  if (wave.beatsLeft) {
    if (--wave.beatsLeft === 0) for (const light of traffic.lights) delete light.isAllGreen;
    return;
  }
  const rolled = wave.saved < MOST_SAVED ? sum(left.map((car) => linksFor(traffic, car))) : 0;
  const angered = traffic.cars.filter(({ waited }) => waited === ANGRY_BEATS).length;
  wave.links = Math.max(0, wave.links + rolled - angered);
  if (wave.links >= WAVE_LINKS) {
    wave.links = 0;
    saveWave(wave);
    sounds.push('power-up');
  } else if (rolled >= 1) sounds.push(ROLLING_SOUNDS[Math.floor((ROLLING_SOUNDS.length * wave.links) / WAVE_LINKS)]);
}
