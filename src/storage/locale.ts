import { ENGLISH } from '../text/language';

/** Where no variable names a locale, Windows and macOS still have one. */
function systemLocale(): string {
  return ['win32', 'darwin'].includes(process.platform) ? new Intl.PluralRules().resolvedOptions().locale : 'C';
}

function isUntranslated(locale: string): boolean {
  return /^(C|POSIX)(\.|$)/.test(locale);
}

/** The codes of the user's languages, the best first, as gettext finds them. An empty variable counts as unset. */
export function preferredLanguages({ LANGUAGE, LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): string[] {
  const locale = LC_ALL || LC_MESSAGES || LANG || systemLocale();
  const locales = LANGUAGE && !isUntranslated(locale) ? LANGUAGE.split(':') : [locale];
  return locales.map((each) => (isUntranslated(each) ? ENGLISH.id : each.split(/[_.@-]/)[0]));
}
