import { renameSync } from 'node:fs';
import { t } from '../text/language';
import { readIfPresent, refuseReadOnly, shownCause, spareName, withLock, writeAtomically } from './files';
import { LANGUAGE_IDS } from './language-files';
import { cleanName } from './score-lists';

const VERSION = 1;

/** The values of each option, the default first. */
export const OPTIONS = {
  language: ['auto', ...LANGUAGE_IDS],
  video: ['vga', 'mcga', 'ega', 'cga', 'cga-snow', 'mda', 'hgc'],
  pictures: ['auto', 'kitty', 'sixel', 'blocks'],
  depth: ['auto', '24-bit', '256', '16', 'none'],
  ascii: ['off', 'on'],
  blink: ['on', 'off'],
  speed: ['100', '75', '50'],
  sound: ['on', 'off'],
  music: ['on', 'off'],
  dropSound: ['off', 'on'],
  banner: ['off', 'on'],
  keyReleases: ['auto', 'off'],
  repeatDelay: ['170', '200', '220', '300', '400', '50', '67', '83', '100', '117', '130', '150'],
  repeatInterval: ['50', '70', '100', '0', '8', '17', '25', '33'],
  softDrop: ['50', '100', '0', '8', '17', '33'],
  dropGuard: ['100', '150', '250', '0', '50'],
} satisfies Record<string, string[]>;
export type OptionName = keyof typeof OPTIONS;

export interface Settings {
  options: Partial<Record<OptionName, string>>;
  /** The last name entered, by player. */
  names: Record<string, string>;
  /** Start-screen answers, as `game/choice`. */
  choices: Record<string, string>;
  /** Keys that the player has changed, separated by spaces, as `game/key set/action`. */
  keys: Record<string, string>;
  /** The furthest level, as `game/set of levels`. */
  reached: Record<string, number>;
  /** The best medal, from 1 for bronze to 3, as `game/list` or `game/list, level N`. */
  medals: Record<string, number>;
  /** The game that was played last, and how. */
  last: Record<string, string>;
}

const isText = (value: unknown): boolean => typeof value === 'string';
const SECTIONS: Record<keyof Settings, (value: unknown) => boolean> = {
  options: isText,
  names: isText,
  choices: isText,
  keys: isText,
  reached: Number.isInteger,
  medals: Number.isInteger,
  last: isText,
};

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether JSON.parse names a place depends on the fault and on Node's version, so a parser that always does is asked. */
function syntaxFault(text: string): string {
  const { visit } = require('jsonc-parser') as typeof import('jsonc-parser');
  const lines: number[] = [];
  visit(text, { onError: (_code, _offset, _length, line) => lines.push(line + 1) }, { disallowComments: true });
  return lines.length ? t('line {line} is not valid JSON', { line: lines[0] }) : t('it is not valid JSON');
}

/** Version 1.1.0 has stored the name of a set of levels just as its folder spelt it. */
function underCleanNames(section: Record<string, number>): Record<string, number> {
  const cleaned = new Map<string, number>();
  for (const [key, value] of Object.entries(section)) {
    const clean = key.split('/').map(cleanName).join('/');
    cleaned.set(clean, Math.max(value, cleaned.get(clean) ?? value));
  }
  return Object.fromEntries(cleaned);
}

type Parsed = { ok: true; settings: Settings } | { ok: false; fault: string; isNewer?: boolean };

/** Fields that this version does not know are passed through, so that saving keeps them. */
export function parseSettings(text: string): Parsed {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { ok: false, fault: syntaxFault(text) };
  }
  if (!isObject(data) || typeof data.version !== 'number') return { ok: false, fault: t('it has no version number') };
  if (data.version > VERSION) return { ok: false, fault: t('it comes from a newer Diskette'), isNewer: true };
  for (const [name, isValid] of Object.entries(SECTIONS)) {
    const section = (data[name] ??= {});
    if (!isObject(section) || !Object.values(section).every(isValid))
      return { ok: false, fault: t('"{name}" holds a value of the wrong kind', { name }) };
  }
  const settings = data as unknown as Settings;
  const [reached, medals] = [settings.reached, settings.medals].map(underCleanNames);
  return { ok: true, settings: { ...settings, reached, medals } };
}

function defaultSettings(): Settings {
  const sections = Object.keys(SECTIONS).map((name) => [name, {}]);
  return { version: VERSION, ...Object.fromEntries(sections) };
}

export class SettingsStore {
  /** What the player should be told. Whoever shows them empties the array. */
  readonly notices: string[] = [];
  current = defaultSettings();
  private warnedOfSaving = false;
  private unsaved: ((settings: Settings) => void)[] = [];

  constructor(private readonly path: string) {
    try {
      this.current = this.load() ?? this.current;
    } catch (error) {
      this.notices.push(t('{path} cannot be used: {cause}. The defaults apply.', { path, cause: shownCause(error) }));
      this.warnedOfSaving = true;
    }
  }

  option(name: OptionName): string {
    const stored = this.current.options[name];
    return stored !== undefined && OPTIONS[name].includes(stored) ? stored : OPTIONS[name][0];
  }

  update(change: (settings: Settings) => void): void {
    change(this.current);
    this.unsaved.push(change);
    this.save();
  }

  /** Applies our changes to what is on disk now, so that two running games keep each other's. */
  save(): void {
    if (!this.unsaved.length) return;
    try {
      refuseReadOnly(this.path);
      withLock(this.path, () => {
        const stored = this.load();
        if (stored) for (const change of this.unsaved) change(stored);
        writeAtomically(this.path, `${JSON.stringify(stored ?? this.current, null, 2)}\n`);
      });
      this.unsaved = [];
    } catch (error) {
      if (!this.warnedOfSaving)
        this.notices.push(
          t('The settings could not be saved in {path}: {cause}.', { path: this.path, cause: shownCause(error) }),
        );
      this.warnedOfSaving = true;
    }
  }

  private load(): Settings | undefined {
    const bytes = readIfPresent(this.path);
    if (!bytes) return undefined;
    const parsed = parseSettings(new TextDecoder().decode(bytes));
    if (parsed.ok) return parsed.settings;
    if (parsed.isNewer) throw new Error(parsed.fault);
    const spare = spareName(this.path);
    renameSync(this.path, spare);
    this.notices.push(
      t('The settings file is damaged: {fault}. It is kept as {spare}, and the defaults apply.', {
        fault: parsed.fault,
        spare,
      }),
    );
    return undefined;
  }
}
