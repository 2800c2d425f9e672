// What a level says for the arcade mode. Places are those of its units: x runs 120 to a second, and y from 0 to 479.

export const FOE_NAMES = [
  'dart',
  'saucer',
  'eye',
  'gunner',
  'claw',
  'bulwark',
  'sniper',
  'turret',
  'mine',
  'rock',
  'gate',
] as const;
export type FoeName = (typeof FOE_NAMES)[number];

export const PATH_NAMES = [
  'line',
  'wave',
  'swoop',
  'loop',
  'hook',
  'wall',
  'vee',
  'ring',
  'ram',
  'hold',
  'rear',
  'drift',
  'rain',
  'floor',
  'ceiling',
  'fixed',
] as const;
export type PathName = (typeof PATH_NAMES)[number];

export const WEAPONS = ['fan', 'lance', 'seeker'] as const;
export type Weapon = (typeof WEAPONS)[number];

export function isWeapon(name: string): name is Weapon {
  return WEAPONS.includes(name as Weapon);
}

export const GIFT_NAMES = [...WEAPONS, 'drone', 'shield', 'bomb', 'life'] as const;
export type GiftName = (typeof GIFT_NAMES)[number];

export const BOSS_NAMES = ['gatekeeper', 'serpent', 'twins', 'hive', 'mothership'] as const;
export type BossName = (typeof BOSS_NAMES)[number];

export const MOST_POWER = 5;
export const MOST_IN_WAVE = 12;
/** Ceiling and floor together, which leaves a third of the height to fly in. */
export const MOST_ROCK = 320;
export const MOST_SLAB_LENGTH = 2400;
/** Twenty minutes. */
export const LAST_X = 144_000;
export const MOST_EVENTS = 2000;

/** A formation. Whoever destroys all of it gets its gift. */
export interface WaveEvent {
  kind: 'wave';
  x: number;
  y: number;
  count: number;
  foe: FoeName;
  path: PathName;
  gift?: GiftName;
}

export type ScriptEvent =
  | WaveEvent
  | { kind: 'gift'; x: number; y: number; gift: GiftName }
  /** The level stands still until it is destroyed. */
  | { kind: 'boss'; x: number; boss: BossName }
  | { kind: 'checkpoint'; x: number }
  /** How thick the rock is at x. It changes evenly from one of these to the next, and there is none beyond them. */
  | { kind: 'cave'; x: number; ceiling: number; floor: number }
  /** A block of rock with its middle at y. It swings so far up and down. */
  | { kind: 'slab'; x: number; y: number; length: number; thickness: number; swing: number }
  /** A band of fire across the whole field. */
  | { kind: 'flare'; x: number; y: number };

export interface Script {
  /** Whether the level's units come too. */
  hasUnits: boolean;
  /** Whoever starts at this level gets every weapon at this power. With 0 there is only the first gun. Foes grow with it. */
  power: number;
  /** A sentence for the briefing. */
  tip: string;
  /** In the order of their x. */
  events: ScriptEvent[];
}
