// yargs misreads three things: a switch before the command, the words after `--`, and a file that is called "help".
import { existsSync } from 'node:fs';
import { isSwitch } from './flags';

/** Makes yargs take a word for an operand, whatever it looks like. No real word can hold this character. */
const ESCAPE = '\0';
const COMMANDS_WITH_PATHS = ['check', 'landscape', 'edit', 'replay', 'new'];

function isValueOf(flag: string, word: string): boolean {
  const name = /^--([^=]+)$/.exec(flag)?.[1];
  if (!name || name.startsWith('no-')) return false;
  return !isSwitch(name) || ['true', 'false'].includes(word);
}

/** `check help` asks for the help of `check`, unless there is such a file. */
function isHelpAPath(command: string, operands: string[]): boolean {
  return COMMANDS_WITH_PATHS.includes(command) && (operands.length > 1 || existsSync('help'));
}

/** The same command line with its command first, and with an escape before each operand that needs one. */
export function arranged(words: string[]): string[] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const flags: string[] = [];
  const positionals: string[] = [];
  for (const [index, word] of words.slice(0, end).entries()) {
    const belongsToFlags = word.startsWith('-') || isValueOf(words[index - 1] ?? '', word);
    (belongsToFlags ? flags : positionals).push(word);
  }
  const literals = words.slice(end + 1).map((word) => ESCAPE + word);
  const [command, ...operands] = [...positionals, ...literals];
  if (command === undefined) return flags;
  if (command === 'help') return [...operands, '--help'];
  const escaped = operands.map((word) => (word === 'help' && isHelpAPath(command, operands) ? ESCAPE + word : word));
  return [unescaped(command), ...escaped, ...flags];
}

export function unescaped(word: string): string {
  return word.replace(ESCAPE, '');
}

/** Takes the escapes out of what yargs has parsed. */
export function unescapeOperands(flags: Record<string, unknown>): void {
  const restored = (value: unknown): unknown => (typeof value === 'string' ? unescaped(value) : value);
  for (const [name, value] of Object.entries(flags))
    flags[name] = Array.isArray(value) ? value.map(restored) : restored(value);
}
