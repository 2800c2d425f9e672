import { below, pick, type Random } from '../../src/core/random';

const SPLINTERS = [
  ...'\0\n\r\t "{};=-+|&^%/*,.ü\xff\x1a\x1b',
  '-1',
  '0',
  '999999',
  '2147483648',
  '1e999',
  '9'.repeat(400),
  '/*',
  'end',
  'null',
  '__proto__',
  'constructor',
];

/** A text with up to three small faults. Each character stands for a byte. */
export function mutated(text: string, random: Random) {
  for (let edits = 1 + below(random, 3); edits > 0; edits--) {
    const [at, length] = [below(random, text.length + 1), below(random, 30)];
    const [before, after] = [text.slice(0, at), text.slice(at)];
    text = pick(random, [
      () => before + pick(random, SPLINTERS) + after,
      () => before + after.replace(/\w+/, pick(random, SPLINTERS)),
      () => before + after.replace(/\d+/, String(below(random, 30) - 5)),
      () => before + String.fromCharCode(below(random, 256)) + after.slice(1),
      () => before + after.slice(length),
      () => before + after.slice(0, length) + after,
      () => (length < 5 ? before : text),
    ])();
  }
  return text;
}
