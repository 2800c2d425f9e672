import { basename, join } from 'node:path';
import type { Member } from '../../../games/level-sets';
import { namesInFolder, readLimited } from '../../../storage/files';
import { naturalOrder } from '../../../text/order';
import { OUR_FOLDER, staysInside } from './file-change';

const VERSION = 1;
const FOLDER = `${OUR_FOLDER}/deleted`;

/** What is noted of a deleted level. Its file lies beside the note, as it was. */
export interface Note extends Pick<Member, 'file' | 'entry'> {
  name: string;
  /** ISO 8601. */
  date: string;
  /** Its number in the set. A level that was not played has none. */
  number?: number;
}

/** Paths start at the set's folder. */
export interface DeletedLevel extends Note {
  notePath: string;
  keptPath: string;
  noteBytes: Buffer;
}

function deletedLevel(note: Note, count: number, noteBytes: Buffer): DeletedLevel {
  return {
    ...note,
    notePath: `${FOLDER}/${count}.json`,
    keptPath: `${FOLDER}/${count} ${basename(note.file)}`,
    noteBytes,
  };
}

/** A note that cannot be used is passed over, and stays where it is. */
function readNote(home: string, fileName: string): DeletedLevel[] {
  try {
    const bytes = readLimited(join(home, FOLDER, fileName));
    const { version, name, date, number, file, entry } = JSON.parse(bytes.toString());
    const isUsable =
      version <= VERSION &&
      [name, date, entry ?? ''].every((text) => typeof text === 'string') &&
      !Number.isNaN(Date.parse(date)) &&
      (number === undefined || (Number.isInteger(number) && number > 0)) &&
      staysInside(file);
    return isUsable ? [deletedLevel({ name, date, number, file, entry }, parseInt(fileName), bytes)] : [];
  } catch {
    return [];
  }
}

/** The latest first. */
export function deletedLevelsIn(home: string): DeletedLevel[] {
  const notes = namesInFolder(join(home, FOLDER)).filter((name) => /^[1-9]\d*\.json$/.test(name));
  return notes.sort((a, b) => naturalOrder(b, a)).flatMap((name) => readNote(home, name));
}

/** Finds a place for one more, and writes nothing. */
export function newDeletedLevel(home: string, note: Note): DeletedLevel {
  const counts = namesInFolder(join(home, FOLDER)).map((name) => parseInt(name) || 0);
  const text = `${JSON.stringify({ version: VERSION, ...note }, null, 2)}\n`;
  return deletedLevel(note, Math.max(0, ...counts) + 1, Buffer.from(text));
}
