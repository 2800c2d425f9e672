import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { TURN, cosine, sine } from '../angles';
import { ARENA, SCROLL_SPEED } from './field';
import type { PathName } from './script';
import type { Course } from './state';

const START = ARENA.width + 32;
const SPEED = 4.5;
/** Ticks between two members that follow each other. */
const FILE_GAP = 12;
/** Pixels between two members that fly abreast. */
const RANK_GAP = 40;
/** What comes from behind is announced for this many ticks. */
export const REAR_WARNING = 66;
/** A rammer stops here and takes aim, until this age. */
const RAM_STATION = 540;
export const RAM_AIMS_AT = 40,
  RAM_STARTS_AT = 62;
const HOLD_STATION = 530;
const HOLD_TICKS = 270;

/** 1 if the middle of the arena is below, else -1. */
function inward(y: number): number {
  return y < ARENA.height / 2 ? 1 : -1;
}

/** From 0 to 1, gently at both ends. */
function eased(share: number): number {
  return (1 - cosine((TURN / 2) * clamp(share, 0, 1))) / 2;
}

/** The member's y where all fly abreast. The rank is shifted to stay inside. */
function inRank({ y, member, count }: Course, gap = RANK_GAP): number {
  const spacing = Math.min(gap, (ARENA.height - RANK_GAP) / count);
  const half = (spacing * (count - 1)) / 2;
  const middle = clamp(y, half + RANK_GAP / 2, ARENA.height - half - RANK_GAP / 2);
  return middle - half + spacing * member;
}

/** Straight to `at`, round a circle towards the middle, and straight on. */
function circling(flown: number, y: number, at: number, radius: number, turns: number): Point {
  const arc = 2 * Math.PI * radius;
  const before = Math.min(flown, START - at);
  const along = clamp(flown - before, 0, arc * turns);
  const after = flown - before - along;
  const angle = (TURN * along) / arc;
  const x = START - before - radius * sine(angle) - after * cosine(TURN * turns);
  return { x, y: y + inward(y) * radius * (1 - cosine(angle)) };
}

function arriving(age: number, station: number, ticks: number): number {
  const rest = 1 - clamp(age / ticks, 0, 1);
  return station + (START - station) * rest * rest;
}

interface Path {
  /** Ticks between two members. Each has an age of its own. */
  gap: number;
  place(age: number, course: Course): Point;
}

const grounded: Path = { gap: 30, place: (age, { y }) => ({ x: START - SCROLL_SPEED * age, y }) };

export const PATHS: Record<PathName, Path> = {
  line: { gap: FILE_GAP, place: (age, { y }) => ({ x: START - SPEED * age, y }) },
  wave: {
    gap: FILE_GAP,
    place: (age, { y }) => ({ x: START - 3.6 * age, y: clamp(y, 64, ARENA.height - 64) + 44 * sine(3 * age) }),
  },
  swoop: {
    gap: FILE_GAP,
    place: (age, { y }) => ({ x: START - SPEED * age, y: y + inward(y) * 150 * eased((age - 35) / 60) }),
  },
  loop: { gap: 10, place: (age, { y }) => circling(5.2 * age, y, 340, 60, 1) },
  hook: { gap: 10, place: (age, { y }) => circling(5.6 * age, y, 280, 56, 0.5) },
  wall: { gap: 0, place: (age, course) => ({ x: START - 2.8 * age, y: inRank(course) }) },
  vee: {
    gap: 0,
    place(age, course) {
      const behind = Math.abs(course.member - (course.count - 1) / 2);
      return { x: START + 44 * behind - 3.6 * age, y: inRank(course, 28) };
    },
  },
  ring: {
    gap: 0,
    place(age, { y, member, count }) {
      const angle = 2 * age + (TURN * member) / count;
      const middle = clamp(y, 84, ARENA.height - 84);
      return { x: START + 64 - 2.4 * age + 64 * cosine(angle), y: middle + 64 * sine(angle) };
    },
  },
  ram: { gap: 16, place: (age, course) => ({ x: arriving(age, RAM_STATION, RAM_AIMS_AT), y: inRank(course, 64) }) },
  hold: {
    gap: 8,
    place(age, course) {
      const retreat = 3 * Math.max(0, age - HOLD_TICKS);
      const y = clamp(inRank(course, 96), 48, ARENA.height - 48) + 28 * sine(1.5 * age);
      return { x: arriving(age, HOLD_STATION, 45) + retreat, y };
    },
  },
  // It overtakes, turns and comes back, so that every weapon gets a chance.
  rear: {
    gap: FILE_GAP,
    place(age, { y }) {
      const mirrored = circling(5 * Math.max(0, age - REAR_WARNING), y, 110, 40, 0.5);
      return { x: ARENA.width - mirrored.x, y: mirrored.y };
    },
  },
  drift: {
    gap: 26,
    place(age, { y, member }) {
      const scatter = member && (scramble(member, y) % 161) - 80;
      return { x: START - 2.6 * age, y: clamp(y + scatter, 20, ARENA.height - 20) };
    },
  },
  rain: {
    gap: 20,
    place(age, { y, member }) {
      const edge = inward(y) > 0 ? -24 : ARENA.height + 24;
      return { x: 440 + (scramble(member, y) % 240) - 3 * age, y: edge + inward(y) * 2.2 * age };
    },
  },
  floor: grounded,
  ceiling: grounded,
  fixed: grounded,
};
