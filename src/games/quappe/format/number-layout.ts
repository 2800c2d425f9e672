import { SETTING_NAMES } from '../rules/level';

export const LANES = 10,
  FIRST_RIVER = 5,
  RECORDS_PER_LANE = 9;
export const RECORD_LENGTH = 6;
export const SPEED_FIELD = 2;

/** One way to divide a file's numbers. Places are indexes into them. */
export interface NumberLayout {
  /** For five lanes and five rivers, where each object's record starts. */
  records: number[][];
  /** Where the speed-0 records start that end a lane. */
  enders: number[];
  settingsAt: number;
  /** How many numbers the file should then have. */
  length: number;
}

/** With `padded`, every lane has nine records. Without, it stops after the one with speed 0. */
export function divide(numbers: number[], padded: boolean): NumberLayout {
  const records: number[][] = [];
  const enders: number[] = [];
  let at = 0;
  for (let lane = 0; lane < LANES; lane++) {
    const end = at + RECORDS_PER_LANE * RECORD_LENGTH;
    const starts: number[] = [];
    for (; at < end && numbers[at + SPEED_FIELD] && at + RECORD_LENGTH <= numbers.length; at += RECORD_LENGTH)
      starts.push(at);
    records.push(starts);
    if (at < end) enders.push(at);
    at = padded ? end : Math.min(end, at + RECORD_LENGTH);
  }
  return { records, enders, settingsAt: at, length: at + SETTING_NAMES.length };
}
