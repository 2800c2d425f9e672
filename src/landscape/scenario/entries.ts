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
  /** As it is written. */
  section: string;
  /** Its section has begun before. */
  isInRepeat: boolean;
  /** There is a space before the `=`. */
  hasGap: boolean;
}

/** Clonk passes over this whole section. */
const OUR_SECTION = 'Digger';
const LEADING_NUMBER = /^(0x[\da-f]+|[-+]?\d+)/i;

/** The engine reads a text up to its first NUL. */
export function beforeNul(text: string): string {
  return beforeEndOfFile(text).split('\0', 1)[0];
}

function* entriesIn(whole: string): Generator<IniEntry> {
  const sections = new Set<string>();
  let section = '';
  let isInRepeat = false;
  for (const { text, at } of linesOf(beforeNul(whole))) {
    const heading = /^[^\w[;#]*\[\s*(\w+)\s*\]/.exec(text)?.[1];
    if (heading) {
      section = heading;
      isInRepeat = sections.has(heading);
      sections.add(heading);
    }
    const [, label, gap, value] = /^\s*(\w+)(\s*)=(.*)/.exec(text) ?? [];
    if (label) yield { label, value: value.trim(), at: at + text.indexOf('=') + 1, section, isInRepeat, hasGap: !!gap };
  }
}

/** What to do about a line that the engine ignores, if it does. */
function cureFor(entry: IniEntry, key: string): string | undefined {
  const [section, label] = key.split('.');
  if (section === OUR_SECTION) return undefined;
  if (entry.section !== section) return `write its section as [${section}]`;
  if (entry.isInRepeat) return `move it into the first [${section}]`;
  if (entry.label !== label) return `write ${label}=`;
  return entry.hasGap ? `write ${label}= without a space before the =` : undefined;
}

/** The entries of a file such as Scenario.txt. Keys are spelt as the engine has them, such as `Landscape.MapWidth`. */
export class IniFile {
  /** By key in lower case. */
  private readonly written = new Map<string, IniEntry[]>();
  private readonly chosen = new Map<string, IniEntry | undefined>();

  /** What `isStored` in a replay is read as our first release did: the last entry counts, and `true` is 0. */
  constructor(
    readonly findings: Findings,
    private readonly isStored = false,
  ) {
    const { text } = findings.file;
    if (/^[^]{0,3}\0[^]\0/.test(text)) findings.error(0, `this is not plain text${findings.encodingHint}`);
    for (const entry of entriesIn(text)) {
      const key = `${entry.section}.${entry.label}`.toLowerCase();
      if (!this.written.has(key)) this.written.set(key, []);
      this.written.get(key)!.push(entry);
    }
  }

  get(key: string): IniEntry | undefined {
    if (!this.chosen.has(key)) this.chosen.set(key, this.choose(key));
    return this.chosen.get(key);
  }

  /** A list such as `100,0,64,250`, up to any comment or other text. A part that is left out keeps its default. */
  numbers(key: string, defaults: number[]): number[] {
    const entry = this.get(key);
    if (!entry) return defaults;
    const [list] = entry.value.split(/[;/#]/);
    const numbers = [...defaults];
    for (const [index, written] of list.split(',').entries()) {
      const part = written.trim();
      if (!part) continue;
      const number = LEADING_NUMBER.exec(part)?.[0];
      if (!number) {
        const wanted = `up to four whole numbers, such as ${defaults.join(',')}`;
        const hint = this.findings.hintFor(list);
        this.findings.error(entry.at, `${entry.label} takes ${wanted}, not ${quoted(list)}${hint}`);
        return defaults;
      }
      if (index < defaults.length) numbers[index] = clamp(Number(number), -(2 ** 31), 2 ** 31 - 1);
      if (number === part) continue;
      this.findings.warning(
        entry.at,
        `${quoted(part)} counts as ${Number(number)}, and the rest of the line is ignored`,
      );
      break;
    }
    return numbers;
  }

  /** As the engine reads a single number: anything else is 0. */
  number(key: string): number {
    return parseInt(this.get(key)?.value ?? '') || 0;
  }

  flag(key: string): boolean {
    const entry = this.get(key);
    if (!entry) return false;
    const isOn = this.number(key) !== 0 || (!this.isStored && /^true/i.test(entry.value));
    if (!/^([01](?!\d)|true|false|$)/.test(entry.value))
      this.findings.warning(
        entry.at,
        `${entry.label} takes 1 or 0; ${quoted(entry.value)} counts as ${Number(isOn)} here`,
      );
    return isOn;
  }

  /** The first that the engine reads. Without one, a line that it ignores is obeyed. */
  private choose(key: string): IniEntry | undefined {
    const all = this.written.get(key.toLowerCase()) ?? [];
    if (this.isStored) return all.at(-1);
    const chosen = all.find((entry) => !cureFor(entry, key)) ?? all.at(0);
    const cure = chosen && cureFor(chosen, key);
    if (cure) this.findings.warning(chosen.at, `this line is obeyed here, but the engine ignores it: ${cure}`);
    for (const { at, label } of all.filter((entry) => entry !== chosen))
      this.findings.warning(at, () => `${label} is given more than once, and ${quoted(chosen!.value)} counts`);
    return chosen;
  }
}
