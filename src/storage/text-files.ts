import { decode, encode } from 'iconv-lite';
import { basename } from 'node:path';
import type { TextFile } from '../text/text-file';
import { MAX_FILE_BYTES, causeOf, readLimited, writeAtomically } from './files';

export function canHold(encoding: string, text: string): boolean {
  return !text.includes('\ufffd') && decode(encode(text, encoding), encoding) === text;
}

/** Why a text cannot be stored in an encoding, if it cannot. */
export function encodingProblem(encoding: string, text: string): string | undefined {
  const glyph = canHold(encoding, text) ? undefined : [...text].find((each) => !canHold(encoding, each));
  return glyph && `${encoding} cannot hold "${glyph}"`;
}

/** Throws rather than write what could not be read back as it is. */
export function writeTextFile(path: string, text: string, encoding: string): void {
  const problem = encodingProblem(encoding, text);
  const bytes = encode(text, encoding);
  if (problem || bytes.length > MAX_FILE_BYTES) throw new Error(problem ?? 'it would pass the limit of 4 MiB');
  writeAtomically(path, bytes);
}

/** Why a typed name cannot be a file's name in a folder, on any system. */
export function nameProblem(name: string): string | undefined {
  if (!name) return 'Type a name.';
  if (/[/\\:*?"<>|]/.test(name)) return 'A name cannot hold / \\ : * ? " < > or |.';
  if (name.startsWith('.')) return 'A name cannot start with a dot.';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? 'DOS keeps that name for a device.' : undefined;
}
export function readTextFile(path: string, encoding: string): TextFile {
  const file = { path, name: basename(path), encoding };
  try {
    return { ...file, text: decode(readLimited(path), encoding) };
  } catch (error) {
    return { ...file, text: '', fault: causeOf(error) };
  }
}
