import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, languageId, speak, type Language } from '../text/language';

/** This path holds in the source and in the bundle. */
export const LANGUAGES_FOLDER = join(__dirname, '../../src/languages');
const NAMES_FILE = 'names.json';

/** English is in the code, and each other language is a folder. */
export const LANGUAGE_IDS = [ENGLISH.id, ...readdirSync(LANGUAGES_FOLDER)];

export function readLanguage(id: string): Language {
  if (id === ENGLISH.id) return ENGLISH;
  const folder = join(LANGUAGES_FOLDER, id);
  const read = (name: string): Record<string, string> => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const textFiles = readdirSync(folder).filter((name) => name !== NAMES_FILE);
  return { id, texts: Object.assign({}, ...textFiles.map(read)), names: read(NAMES_FILE) };
}

/** Speaks the first of the wishes that we have, else the language of the locale, else English. */
export function useLanguage(...wishes: (string | undefined)[]): void {
  const [ofLocale] = new Intl.PluralRules().resolvedOptions().locale.split('-');
  const id = [...wishes, ofLocale].find((wish) => LANGUAGE_IDS.includes(wish!)) ?? ENGLISH.id;
  if (id !== languageId()) speak(readLanguage(id));
}
