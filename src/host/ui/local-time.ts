/** Such as `2026-12-25 20:58`, in the player's own time zone. */
export function localTime(date: string): string {
  const moment = new Date(date);
  const shifted = new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset());
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** YYYY-MM-DD, in the player's own time zone. */
export function today(): string {
  return localTime(new Date().toISOString()).slice(0, 10);
}
