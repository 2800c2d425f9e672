import { Findings } from '../../levels/diagnostics';
import { quoted } from '../../text/phrases';
import type { TextFile } from '../../text/text-file';
import { MapError } from '../map-error';

export type Unit = '%' | 'px' | undefined;

export interface Token {
  /** `name`, `number`, `end`, or the sign itself. */
  kind: string;
  text: string;
  at: number;
  value: number;
  unit?: Unit;
}

const NAME_LENGTH = 30;
const BLANK = /[\x01-\x20]+|\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)/y;
const TOKEN = /([-+]?\d+|\+)(%|px?)?|([-{};=&|^])|[\x40-\x7f]\w*/y;

const ADVICE: Record<string, string> = {
  '.': 'numbers must be whole; for a finer position, use px',
  ',': 'attributes end with ;',
  '"': 'names are written without quotes',
  '/': 'a comment starts with // or /*',
  '#': 'directives belong in Script.c',
  ':': 'an attribute is set with =',
};

/** Reads on demand, because whatever follows the end of parsing must never be seen. */
export class Tokens {
  private readonly text: string;
  private at = 0;
  private peeked?: Token;
  private lastNumber?: number;

  constructor(private readonly file: TextFile) {
    this.text = file.text.split('\0', 1)[0];
  }

  get next(): Token {
    return (this.peeked ??= this.read());
  }

  take(): Token {
    const token = this.next;
    this.peeked = undefined;
    return token;
  }

  private read(): Token {
    const { text } = this;
    BLANK.lastIndex = this.at;
    while (BLANK.test(text)) this.at = BLANK.lastIndex;
    const { at } = this;
    if (at >= text.length) return { kind: 'end', text: '', at, value: 0 };
    TOKEN.lastIndex = at;
    const [word, digits, unit, sign] = TOKEN.exec(text) ?? this.refuse(at);
    this.at = TOKEN.lastIndex;
    if (!digits) return { kind: sign ?? 'name', text: word.slice(0, NAME_LENGTH), at, value: 0 };
    return {
      kind: 'number',
      text: word,
      at,
      value: this.number(digits, at),
      unit: unit === 'p' ? 'px' : (unit as Unit),
    };
  }

  /** A lone + repeats the last number. */
  private number(digits: string, at: number): number {
    if (digits !== '+') {
      if (Math.abs(Number(digits)) > 1e19 || BigInt(digits.replace('-', '')) >= 2n ** 63n)
        throw new MapError(this.file, at, 'this number is too large: the limit is 2^63 - 1');
      this.lastNumber = Number(BigInt.asIntN(32, BigInt(digits)));
    }
    if (this.lastNumber === undefined) throw new MapError(this.file, at, 'this + needs a digit directly after it');
    return this.lastNumber;
  }

  private refuse(at: number): never {
    const sign = this.text[at];
    const subject = this.text.startsWith('\xef\xbb\xbf', at) ? 'a byte order mark' : quoted(sign);
    const advice = ADVICE[sign] ? `: ${ADVICE[sign]}` : new Findings(this.file).hintFor(sign);
    throw new MapError(this.file, at, `${subject} is not allowed outside a comment${advice}`);
  }
}
