/** The longest log that is taken from others, be it in a replay or over a network. */
export const MAX_LOG_ENTRIES = 1_000_000;
