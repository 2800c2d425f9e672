import { isAscii, isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { t } from '../text/language';
import type { ByteFile, TextFile } from '../text/text-file';
import { MAX_FILE_BYTES, causeOf, readLimited, writeAtomically } from './files';

/** Loaded late, since the menu and Tetris read no level file. */
export function iconv(): typeof import('iconv-lite') {
  return require('iconv-lite') as typeof import('iconv-lite');
}

export function canHold(encoding: string, text: string): boolean {
  return !text.includes('\ufffd') && iconv().decode(iconv().encode(text, encoding), encoding) === text;
}

/** Why a text cannot be stored in an encoding, if it cannot. */
export function encodingProblem(encoding: string, text: string): string | undefined {
  const glyph = canHold(encoding, text) ? undefined : [...text].find((each) => !canHold(encoding, each));
  return glyph && t('the character set {encoding} cannot hold "{glyph}"', { encoding, glyph });
}

/** Throws rather than give what could not be read back as it is. */
export function encodedText(text: string, encoding: string, addBOM = false): Buffer {
  const problem = encodingProblem(encoding, text);
  const bytes = iconv().encode(text, encoding, { addBOM });
  if (problem || bytes.length > MAX_FILE_BYTES) throw new Error(problem ?? 'it would pass the limit of 4 MiB');
  return bytes;
}

export function writeTextFile(path: string, text: string, encoding: string, addBOM = false): void {
  writeAtomically(path, encodedText(text, encoding, addBOM));
}

/** Why a typed name cannot be a file's name in a folder, on any system. */
export function nameProblem(name: string): string | undefined {
  if (!name) return t('Type a name.');
  if (/[/\\:*?"<>|]/.test(name)) return t('A name cannot hold / \\ : * ? " < > or |.');
  if (name.startsWith('.')) return t('A name cannot start with a dot.');
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? t('DOS keeps that name for a device.') : undefined;
}

/** Plain ASCII reads the same in all of them, and keeps the code page without the cost of loading the detector. */
function encodingOf(bytes: Buffer, codePage: string): string {
  if (isAscii(bytes)) return codePage;
  const { detect } = require('jschardet') as typeof import('jschardet');
  const { encoding } = detect(bytes, { detectEncodings: ['utf-8', 'utf-16', codePage] });
  return encoding?.toLowerCase() ?? codePage;
}

/** A file's name from the bytes that a disk or a zip has for it. */
export function decodedName(bytes: Buffer, codePage: string): string {
  return iconv().decode(bytes, isUtf8(bytes) ? 'utf-8' : codePage);
}

export function byteFile(path: string, read: () => Buffer): ByteFile {
  const file = { path, name: basename(path) };
  try {
    return { ...file, bytes: read() };
  } catch (error) {
    return { ...file, bytes: Buffer.alloc(0), fault: causeOf(error) };
  }
}

/** Without a `known` encoding, it is the code page or one that today's editors save in. */
export function decodedFile({ bytes, ...file }: ByteFile, codePage: string, known?: string): TextFile {
  const encoding = known ?? encodingOf(bytes, codePage);
  const marked = iconv().decode(bytes, encoding, { stripBOM: false });
  const hasBom = marked.startsWith('\ufeff');
  return { ...file, encoding, text: marked.slice(Number(hasBom)), hasBom };
}

export function readTextFile(path: string, codePage: string, known?: string): TextFile {
  return decodedFile(
    byteFile(path, () => readLimited(path)),
    codePage,
    known,
  );
}
