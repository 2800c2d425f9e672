import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, languageId, speak, type Language } from '../text/language';
import { preferredLanguages } from './locale';

/** This path holds in the source and in the bundle. */
export const LANGUAGES_FOLDER = join(__dirname, '../../src/languages');
const NAMES_FILE = 'names.json';

/** Systems and editors leave files of their own in any folder, such as `.DS_Store` and `._common.json`. */
function entriesOf(folder: string, ours: RegExp): string[] {
  return readdirSync(folder).filter((name) => ours.test(name));
}

/** English is in the code, and each other language is a folder. */
export const LANGUAGE_IDS = [ENGLISH.id, ...entriesOf(LANGUAGES_FOLDER, /^[a-z]{2,3}$/)];

export function readLanguage(id: string): Language {
  if (id === ENGLISH.id) return ENGLISH;
  const folder = join(LANGUAGES_FOLDER, id);
  const read = (name: string): Record<string, string> => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const textFiles = entriesOf(folder, /^[\w-]+\.json$/).filter((name) => name !== NAMES_FILE);
  return { id, texts: Object.assign({}, ...textFiles.map(read)), names: read(NAMES_FILE) };
}

/** Speaks the first of the wishes that we have, else the first of the user's languages, else English. */
export function useLanguage(...wishes: (string | undefined)[]): void {
  const id = [...wishes, ...preferredLanguages(process.env)].find((wish) => LANGUAGE_IDS.includes(wish!)) ?? ENGLISH.id;
  if (id !== languageId()) speak(readLanguage(id));
}
