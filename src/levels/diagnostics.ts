import { plainText } from '../text/plain';
import type { TextFile } from '../text/text-file';

export type Severity = 'error' | 'warning';

/** An error or a warning about a place in a file. */
export interface Diagnostic {
  severity: Severity;
  line: number;
  column: number;
  message: string;
  /** The line, or the part of it around the column, and where the column lies in that. */
  quote: string;
  caret: number;
}

/** A function, where the text is costly to make and may never be shown. */
type Message = string | (() => string);

/** More of one severity than this are only counted. */
const MAX_SHOWN = 200;
const QUOTE_WIDTH = 100;

/** Such a text reads the same in every code page. */
export function isAscii(text: string): boolean {
  return !/[^\0-\x7f]/.test(text);
}

/** Collects what is wrong with a file. Places are offsets into its text. */
export class Findings {
  private readonly found: { severity: Severity; at: number; message: string }[] = [];
  private readonly counts = { error: 0, warning: 0 };

  constructor(readonly file: TextFile) {
    if (file.fault) this.add('error', 0, `the file cannot be read: ${file.fault}`);
  }

  get failed(): boolean {
    return this.counts.error > 0;
  }

  /** Ends a message about something that a wrong encoding could explain. */
  get encodingHint(): string {
    return ` (the file was read as ${this.file.encoding}; if it was saved otherwise, pass --encoding, such as --encoding utf8)`;
  }

  /** The hint, if this piece of the text holds anything but plain ASCII. */
  hintFor(text: string): string {
    return /[^\t\n\r -~]/.test(text) ? this.encodingHint : '';
  }

  error(at: number, message: Message): void {
    if (!this.file.fault) this.add('error', at, message);
  }

  warning(at: number, message: Message): void {
    if (!this.file.fault) this.add('warning', at, message);
  }

  /** In the order of the file. */
  get diagnostics(): Diagnostic[] {
    const { text } = this.file;
    const lineEnd = /\r\n|\r|\n|$/g;
    const sorted = this.found.toSorted((a, b) => a.at - b.at);
    let line = 1;
    let start = 0;
    let end = lineEnd.exec(text)!;
    return sorted.map(({ severity, at, message }, index) => {
      while (end[0] && at >= lineEnd.lastIndex) {
        line++;
        start = lineEnd.lastIndex;
        end = lineEnd.exec(text)!;
      }
      const from = at - start < QUOTE_WIDTH ? start : at - QUOTE_WIDTH / 2;
      const isLast = sorted.findLastIndex((other) => other.severity === severity) === index;
      const unshown = isLast ? this.counts[severity] - MAX_SHOWN : 0;
      return {
        severity,
        line,
        column: at - start + 1,
        message: plainText(message) + (unshown > 0 ? ` (and ${unshown} more ${severity}s)` : ''),
        quote: plainText(text.slice(from, Math.min(end.index, from + QUOTE_WIDTH))),
        caret: plainText(text.slice(from, at)).length,
      };
    });
  }

  private add(severity: Severity, at: number, message: Message): void {
    if (++this.counts[severity] <= MAX_SHOWN)
      this.found.push({ severity, at, message: typeof message === 'string' ? message : message() });
  }
}

export function formatDiagnostic(path: string, { severity, line, column, message, quote, caret }: Diagnostic): string {
  const heading = `${plainText(path)}:${line}:${column}: ${severity}: ${message}`;
  return quote.trim() ? `${heading}\n    ${quote}\n    ${' '.repeat(caret)}^` : heading;
}
