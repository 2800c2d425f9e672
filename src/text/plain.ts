/** Unicode's classes Control and Bidi_Control. Spelt out, they take a millisecond less of each start. */
const CONTROLS = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Makes a user's text harmless: no control characters, and nothing that reverses the line. */
export function plainText(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(CONTROLS, '');
}

/** JSON that is safe to print: what `plainText` would drop is escaped. */
export function printableJson(value: unknown): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu, escaped);
}
