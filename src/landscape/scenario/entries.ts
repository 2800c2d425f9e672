import { linesOf } from '../../text/lines';

/** A line `Key=value` of one of Clonk's settings files. Section and key are in lower case. */
export interface IniEntry {
  section: string;
  key: string;
  /** Without a comment, and without blanks around it. */
  value: string;
  /** The offset just after the `=`. */
  at: number;
}

export function* entriesOf(fileText: string): Generator<IniEntry> {
  let section = '';
  for (const { text, at } of linesOf(fileText)) {
    section = /^[^\w[;#]*\[\s*(\w+)\s*\]/.exec(text)?.[1].toLowerCase() ?? section;
    const [, key, value] = /^\s*(\w+)\s*=([^/#\x1a]*)/.exec(text) ?? [];
    if (key)
      yield { section, key: key.toLowerCase(), value: value.split(';')[0].trim(), at: at + text.indexOf('=') + 1 };
  }
}
