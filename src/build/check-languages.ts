import type { Language, PluralForms } from '../text/language';

function marksIn(text: string): string {
  return [...new Set(text.match(/\{\w+\}/g))].sort().join(' ');
}

/** A form for one thing may spell its number out. */
function problemWithText(
  id: string,
  english: string,
  isPlural: boolean,
  text: string | PluralForms,
): string | undefined {
  if (isPlural !== (typeof text === 'object')) return isPlural ? 'needs plural forms' : 'takes no plural forms';
  if (typeof text === 'string') return marksIn(text) === marksIn(english) ? undefined : 'has other {marks}';
  const lacking = new Intl.PluralRules(id).resolvedOptions().pluralCategories.find((category) => !text[category]);
  if (lacking) return `lacks the form "${lacking}"`;
  return Object.values(text).every((form) => marksIn(`{count}${form}`) === marksIn(`{count}${english}`))
    ? undefined
    : 'has other {marks}';
}

/** What a language lacks, what it has that nothing uses, and what it has in a form that does not fit. */
export function problemsWith(
  { id, texts, names }: Language,
  used: Map<string, boolean>,
  usedNames: Set<string>,
): string[] {
  const problems: string[] = [];
  const note = (kind: string, english: string, problem?: string): void => {
    if (problem) problems.push(`${id}: the ${kind} ${JSON.stringify(english)} ${problem}`);
  };
  for (const [english, isPlural] of used)
    note('text', english, texts[english] ? problemWithText(id, english, isPlural, texts[english]) : 'is missing');
  for (const name of usedNames) if (!names[name]) note('name', name, 'is missing');
  for (const english of Object.keys(texts)) if (!used.has(english)) note('text', english, 'is unused');
  for (const name of Object.keys(names)) if (!usedNames.has(name)) note('name', name, 'is unused');
  return problems;
}
