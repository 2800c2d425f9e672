import * as v from 'valibot';
import { isDate } from '../core/dates';
import { MAX_LOG_ENTRIES } from '../core/limits';
import { t } from '../text/language';
import { quoted } from '../text/phrases';
import { plainText } from '../text/plain';
import { DAILY_TRY } from './career';
import { Unreadable } from './files';

/** Twelve hours of the fastest game. */
const MAX_TICKS = 12 * 3600 * 60;
const MAX_LEVELS = 1000;
/** RushHour has the most, with a click on each crossing for each of three seats. */
const MAX_DIFFERENT_ACTIONS = 10_000;
/** A score is noted once a second at most, and the slowest game takes a day for all its ticks. This is twice that. */
const MAX_PACE_STEPS = 200_000;

/** The form of a timestamp lets through the 31st of February, and offsets that `Date` cannot read. */
function isRealDate(timestamp: string): boolean {
  return Date.parse(timestamp) >= 0 && isDate(timestamp.slice(0, 10));
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));
const text = v.pipe(v.string(), v.maxLength(1000));
const date = v.pipe(v.string(), v.isoTimestamp(), v.check(isRealDate));
const count = whole(0, Number.MAX_SAFE_INTEGER);

const ENTRY = v.object({ name: text, score: whole(0, 2 ** 48 - 1), date });
const RUN_ENTRY = v.object({ ...ENTRY.entries, player: text, list: text, timed: v.boolean() });
const RUN_ENTRIES = list(RUN_ENTRY, 8 * MAX_LEVELS);

const LISTING = v.object({
  entries: RUN_ENTRIES,
  displaced: list(v.object({ name: text, timed: v.boolean(), entries: list(ENTRY, 20) }), MAX_LEVELS),
});

const DAILY_TASK = v.object({
  date: v.pipe(v.string(), v.check(isDate)),
  twist: text,
  target: whole(1, 1e9),
  seconds: whole(1, 3600),
});

const DUE = v.object({
  scoresFolder: v.string(),
  entries: RUN_ENTRIES,
  /** The players whose entries are to leave the lists. */
  dropped: v.optional(list(text, 8)),
  medal: v.optional(v.object({ list: text, medal: whole(1, 3) })),
  played: v.optional(v.object({ seconds: v.pipe(v.number(), v.minValue(0)), daily: v.optional(DAILY_TRY) })),
  replayName: text,
  canContinue: v.boolean(),
});

const SUMMARY = v.object({
  game: text,
  rules: count,
  date,
  ticks: whole(0, MAX_TICKS),
  outcome: v.picklist(['playing', 'lost', 'won']),
  results: list(
    v.object({
      list: text,
      score: count,
      timed: v.optional(v.boolean()),
      player: v.optional(text),
      name: v.optional(text),
      partners: v.optional(list(text, 8)),
      date: v.optional(date),
    }),
    MAX_LEVELS,
  ),
  hash: text,
  unranked: v.optional(text),
  // It stays the same when a run is continued.
  run: v.optional(v.pipe(v.string(), v.maxLength(100))),
  listing: v.optional(LISTING),
  due: v.optional(DUE),
});

const LEVEL = v.object({
  files: v.record(text, v.string()),
  folder: v.optional(text),
  index: v.optional(count),
  options: v.optional(
    v.object({
      size: v.optional(
        v.pipe(
          v.object({ width: whole(1, 64e6), height: whole(1, 64e6) }),
          v.check(({ width, height }) => width * height <= 64e6),
        ),
      ),
      players: v.optional(whole(1, 4)),
      firstLevel: v.optional(whole(1, 200)),
    }),
  ),
});

const BODY = v.object({
  seed: whole(-(2 ** 31), 2 ** 32),
  choices: v.record(text, text),
  level: whole(0, 9999),
  pack: text,
  levels: list(LEVEL, MAX_LEVELS),
  saved: v.optional(LEVEL),
  daily: v.optional(DAILY_TASK),
  // The run checks each of these against its game, as it does with all actions.
  actions: list(v.unknown(), MAX_DIFFERENT_ACTIONS),
  log: list(count, 2 * MAX_LOG_ENTRIES),
  pace: list(count, 2 * MAX_PACE_STEPS),
});

/** What is known of a replay without inflating it. */
export type Summary = v.InferOutput<typeof SUMMARY>;
/** An entry on a list that a run makes for one of its players. */
export type RunEntry = v.InferOutput<typeof RUN_ENTRY>;
/** The entries that an unfinished run has made so far, and those that they have pushed off their lists. */
export type Listing = v.InferOutput<typeof LISTING>;
/** What a run has earned that may not be in its place yet. */
export type Due = v.InferOutput<typeof DUE>;
/** The setup and the log. docs/formats.md says what each field holds. */
export type Body = v.InferOutput<typeof BODY>;

function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === null) throw new Unreadable(t('it is cut off or damaged'));
  const field = quoted(plainText(path));
  if (!issue.type.startsWith('max_')) throw new Unreadable(t('it is damaged: {field} is missing or wrong', { field }));
  const limit = (issue as { requirement: number }).requirement;
  throw new Unreadable(t('it is damaged: {field} is past the limit of {limit}', { field, limit }));
}

export function checkedSummary(value: unknown): Summary {
  return checked(SUMMARY, value);
}

export function checkedBody(value: unknown): Body {
  return checked(BODY, value);
}
