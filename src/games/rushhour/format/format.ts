import type { Findings } from '../../../levels/diagnostics';
import { splitLines } from '../../../text/lines';
import { quoted } from '../../../text/phrases';
import { DIFFICULTIES, HEADING_LETTERS, type Connection, type Level } from '../rules/level';
import { tokensOf, type Token } from './tokens';

export const MAX_LEVELS = 200;
const MAX_CONNECTIONS = 500,
  MANY = 999_999;
const KEYWORDS = ['robots', 'connect', 'endconnect', 'title', 'end'];

interface Field {
  wants: string;
  works: [lowest: number, highest: number];
  usual?: [lowest: number, highest: number];
}

const FIELDS = {
  PALETTE: { wants: '0 (blue-green), 1 (green), 2 (blue) or 3 (grey-green)', works: [0, 3] },
  BACKITEM: { wants: '0 (border box), 1 (double cross), 2 (small box) or 3 (big box)', works: [0, 3] },
  GFX: { wants: '0 (long box), 1 (small cars), 2 (circles), 3 (triangles) or 4 (squares)', works: [0, 4] },
  DELAY: { wants: 'a number from 5 (cars come very fast) to 20 (very slowly)', works: [1, MANY], usual: [5, 20] },
  RANDOM: { wants: 'a number from 0 (a car always comes) to 7 (rarely)', works: [0, MANY], usual: [0, 7] },
  TODO: { wants: 'the number of cars that must leave the screen, such as 100', works: [1, MANY] },
  robots: { wants: 'the number of robots', works: [0, MANY] },
  crossing: { wants: "a crossing's number, counted from 0", works: [0, MANY] },
} satisfies Record<string, Field>;

const PLACEHOLDER = /^(PALETTE|BACKITEM|GFX|DELAY|RANDOM|TODO|AMPELNUMMER2?|RICHTUNG)$/i;

/** A level as level.txt has it, with the places that later checks point to. */
export interface Entry {
  level: Omit<Level, 'map' | 'generated' | 'generatedAs'>;
  at: number;
  connectionsAt: Record<'from' | 'to', number>[];
}

class Parser {
  private readonly tokens: Generator<Token, undefined>;
  private next?: Token;
  private last = 0;
  private owner = '';

  constructor(private readonly findings: Findings) {
    this.tokens = tokensOf(findings);
    this.take();
  }

  city(): Entry[] {
    const entries: Entry[] = [];
    while (this.next && this.keyword !== 'end') {
      if (entries.length === MAX_LEVELS) {
        this.findings.error(this.next.at, `a city has at most ${MAX_LEVELS} levels`);
        return [];
      }
      if (this.next.isQuoted) entries.push(this.level(entries.length + 1));
      else
        this.skipStrays(
          entries.length
            ? 'expected robots, connect, title, end or the next name in "quotes"'
            : 'a level starts with its name in "quotes"',
        );
    }
    if (!this.next && !this.findings.failed)
      this.findings.error(this.last, 'the word end is missing after the last level');
    else if (!entries.length && !this.findings.failed) this.findings.error(this.last, 'there is no level before end');
    return entries;
  }

  private get keyword(): string | undefined {
    return this.next?.isQuoted ? undefined : KEYWORDS.find((word) => word === this.next?.text.toLowerCase());
  }

  private get hasValue(): boolean {
    return this.next !== undefined && !this.next.isQuoted && !this.keyword;
  }

  private take(): Token {
    const token = this.next!;
    if (this.keyword && this.keyword !== token.text)
      this.findings.warning(token.at, `the original wants ${this.keyword} in lower case`);
    this.last = token?.at ?? 0;
    this.next = this.tokens.next().value;
    return token;
  }

  private skipStrays(expectation: string): void {
    const { text, at } = this.take();
    this.findings.error(at, `${this.owner}${expectation}, not ${quoted(text)}${this.findings.hintFor(text)}`);
    while (this.hasValue) this.take();
  }

