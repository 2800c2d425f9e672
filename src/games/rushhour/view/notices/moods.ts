import { attribute } from '../../../../video/attributes';
import { CLEAR, LIGHT_GREEN, LIGHT_RED, BLACK, WHITE, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { WAVE_BEATS, WAVE_POINTS } from '../../rules/green-wave';
import { beside, reverse } from '../../rules/level';
import type { RushState } from '../../rules/state';
import type { Projection } from '../projection';
import type { Sighting } from '../sightings';
import { kerbBeside, stepsOf } from '../ways/plan';
import { REWARD, drawLabel } from './label';

const TRAIL = attribute(LIGHT_GREEN, CLEAR);
const ANGER = attribute(LIGHT_RED, BLACK);
const CHEERS = [TRAIL, attribute(YELLOW, CLEAR), TRAIL, attribute(WHITE, CLEAR)];
const CHEER_GLYPHS = '*♪*·';
const SPARKLE_TICKS = 6;
const CHEER_PITCH = 2;
const REWARD_BEATS = 10;

/** Notes and stars run along every kerb, the way that the cars go. */
function drawWave(pane: Pane, camera: Projection, { traffic }: RushState, step: number): void {
  for (const lane of traffic.network.lanes) {
    stepsOf(lane).forEach((place, index) => {
      const count = lane.cells.length - index + step;
      if (count % CHEER_PITCH) return;
      const kind = (count / CHEER_PITCH) % CHEERS.length;
      const { x, y } = camera.characterAt(kerbBeside(place));
      pane.put(x, y, CHEER_GLYPHS[kind], CHEERS[kind]);
    });
  }
}

/** An angry driver shouts, and in a green wave the whole town cheers. In a text picture, a rolling car trails sparks. */
export function drawMoods(pane: Pane, camera: Projection, state: RushState, cars: Sighting[]): void {
  const step = pane.look.isCalm ? 0 : Math.floor(state.clock / SPARKLE_TICKS);
  if (state.wave?.beatsLeft && state.phase !== 'jammed') drawWave(pane, camera, state, step);
  for (const car of cars) {
    if (!car.mood) continue;
    const isAngry = car.mood === 'angry';
    if (!isAngry && pane.look.kind === 'blocks') continue;
    const { x, y } = camera.characterAt(isAngry ? kerbBeside(car) : beside(car.at, reverse(car.heading)));
    pane.put(x, y, isAngry ? '!' : '*+'[(step >> 1) % 2], isAngry ? ANGER : TRAIL);
  }
}

export function isWaveNew({ wave, phase }: RushState): boolean {
  return wave !== undefined && wave.beatsLeft > WAVE_BEATS - REWARD_BEATS && phase !== 'jammed';
}

/** Above each cursor, where the players look. */
export function drawWaveReward(pane: Pane, camera: Projection, state: RushState): void {
  if (!isWaveNew(state)) return;
  const { cursors, traffic } = state;
  const text = ` +${WAVE_POINTS} `;
  for (const at of cursors) {
    const { x, y, width } = camera.blockRect(traffic.network.crossings[at]);
    drawLabel(pane, x + ((width - text.length) >> 1), y - 3, text, REWARD);
  }
}
