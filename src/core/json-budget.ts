/** What a text of JSON may hold. Parsing builds all of it, and each object takes many times its bytes. */
export interface JsonBudget {
  depth: number;
  /** Objects and arrays. */
  containers: number;
  /** Keys count too. */
  strings: number;
  /** The items of arrays and the fields of objects, counted by their commas. */
  entries: number;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

function closingQuote(json: Uint8Array, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  return at;
}

/** The first limit that the text passes, if any. It builds nothing, and leaves the syntax to the parser. */
export function passedLimit(json: Uint8Array, budget: JsonBudget): keyof JsonBudget | undefined {
  const used = { depth: 0, containers: 0, strings: 0, entries: 0 };
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      if (++used.strings > budget.strings) return 'strings';
      at = closingQuote(json, at);
    } else if (byte === COMMA) {
      if (++used.entries > budget.entries) return 'entries';
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (++used.depth > budget.depth) return 'depth';
      if (++used.containers > budget.containers) return 'containers';
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) used.depth--;
  }
  return undefined;
}
