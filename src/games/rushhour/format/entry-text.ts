import { range } from '../../../core/numbers';
import { Findings } from '../../../levels/diagnostics';
import { lineEndOf } from '../../../text/lines';
import type { TextFile } from '../../../text/text-file';
import { DIFFICULTIES, plainLevel } from '../rules/level';
import { MAX_LEVELS, parseCity, type Entry } from './format';
import { tokensOf, type Token } from './tokens';

export type Section = 'robots' | 'connect' | 'title';

/** The level that a map's name stands for, counted from 1. */
export function levelNumberOf(mapName: string): number | undefined {
  const number = Number(/^([1-9]\d*)\.map$/i.exec(mapName)?.[1]);
  return number <= MAX_LEVELS ? number : undefined;
}

export function entryText(name: string): string {
  const { palette, backItem, gfx, difficulties } = plainLevel(name, { map: [] });
  const rows = difficulties.map(
    ({ delay, random, todo }, index) => `\t${delay},${random},${todo},\t/* ${DIFFICULTIES[index]} */\n`,
  );
  return `"${name}", ${palette},${backItem},${gfx},\n${rows.join('')}\n`;
}

export const CITY_HEADING = `/* Each level has: "name", palette (0-3), fill (0-3), cars (0-4),
   then delay, random and cars to do, for easy, medium and hard.
   The streets of the Nth level are in N.map. */

`;

/** A level.txt that has at least `count` levels, or nothing if it has errors. */
export function cityWith(city: TextFile | undefined, count: number): string | undefined {
  const entriesFrom = (first: number): string =>
    range(first, count)
      .map((number) => entryText(`Level ${number}`))
      .join('');
  if (!city) return `${CITY_HEADING}${entriesFrom(1)}end\n`;
  const findings = new Findings(city);
  const { length } = parseCity(findings);
  if (findings.failed) return undefined;
  const { at } = [...tokensOf(findings)].at(-1)!;
  return spliced(city.text, at, at, entriesFrom(length + 1));
}

/** New lines end as the file's own do. */
function spliced(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert.replaceAll('\n', lineEndOf(text, '\n')) + text.slice(to);
}

export function endOf({ at, text, isQuoted }: Token): number {
  return at + text.length + (isQuoted ? 2 : 0);
}

/** One level of a sound level.txt. Each change gives the file's new text, in which all else stays as it was. */
export class EntryText {
  readonly level: Entry['level'];
  private readonly tokens: Token[];

  constructor(
    private readonly city: TextFile,
    number: number,
  ) {
    const entries = parseCity(new Findings(city));
    const all = [...tokensOf(new Findings(city))];
    const end = entries[number]?.at ?? all.at(-1)!.at;
    this.level = entries[number - 1].level;
    this.tokens = all.filter(({ at }) => at >= entries[number - 1].at && at < end);
  }

  /** `place` counts the name and the twelve numbers from 0. */
  withWord(place: number, word: string): string {
    const token = this.tokens[place];
    return spliced(this.city.text, token.at, endOf(token), word);
  }

  /** Puts `words` in place of a section's, keyword and all. Without any, the section goes. */
  withSection(section: Section, words: string): string {
    const { tokens } = this;
    const isWord =
      (word: string) =>
      (token: Token): boolean =>
        !token.isQuoted && token.text.toLowerCase() === word;
    const first = tokens.findLastIndex(isWord(section));
    const { text } = this.city;
    if (first < 0) {
      const end = endOf(tokens.at(-1)!);
      const at = end + /^[ \t]*,?([ \t]*\/\*.*?\*\/)?/.exec(text.slice(end))![0].length;
      return spliced(text, at, at, words && `\n\t${words}`);
    }
    const last = section === 'connect' ? tokens.findLastIndex(isWord('endconnect')) : first + 1;
    const end = endOf(tokens[last]);
    const comments = tokens
      .slice(first, last)
      .flatMap((token, index) => text.slice(endOf(token), tokens[first + index + 1].at).match(/\/\*[^]*?\*\//g) ?? []);
    return spliced(
      text,
      tokens[first].at,
      end + Number(text[end] === ','),
      [words, ...comments].filter(Boolean).join(' '),
    );
  }
}
