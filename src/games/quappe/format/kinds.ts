import { phrase, t } from '../../../text/language';
import {
  BITES,
  CROCODILE,
  DIVES,
  FLOATS,
  FLOAT_WIDTHS,
  TURTLE,
  VEHICLES,
  VEHICLE_WIDTHS,
  type Mover,
} from '../rules/level';
import { FIRST_RIVER } from './number-layout';
import type { Thing } from './sheet';

/** Something that the editor can place. */
export interface ThingKind {
  name: string;
  item: number;
  extra: number;
}

const ON_ROAD = VEHICLES.map((name, item): ThingKind => ({ name, item, extra: 0 }));
const IN_RIVER: ThingKind[] = [
  ...FLOATS.map((name, item) => ({ name, item, extra: 0 })),
  { name: phrase('biting crocodile'), item: CROCODILE, extra: BITES },
  { name: phrase('diving turtle'), item: TURTLE, extra: DIVES },
];

export function kindsFor(lane: number): ThingKind[] {
  return lane < FIRST_RIVER ? ON_ROAD : IN_RIVER;
}

export function widthIn(lane: number, { item }: Pick<Mover, 'item'>): number {
  return (lane < FIRST_RIVER ? VEHICLE_WIDTHS : FLOAT_WIDTHS)[item] ?? VEHICLE_WIDTHS[0];
}

export function laneName(lane: number): string {
  return lane < FIRST_RIVER
    ? t('Lane {number}', { number: lane + 1 })
    : t('River {number}', { number: lane - FIRST_RIVER + 1 });
}

/** In English. A thing with an unknown `item` has none. */
export function nameOf(lane: number, { item, extra }: Mover): string {
  const kinds = kindsFor(lane).filter((kind) => kind.item === item);
  return (kinds.find((kind) => kind.extra === extra) ?? kinds[0])?.name ?? '';
}

/** What goes with a lane and a speed. `start_y` is unused, but the original's levels have it by the lane. */
export function motionIn(lane: number, speed: number): Pick<Thing, 'y' | 'speed' | 'erase'> {
  return { y: 165 - 15 * (lane < FIRST_RIVER ? lane : lane + 1), speed, erase: 2 * Math.abs(speed) };
}

export function newThing(lane: number, { name, item, extra }: ThingKind, x: number, speed: number): Thing {
  return { x, ...motionIn(lane, speed), item, extra, above: [], after: `# ${name}` };
}
