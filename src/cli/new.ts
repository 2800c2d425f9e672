import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GAMES } from '../games/registry';
import { LevelFolder } from '../levels/disk/level-folder';
import type { Folder } from '../levels/packs';
import { causeOf } from '../storage/files';
import { plainText } from '../text/plain';
import { pathForShell } from '../text/shell';
import { badInput } from './failure';

export interface NewFlags {
  kind: string;
  dir: string;
}

/** Names match in any letter case when levels are read, so they do here. */
function isTaken(folder: Folder | undefined, [name, ...rest]: string[]): boolean {
  return rest.length ? isTaken(folder?.child(name), rest) : folder?.readBytes(name) !== undefined;
}

function forShell(path: string): string {
  return pathForShell(path, process.platform);
}

/** `diskette new` */
export function startSet({ kind, dir }: NewFlags): void {
  const entry = GAMES.find(({ levels }) => levels?.id === kind)!;
  const files = Object.entries(entry.levels!.starter());
  const folder = LevelFolder.onDisk(dir);
  const taken = files.find(([name]) => isTaken(folder, name.split('/')));
  if (taken) throw badInput(`${join(dir, taken[0])} is there already, and nothing was written: choose another folder`);
  const paths = files.map(([name]) => join(dir, name));
  files.forEach(([, text], index) => {
    try {
      mkdirSync(dirname(paths[index]), { recursive: true });
      writeFileSync(paths[index], text, { flag: 'wx' });
    } catch (error) {
      throw badInput(`${paths[index]} cannot be written: ${causeOf(error)}`);
    }
  });
  const editable = paths.find((path) => entry.editor?.files.test(basename(path)));
  const lines = [
    ...paths.map((path) => `Wrote ${path}`),
    '',
    'Next:',
    editable ? `  diskette edit ${forShell(editable)}` : `  diskette landscape ${forShell(dir)} --watch`,
    `  diskette play ${entry.id} --levels ${forShell(dir)} --watch`,
    `  diskette check ${forShell(dir)} --solve`,
  ];
  for (const line of lines) console.log(plainText(line));
}