  /** Reports what is missing or a placeholder, and gives anything else. */
  private value(label: string, wants: string): Token | undefined {
    const token = this.hasValue ? this.take() : undefined;
    if (!token) this.findings.error(this.last, `${label} is missing after this; put ${wants}`);
    else if (PLACEHOLDER.test(token.text))
      this.findings.error(
        token.at,
        `${label}: ${token.text} is a placeholder from the template; replace it with ${wants}`,
      );
    else return token;
    return undefined;
  }

  private number(name: keyof typeof FIELDS, part = ''): number {
    const { wants, works, usual = works }: Field = FIELDS[name];
    const label = `${this.owner}${part}${name}`;
    const token = this.value(label, wants);
    if (!token) return NaN;
    const { text, at } = token;
    const value = /^[-+]?\d+$/.test(text) ? Number(text) + 0 : NaN;
    if (!(value >= works[0] && value <= works[1]))
      this.findings.error(at, `${label}: ${quoted(text)} cannot work; put ${wants}${this.findings.hintFor(text)}`);
    else if (value < usual[0] || value > usual[1])
      this.findings.warning(at, `${label}: ${value} is outside the usual ${usual.join(' to ')}`);
    return value;
  }

  private level(number: number): Entry {
    const { text: name, at } = this.take();
    this.owner = `level ${number}, `;
    if (/[\r\n]/.test(name))
      this.findings.warning(at, `${this.owner}the name runs over several lines; is a " missing?`);
    let isCutShort = false;
    const read = (field: keyof typeof FIELDS, part?: string): number => {
      if (isCutShort) return NaN;
      isCutShort = !this.hasValue;
      return this.number(field, part);
    };
    const level: Entry['level'] = {
      name: name.replace(/\s+/g, (blank) => (/[\r\n]/.test(blank) ? ' ' : blank)),
      palette: read('PALETTE'),
      backItem: read('BACKITEM'),
      gfx: read('GFX'),
      difficulties: DIFFICULTIES.map((each) => ({
        delay: read('DELAY', `${each} `),
        random: read('RANDOM', `${each} `),
        todo: read('TODO', `${each} `),
      })),
      robots: 0,
      connections: [],
      title: null,
    };
    const entry: Entry = { level, at, connectionsAt: [] };
    while (this.next && !this.next.isQuoted && this.keyword !== 'end') this.section(entry);
    return entry;
  }

  private section(entry: Entry): void {
    const { keyword } = this;
    if (!keyword || keyword === 'endconnect')
      return this.skipStrays('after 12 numbers come robots, connect, title, end or the next name in "quotes"');
    this.take();
    if (keyword === 'robots') entry.level.robots = this.number('robots');
    else if (keyword === 'connect') this.connections(entry);
    else if (this.next?.isQuoted)
      entry.level.title = splitLines(this.take().text)
        .map((line) => line.trimEnd())
        .join('\n');
    else this.findings.error(this.last, `${this.owner}title needs a text in "quotes"`);
  }

  private connections({ level, connectionsAt }: Entry): void {
    const start = this.last;
    while (this.hasValue && level.connections.length < MAX_CONNECTIONS) {
      const from = this.number('crossing', 'connect, first ');
      const fromAt = this.last;
      const direction = this.direction();
      level.connections.push({ from, direction, to: this.number('crossing', 'connect, second ') } satisfies Connection);
      connectionsAt.push({ from: fromAt, to: this.last });
    }
    if (this.hasValue) this.skipStrays(`expected endconnect after the limit of ${MAX_CONNECTIONS} connections`);
    if (this.keyword === 'endconnect') this.take();
    else this.findings.error(start, `${this.owner}this connect has no endconnect`);
  }

  private direction(): string {
    const [label, wants] = [`${this.owner}connect, direction`, 'u, d, l or r'];
    const token = this.value(label, wants);
    const letter = token?.text.toLowerCase() ?? 'u';
    if (![...HEADING_LETTERS].includes(letter))
      this.findings.error(token!.at, `${label}: ${quoted(token!.text)} is none of ${wants}`);
    return letter;
  }
}

export function parseCity(findings: Findings): Entry[] {
  return new Parser(findings).city();
}
