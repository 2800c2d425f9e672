import { plainText } from '../../text/plain';
import type { ExportFormat } from './formats';

export const ENDINGS: Record<ExportFormat, string> = { png: '.png', ansi: '.ans', grid: '.grid', bmp: '.bmp' };

/** File systems allow 255, and the ending, a number and the temporary file's suffix need some of them. */
const MOST_BYTES = 200;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export function formatByEnding(path: string): ExportFormat | undefined {
  if (/\.(grid|txt)$/i.test(path)) return 'grid';
  if (/\.bmp$/i.test(path)) return 'bmp';
  if (/\.ansi?$/i.test(path)) return 'ansi';
  return /\.png$/i.test(path) ? 'png' : undefined;
}

/** A name without an ending, which every system takes and no shell needs quotes for. */
export function safeName(parts: string[]): string {
  const wordsOf = (part: string): string[] => plainText(part.normalize('NFC')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const cleaned = parts.map((part) => wordsOf(part).join('_')).filter(Boolean);
  const letters = [...cleaned.join('-')].slice(-MOST_BYTES);
  // The end of a path says the most.
  while (Buffer.byteLength(letters.join('')) > MOST_BYTES || letters[0] === '-') letters.shift();
  const name = letters.join('') || 'map';
  return WINDOWS_DEVICE.test(name) ? `${name}_` : name;
}

/** Numbers the later ones of names that are the same, if only on a disk that ignores letter case. */
export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    // A safe name has no dot, so this takes no other's.
    for (let number = 2; taken.has(free.toUpperCase()); number++) free = `${name}.${number}`;
    taken.add(free.toUpperCase());
    return free;
  });
}
