import { isLit, type Look } from '../../../../video/look';
import type { Creature, Mine, Miner, Mover, Worm } from '../../rules/expedition/state';
import { isAt } from '../../rules/expedition/tiles';
import { isInSight, lightAt } from './light';

// How things stand and move, in blocks and in pixels.

/** Ticks: for which a blast shakes the ground, and for which the picture stays on one side. */
const JOLT_TICKS = 12;
const SHAKE_SPAN = 4;
/** He winces while more than so many ticks of being spared are left, and turns white in every other span. */
const WINCE_TICKS = 30;
const FLASH_SPAN = 5;

/** The side that the picture is shaken to, or 0. */
export function shakeOf({ shaking, effects, clock }: Mine, { isCalm }: Look): number {
  const shakes = shaking > 0 || effects.some(({ kind, age }) => kind === 'blast' && age < JOLT_TICKS);
  return shakes && !isCalm ? [1, -1][Math.floor(clock / SHAKE_SPAN) % 2] : 0;
}

export function isFlailing({ spared, hearts, exposure, busy, doing }: Miner): boolean {
  return spared > WINCE_TICKS || exposure > 0 || !hearts || (busy > 0 && doing === 'falling');
}

export function isFlashing({ spared }: Miner, look: Look): boolean {
  return !isLit(look, spared, FLASH_SPAN);
}

export function isWorking({ busy, doing }: Miner): boolean {
  return busy > 0 && (doing === 'digging' || doing === 'chipping');
}

/** Each follows the one before it. */
export function ringsOf(worm: Worm): Mover[] {
  const { body, pace } = worm;
  const busy = isAt(worm, worm.came) ? 0 : worm.busy;
  return body.map(({ x, y }, index) => ({ x, y, came: body[index + 1] ?? { x, y }, busy, pace }));
}

/** Where the ground does not show, only open eyes do. */
export function whatShowsOf(mine: Mine, creature: Creature): 'all' | 'eyes' | undefined {
  const { kind, mood } = creature;
  if (kind === 'thief' && mood === 'hunting') return isInSight(mine, creature) ? 'all' : undefined;
  if (lightAt(mine, creature) > 0 || mood === 'warning') return 'all';
  return mood === 'idle' || mood === 'stunned' ? undefined : 'eyes';
}
