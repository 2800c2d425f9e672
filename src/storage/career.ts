import * as v from 'valibot';
import { daysAfter, isDate } from '../core/dates';
import { t } from '../text/language';

export const CAREER_VERSION = 1;
/** A run is told of again when it is gone on with, or after a kill. So many are remembered, to be counted only once. */
const MOST_COUNTED = 200;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1e10));

export const DAILY_TRY = v.object({
  date: v.pipe(v.string(), v.check(isDate)),
  twist: v.string(),
  target: count,
  progress: count,
  won: v.boolean(),
});

const DAILY_RESULT = v.looseObject({ ...v.omit(DAILY_TRY, ['date']).entries, seconds, tries: count });

const CAREER = v.looseObject({
  version: v.literal(CAREER_VERSION),
  played: v.record(v.string(), v.looseObject({ runs: count, seconds })),
  days: v.record(DAILY_TRY.entries.date, v.record(v.string(), DAILY_RESULT)),
  counted: v.array(v.object({ run: v.string(), seconds })),
});

/** The time played by game, and the daily results by date and game. */
export type Career = v.InferOutput<typeof CAREER>;
/** The best try at one task, and how many there have been. */
export type DailyResult = v.InferOutput<typeof DAILY_RESULT>;

export interface PlayedRun {
  game: string;
  /** It stays the same when the run is gone on with. */
  run: string;
  seconds: number;
  daily?: v.InferOutput<typeof DAILY_TRY>;
}

export function emptyCareer(): Career {
  return { version: CAREER_VERSION, played: {}, days: {}, counted: [] };
}

export type ParsedCareer = { career: Career } | { fault: string; isNewer?: boolean };

export function parseCareer(text: string): ParsedCareer {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    return { fault: t('it is not valid JSON') };
  }
  if (Number(data?.version) > CAREER_VERSION) return { fault: t('it comes from a newer Diskette'), isNewer: true };
  const result = v.safeParse(CAREER, data, { abortEarly: true });
  if (result.success) return { career: result.output };
  return {
    fault: t('"{name}" holds a value of the wrong kind', { name: v.getDotPath(result.issues[0]) ?? 'version' }),
  };
}

type Try = Pick<DailyResult, 'won' | 'seconds' | 'progress'>;

/** A win beats a loss, the quicker win the slower, and of two losses the one that has got further. */
export function isBetterTry(one: Try, other: Try): boolean {
  if (one.won !== other.won) return one.won;
  return one.won ? one.seconds < other.seconds : one.progress > other.progress;
}

/** Returns whether that has changed anything. */
export function addRun(career: Career, { game, run, seconds, daily }: PlayedRun): boolean {
  const earlier = career.counted.find((each) => each.run === run);
  if (earlier && earlier.seconds >= seconds) return false;
  const played = (career.played[game] ??= { runs: 0, seconds: 0 });
  played.runs += Number(!earlier);
  played.seconds = Math.round(100 * (played.seconds + seconds - (earlier?.seconds ?? 0))) / 100;
  career.counted = [...career.counted.filter((each) => each !== earlier), { run, seconds }].slice(-MOST_COUNTED);
  if (!daily) return true;
  const { date, ...outcome } = daily;
  const results = (career.days[date] ??= {});
  const [known, latest] = [results[game] as DailyResult | undefined, { ...outcome, seconds }];
  const best = !known || isBetterTry(latest, known) ? latest : known;
  results[game] = { ...best, tries: (known?.tries ?? 0) + Number(!earlier) };
  return true;
}

export function tasksWon({ days }: Career, date: string): number {
  return Object.values(days[date] ?? {}).filter(({ won }) => won).length;
}

/** Days in a row with a task won, up to this date. A date that has no win yet does not end it. */
export function streakOn(career: Career, date: string): number {
  const last = tasksWon(career, date) ? date : daysAfter(date, -1);
  let length = 0;
  while (tasksWon(career, daysAfter(last, -length))) length++;
  return length;
}
