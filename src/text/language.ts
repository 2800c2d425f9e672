export type Values = Record<string, string | number>;

/** By plural category, as `Intl.PluralRules` names them. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>>;

/** What a language has in place of the English in the code. */
export interface Language {
  id: string;
  texts: Record<string, string | PluralForms>;
  /** For what is data, and stays English in files: the names of lists, levels, materials and values. */
  names: Record<string, string>;
}

export const ENGLISH: Language = { id: 'en', texts: {}, names: {} };

/** What follows this tells apart two uses of one English text, and is not shown. */
const CONTEXT_MARK = '|#';

let language = ENGLISH;
/** They take long to make, so each is made when it is first needed. */
let pluralRules: Intl.PluralRules | undefined;
const numberFormats = new Map<number, Intl.NumberFormat>();

/** Until this is called everything is English, which is what commands print. */
export function speak(wanted: Language): void {
  language = wanted;
  pluralRules = undefined;
  numberFormats.clear();
}

export function languageId(): string {
  return language.id;
}

/** For what goes to the shell while a screen is open. */
export function inEnglish<Result>(make: () => Result): Result {
  const before = language;
  speak(ENGLISH);
  try {
    return make();
  } finally {
    speak(before);
  }
}

function entryIn<Entry>(entries: Record<string, Entry>, english: string): Entry | undefined {
  return Object.hasOwn(entries, english) ? entries[english] : undefined;
}

function filledIn(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}

/** Marks a text in a constant, which `translated` is given when it is shown. */
export function phrase<English extends string>(english: English): English {
  return english;
}

export function translated(english: string): string {
  const withoutNote = english.includes(CONTEXT_MARK) ? english.split(CONTEXT_MARK)[0] : english;
  return (entryIn(language.texts, english) as string | undefined) ?? withoutNote;
}

/** A text for the screen, written out in the call. Each `{name}` in it stands for that value. */
export function t(english: string, values?: Values): string {
  return values ? filledIn(translated(english), values) : translated(english);
}

/** The form of a text that fits `{count}`. */
export function plural(one: string, other: string, count: number, values: Values = {}): string {
  const forms = (entryIn(language.texts, other) as PluralForms | undefined) ?? { one, other };
  pluralRules ??= new Intl.PluralRules(language.id);
  return filledIn(forms[pluralRules.select(count)] ?? forms.other!, { ...values, count });
}

/** A name from our data, as a screen shows it. Any other is left as it is. */
export function named(name: string): string {
  return entryIn(language.names, name) ?? name;
}

/** The name of a score list is made of parts, such as `Ampelhausen, easy, level 2`. */
export function listTitle(list: string): string {
  const shown = (part: string): string => {
    const [, number] = /^level (\d+)$/.exec(part) ?? [];
    return number ? t('level {number}', { number }) : named(part);
  };
  return list.split(', ').map(shown).join(', ');
}

/** A number with so many digits after the point, or the comma. */
export function decimal(value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  if (!numberFormats.has(digits)) numberFormats.set(digits, new Intl.NumberFormat(language.id, options));
  return numberFormats.get(digits)!.format(value);
}

/** Such as `1:07.25`, cut off after so many digits. */
export function preciseTime(milliseconds: number, digits: number): string {
  const unit = 10 ** (3 - digits);
  const seconds = (Math.floor((milliseconds % 60_000) / unit) * unit) / 1000;
  return `${Math.floor(milliseconds / 60_000)}:${decimal(seconds, digits).padStart(digits + 3, '0')}`;
}
