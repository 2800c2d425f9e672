import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { TURN, cosine, sine } from '../angles';
import { ARENA } from './field';
import type { FoeKind } from './foes';
import type { BossName } from './script';
import type { BossFight, Gun, PartName, Pattern } from './state';

export interface Part extends FoeKind {
  kind: PartName;
  /** It counts for the health bar. The others are armour, or only in the way. */
  isVital?: boolean;
  /** It is not there until parts grow back. */
  isLate?: boolean;
}

export interface Phase {
  /** It ends when the boss is down to this share of its health, or has nothing open left. */
  downTo: number;
  /** Whether a part can be hurt now. `alive` has the numbers of the parts that are left. */
  isOpen(part: number, boss: BossFight, alive: number[]): boolean;
  /** By part. */
  guns: Record<number, Gun>;
  /** Where the boss wants to be, and how fast it gets there. `ship` is the ship's height. */
  goal(age: number, ship: number): Point;
  speed: number;
  /** As it begins, the parts that are not vital grow back. */
  regrows?: boolean;
}

export interface BossPlan {
  points: number;
  /** The later ones lie on top. */
  parts: Part[];
  /** Where a part is, from the boss's place. */
  offset(part: number, boss: BossFight): Point;
  phases: Phase[];
}

const MIDDLE = ARENA.height / 2;

function gun(every: number, ...patterns: Pattern[]): Gun {
  return { every, patterns };
}

function armour(kind: PartName, width: number, height: number): Part {
  return { kind, width, height, health: 1, points: 0 };
}

function vital(kind: PartName, width: number, height: number, health: number, points = 1000): Part {
  return { kind, width, height, health, points, isVital: true };
}

function only(...parts: number[]): Phase['isOpen'] {
  return (part) => parts.includes(part);
}

const all: Phase['isOpen'] = () => true;
const allButHull: Phase['isOpen'] = (part) => part > 0;

function swaying(x: number, reach: number, pace: number): Phase['goal'] {
  return (age) => ({ x, y: MIDDLE + reach * sine(pace * age) });
}

function fixed(...offsets: [x: number, y: number][]): BossPlan['offset'] {
  return (part) => ({ x: offsets[part][0], y: offsets[part][1] });
}

/** Its guns guard its core. Then it hunts the ship with its ray, and at last it lunges. */
const GATEKEEPER: BossPlan = {
  points: 5000,
  parts: [
    armour('keeper-hull', 80, 160),
    vital('keeper-gun', 56, 32, 80),
    vital('keeper-gun', 56, 32, 80),
    vital('keeper-core', 48, 48, 240),
  ],
  offset: fixed([36, 0], [-24, -64], [-24, 64], [-16, 0]),
  phases: [
    {
      downTo: 0.6,
      isOpen: only(1, 2),
      guns: { 1: gun(64, 'burst', 'fan'), 2: gun(64, 'fan', 'burst'), 3: gun(150, 'beam') },
      goal: swaying(540, 70, 1),
      speed: 2,
    },
    {
      downTo: 0.3,
      isOpen: allButHull,
      guns: { 3: gun(44, 'fan', 'beam', 'pillar', 'wide-fan') },
      goal: (_, y) => ({ x: 540, y }),
      speed: 1.3,
    },
    {
      downTo: 0,
      isOpen: allButHull,
      guns: { 3: gun(36, 'ring', 'pillar', 'burst', 'wide-fan') },
      goal: (age) => ({ x: 460 + 90 * cosine(1.5 * age), y: MIDDLE + 95 * sine(age) }),
      speed: 3.5,
    },
  ],
};

const SEGMENTS = 7;
const SERPENT_HEAD = SEGMENTS;
/** Ticks from one segment to the next. */
const SEGMENT_LAG = 11;

/** A figure of eight, on which the head leads. The parts after the head are its second body. */
function serpentOffset(part: number, { age }: BossFight): Point {
  const time = age - Math.abs(SERPENT_HEAD - part) * SEGMENT_LAG;
  return { x: 165 * cosine(0.8 * time), y: 130 * sine(1.6 * time) };
}

