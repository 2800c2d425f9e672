import { clamp } from '../../core/numbers';
import type { Findings } from '../../levels/diagnostics';
import { beforeEndOfFile, linesOf } from '../../text/lines';
import { quoted } from '../../text/phrases';

/** A line `Key=value` of one of Clonk's settings files. */
export interface IniEntry {
  /** The key as it is written. */
  label: string;
  value: string;
  /** The offset just after the `=`. */
  at: number;
}

/** The engine reads a text up to its first NUL. */
export function beforeNul(text: string): string {
  return beforeEndOfFile(text).split('\0', 1)[0];
}

/** The entries of a file such as Scenario.txt. Of two for one key, the later counts. */
export class IniFile {
  private readonly entries = new Map<string, IniEntry>();

  constructor(readonly findings: Findings) {
    const { text: whole } = findings.file;
    if (/^[^]{0,3}\0[^]\0/.test(whole)) findings.error(0, `this is not plain text${findings.encodingHint}`);
    let section = '';
    for (const { text, at } of linesOf(beforeNul(whole))) {
      section = /^[^\w[;#]*\[\s*(\w+)\s*\]/.exec(text)?.[1].toLowerCase() ?? section;
      const [, label, value] = /^\s*(\w+)\s*=(.*)/.exec(text) ?? [];
      if (label)
        this.entries.set(`${section}.${label.toLowerCase()}`, {
          label,
          value: value.trim(),
          at: at + text.indexOf('=') + 1,
        });
    }
  }

  /** `key` is in lower case, such as `landscape.mapwidth`. */
  get(key: string): IniEntry | undefined {
    return this.entries.get(key);
  }

  /** A list such as `100,0,64,250`, up to any comment. A part that is left out keeps its default. */
  numbers(key: string, defaults: number[]): number[] {
    const entry = this.get(key);
    const list = entry?.value.split(/[;/#]/)[0] ?? '';
    const parts = list.split(',').map((part) => part.trim());
    if (parts.every((part) => /^([-+]?\d+)?$/.test(part)))
      return defaults.map((usual, index) =>
        parts[index] ? clamp(Number(parts[index]), -(2 ** 31), 2 ** 31 - 1) : usual,
      );
    const wanted = `up to four whole numbers, such as ${defaults.join(',')}`;
    this.findings.error(
      entry!.at,
      `${entry!.label} takes ${wanted}, not ${quoted(list)}${this.findings.hintFor(list)}`,
    );
    return defaults;
  }

  /** As the engine reads a flag or a single number: anything else is 0. */
  number(key: string): number {
    return parseInt(this.get(key)?.value ?? '') || 0;
  }
}
