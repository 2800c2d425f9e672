import {
  BLUE_ATTACKER,
  BOSS,
  BROWN_ATTACKER,
  GREEN_UFO,
  GRID,
  MEDIKIT,
  METEOR,
  ORANGE_UFO,
  RED_ATTACKER,
  type Placement,
} from '../level';
import type { BossName, FoeName, GiftName, PathName, ScriptEvent, WaveEvent } from './script';

// The original's levels list single units, and no gifts. This makes an arcade level of them.

/** A light unit becomes a small formation, which takes the paths in turn. */
const WAVES: Record<number, { foe: FoeName; count: number; paths: PathName[] }> = {
  [BLUE_ATTACKER]: { foe: 'dart', count: 3, paths: ['line', 'swoop', 'vee', 'hook'] },
  [BROWN_ATTACKER]: { foe: 'claw', count: 1, paths: ['hold'] },
  [RED_ATTACKER]: { foe: 'gunner', count: 1, paths: ['drift'] },
  [METEOR]: { foe: 'rock', count: 1, paths: ['drift'] },
  [GREEN_UFO]: { foe: 'saucer', count: 3, paths: ['wave', 'loop'] },
  [ORANGE_UFO]: { foe: 'eye', count: 1, paths: ['wave'] },
};
/** A unit stays alone if another has come within this distance, so a crowd does not grow. */
const CROWDED = 2 * GRID.width;
/** With the most lives that the unit may have for each. */
const BOSSES: [mostLives: number, boss: BossName][] = [
  [6, 'gatekeeper'],
  [7, 'serpent'],
  [10, 'hive'],
  [15, 'twins'],
  [Infinity, 'mothership'],
];
const GIFTS: GiftName[] = ['fan', 'lance', 'shield', 'seeker', 'drone', 'bomb'];
const FIRST_GIFT = 240;
const GIFT_GAP = 1440;

function eventFor({ type, x, y, lives }: Placement, index: number, isCrowded: boolean): ScriptEvent[] {
  if (type === MEDIKIT) return [{ kind: 'gift', x, y, gift: 'life' }];
  if (type === BOSS) {
    const [, boss] = BOSSES.find(([mostLives]) => lives <= mostLives)!;
    return [
      { kind: 'checkpoint', x },
      { kind: 'boss', x, boss },
    ];
  }
  const { foe, count, paths } = WAVES[type];
  const path = paths[isCrowded ? 0 : index % paths.length];
  return [{ kind: 'wave', x, y, foe, path, count: isCrowded ? 1 : count }];
}

/** Short levels are common, so each starts at another place of the list. */
function handOutGifts(events: ScriptEvent[]): void {
  const bearers = events.filter((event): event is WaveEvent => event.kind === 'wave' && event.foe !== 'rock');
  let dueAt = FIRST_GIFT;
  let given = events.length;
  for (const wave of bearers) {
    if (wave.x < dueAt) continue;
    wave.gift = GIFTS[given++ % GIFTS.length];
    dueAt = wave.x + GIFT_GAP;
  }
}

/** An author who has placed gifts gets no others. */
export function eventsForUnits(units: Placement[], scripted: ScriptEvent[]): ScriptEvent[] {
  const events = units.flatMap((unit, index) => eventFor(unit, index, unit.x - units[index - 1]?.x < CROWDED));
  if (!scripted.some((event) => 'gift' in event && event.gift)) handOutGifts(events);
  return events;
}
