/* eslint-disable no-restricted-globals -- Date only counts days here, and is never asked the time. */

// A date is written YYYY-MM-DD, and belongs to no time zone.

const DAY_MS = 86_400_000;

/** Days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function daysAfter(date: string, days: number): string {
  return new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
}

/** The 31st of February is none. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}