/** Only its last three segments can be hurt, so it is eaten from the tail on. */
const isTail: Phase['isOpen'] = (part, _, alive) => part !== SERPENT_HEAD && alive.indexOf(part) < 3;

/** It needs no pillar: it coils over the ship's corner, and drives it out. At last it grows a new body. */
const SERPENT: BossPlan = {
  points: 7000,
  parts: [
    ...range(1, SEGMENTS).map(() => vital('serpent-body', 36, 32, 17, 400)),
    vital('serpent-head', 56, 40, 70),
    ...range(1, 9).map((): Part => ({
      kind: 'serpent-body',
      width: 36,
      height: 32,
      health: 7,
      points: 100,
      isLate: true,
    })),
  ],
  offset: serpentOffset,
  phases: [
    {
      downTo: 0.78,
      isOpen: isTail,
      guns: { [SERPENT_HEAD]: gun(46, 'fan', 'burst'), 4: gun(70, 'aimed') },
      goal: () => ({ x: 430, y: MIDDLE }),
      speed: 3,
    },
    {
      downTo: 0.38,
      isOpen: isTail,
      guns: { [SERPENT_HEAD]: gun(44, 'wide-fan', 'burst'), 5: gun(70, 'aimed') },
      goal: (age) => ({ x: 330 + 100 * cosine(0.7 * age), y: MIDDLE }),
      speed: 2,
    },
    {
      downTo: 0,
      isOpen: all,
      regrows: true,
      guns: { [SERPENT_HEAD]: gun(36, 'ring', 'burst', 'fan'), 12: gun(80, 'aimed'), 16: gun(80, 'aimed') },
      goal: (age) => ({ x: 340 + 90 * cosine(0.7 * age), y: MIDDLE }),
      speed: 2,
    },
  ],
};

const TWIN_SHIFT = 130;

/** They take turns: one is open while the other is shut. One that is left alone is always open. */
const isOnDuty: Phase['isOpen'] = (part, { age }, alive) =>
  alive.length === 1 || Math.floor(age / TWIN_SHIFT) % 2 === part;

const TWINS: BossPlan = {
  points: 9000,
  parts: [vital('twin', 88, 48, 240, 2000), vital('twin', 88, 48, 240, 2000)],
  offset(part, { age }) {
    const angle = 0.7 * age + (part * TURN) / 2;
    return { x: 70 * cosine(angle), y: 120 * sine(angle) };
  },
  phases: [
    {
      downTo: 0.65,
      isOpen: isOnDuty,
      guns: { 0: gun(62, 'burst', 'fan'), 1: gun(62, 'fan', 'burst') },
      goal: () => ({ x: 510, y: MIDDLE }),
      speed: 2,
    },
    {
      downTo: 0.3,
      isOpen: isOnDuty,
      guns: { 0: gun(56, 'wide-fan', 'pillar', 'brood'), 1: gun(60, 'burst', 'wide-fan', 'brood') },
      goal: (age) => ({ x: 450 + 60 * cosine(age), y: MIDDLE }),
      speed: 2,
    },
    {
      downTo: 0,
      isOpen: all,
      guns: { 0: gun(46, 'ring', 'pillar', 'burst'), 1: gun(50, 'fan', 'ring') },
      goal: () => ({ x: 480, y: MIDDLE }),
      speed: 2,
    },
  ],
};

const PLATES = 6;

