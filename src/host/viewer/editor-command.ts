import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { win32 } from 'node:path';

type Arguments = (path: string, line: number) => string[];

/** How editors are told a line, by the names of their programs. */
const LINE_SYNTAX: [names: RegExp, words: Arguments][] = [
  [/^(vi|[gmn]?vim|nvi|vis|r?nano|pico|x?emacs|emacsclient|mg|micro|kak|joe|jed|ne|mcedit|gedit)$/, afterPlus],
  [/^(editor|sensible)$/, afterPlus],
  [/^(hx|helix|subl|sublime|zed)$/, (path, line) => [`${path}:${line}`]],
  [/^(code|codium|vscodium|cursor)$/, (path, line) => ['--goto', `${path}:${line}`]],
  [/^(kate|kwrite|mate)$/, (path, line) => ['--line', String(line), path]],
  [/^notepad\+\+$/, (path, line) => [`-n${line}`, path]],
];

function afterPlus(path: string, line: number): string[] {
  return [`+${line}`, path];
}

/** Quotes hold a word together, and so does a backslash, except on Windows, whose paths are full of them. */
function wordsOf(command: string, isWindows: boolean): string[] {
  const piece = isWindows ? /"([^"]*)"/g : /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g;
  const words = command.match(new RegExp(`(?:${piece.source}|\\S)+`, 'g')) ?? [];
  const unquoted = (text: string): string => (text[0] === '\\' ? text[1] : text.slice(1, -1));
  return words.map((word) => withHome(word).replace(piece, unquoted));
}

export function withHome(path: string): string {
  return path.replace(/^~(?=\/)/, () => homedir());
}

/** Such as `vim` for `/usr/bin/vim.tiny`, and `code` for `Code-Insiders.cmd`. */
function programName(word: string): string {
  return win32.basename(word).toLowerCase().split(/[-._]/)[0];
}

/**
 * The program and its arguments that open a file at a line, from a `setting` such as `code --wait`. No shell reads
 * them. An unknown editor gets only the file, as does Notepad, since it would take a line for the name of another.
 */
export function editorCommand(setting: string, path: string, line: number, platform = process.platform): string[] {
  const words = /[\\/]/.test(setting) && existsSync(setting) ? [setting] : wordsOf(setting, platform === 'win32');
  // The editor may follow a program that starts it, such as env.
  const known = words.flatMap((word) => LINE_SYNTAX.filter(([names]) => names.test(programName(word))));
  return [...words, ...(known[0]?.[1](path, line) ?? [path])];
}
