import { decode, encode } from 'iconv-lite';
import { MAX_FILE_BYTES, writeAtomically } from './files';

export function canHold(encoding: string, text: string): boolean {
  return !text.includes('\ufffd') && decode(encode(text, encoding), encoding) === text;
}

/** Why a text cannot be stored in an encoding, if it cannot. */
export function encodingObstacle(encoding: string, text: string): string | undefined {
  const glyph = canHold(encoding, text) ? undefined : [...text].find((each) => !canHold(encoding, each));
  return glyph && `${encoding} cannot hold "${glyph}"`;
}

/** Throws rather than write what could not be read back as it is. */
export function writeTextFile(path: string, text: string, encoding: string): void {
  const obstacle = encodingObstacle(encoding, text);
  const bytes = encode(text, encoding);
  if (obstacle || bytes.length > MAX_FILE_BYTES) throw new Error(obstacle ?? 'it would pass the limit of 4 MiB');
  writeAtomically(path, bytes);
}

/** Why a typed name cannot be a file's name in a folder, on any system. */
export function nameObstacle(name: string): string | undefined {
  if (!name) return 'Type a name.';
  if (/[/\\:*?"<>|]/.test(name)) return 'A name cannot hold / \\ : * ? " < > or |.';
  if (name.startsWith('.')) return 'A name cannot start with a dot.';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? 'DOS keeps that name for a device.' : undefined;
}