/** Plates circle its core. They can be shot away, shot past or pierced, and grow back in each phase. */
const HIVE: BossPlan = {
  points: 11_000,
  parts: [
    vital('hive-core', 64, 64, 440, 2000),
    ...range(1, PLATES).map((): Part => ({ kind: 'hive-plate', width: 32, height: 32, health: 36, points: 200 })),
  ],
  offset(part, { age, phase, phaseAge }) {
    if (!part) return { x: 0, y: 0 };
    const angle = 1.4 * age + (TURN * part) / PLATES;
    const radius = phase ? 110 - 44 * cosine(phase * phaseAge) : 66;
    return { x: radius * cosine(angle), y: radius * sine(angle) };
  },
  phases: [
    {
      downTo: 0.7,
      isOpen: all,
      guns: { 0: gun(46, 'brood', 'ring', 'pillar', 'fan') },
      goal: swaying(510, 80, 0.8),
      speed: 2,
    },
    {
      downTo: 0.35,
      regrows: true,
      isOpen: all,
      guns: {
        0: gun(48, 'ring', 'pillar', 'brood', 'ring'),
        1: gun(90, 'aimed'),
        3: gun(90, 'aimed'),
        5: gun(90, 'aimed'),
      },
      goal: (age) => ({ x: 420 + 70 * cosine(0.7 * age), y: MIDDLE + 60 * sine(1.4 * age) }),
      speed: 2,
    },
    {
      downTo: 0,
      isOpen: all,
      regrows: true,
      guns: { 0: gun(36, 'curtain', 'burst', 'pillar', 'ring', 'beam'), 2: gun(100, 'brood'), 5: gun(100, 'aimed') },
      goal: swaying(520, 100, 1.2),
      speed: 3,
    },
  ],
};

/** It is taken apart from the outside in: four turrets, two cannons, and the heart. */
const MOTHERSHIP: BossPlan = {
  points: 20_000,
  parts: [
    armour('mother-hull', 128, 288),
    ...range(1, 4).map(() => vital('mother-turret', 40, 32, 48)),
    ...range(1, 2).map(() => vital('mother-cannon', 72, 32, 130, 2000)),
    vital('mother-heart', 56, 48, 520, 5000),
  ],
  offset: fixed([56, 0], [-16, -128], [-24, -48], [-24, 48], [-16, 128], [-28, -88], [-28, 88], [-16, 0]),
  phases: [
    {
      downTo: 0.8,
      isOpen: only(1, 2, 3, 4),
      guns: {
        1: gun(76, 'burst'),
        2: gun(76, 'fan'),
        3: gun(76, 'fan'),
        4: gun(76, 'burst'),
        5: gun(170, 'beam'),
        7: gun(70, 'brood', 'pillar', 'ring'),
      },
      goal: (age) => ({ x: 490 + 40 * cosine(age), y: MIDDLE + 28 * sine(0.8 * age) }),
      speed: 2,
    },
    {
      // She bears down on the ship, and leaves it a third of the arena.
      downTo: 0.53,
      isOpen: only(1, 2, 3, 4, 5, 6),
      guns: { 5: gun(60, 'beam', 'fan'), 6: gun(60, 'fan', 'beam'), 7: gun(64, 'brood', 'burst', 'ring') },
      goal: (age) => ({ x: 420 + 110 * cosine(0.8 * age), y: MIDDLE + 56 * sine(1.1 * age) }),
      speed: 2.5,
    },
    {
      downTo: 0.24,
      isOpen: allButHull,
      guns: { 0: gun(90, 'curtain', 'pillar'), 7: gun(40, 'burst', 'beam', 'wide-fan', 'brood') },
      goal: (_, y) => ({ x: 520, y: (MIDDLE + y) / 2 }),
      speed: 1.6,
    },
    {
      // She reels from edge to edge.
      downTo: 0,
      isOpen: allButHull,
      guns: { 0: gun(70, 'ring', 'brood'), 7: gun(30, 'fan', 'curtain', 'burst', 'ring') },
      goal: (age) => ({ x: 410 + 120 * cosine(1.2 * age), y: MIDDLE + 130 * sine(0.9 * age) }),
      speed: 3.5,
    },
  ],
};

export const BOSSES: Record<BossName, BossPlan> = {
  gatekeeper: GATEKEEPER,
  serpent: SERPENT,
  twins: TWINS,
  hive: HIVE,
  mothership: MOTHERSHIP,
};
