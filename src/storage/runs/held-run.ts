import { mkdirSync, renameSync, rmSync, writeFile } from 'node:fs';
import { dirname, join } from 'node:path';
import { namesInFolder, quietly, writeAtomically } from '../files';
import { isRunning, thisProcess } from './owner';
import { unfinishedFolder } from './unfinished';

/** The game, the owner's id and start, and a count. An ending after that is of a write that was cut short. */
const NAME = /^([a-z]+)\.(\d+)-(\d+)-\d+\.replay(\..+)?$/;

let heldCount = 0;

/** A file whose program has ended without letting go of it. */
export interface Orphan {
  game: string;
  path: string;
  isWhole: boolean;
}

export function orphansIn(replaysFolder: string): Orphan[] {
  const folder = unfinishedFolder(replaysFolder);
  return namesInFolder(folder).flatMap((name): Orphan[] => {
    const [, game, id, start, ending] = NAME.exec(name) ?? [];
    if (!game || isRunning({ id: Number(id), start: Number(start) })) return [];
    return [{ game, path: join(folder, name), isWhole: !ending }];
  });
}

/** The one file that has all of a run, from its first seconds until what it has earned is in its places. */
export class HeldRun {
  readonly path: string;
  /** Counts the writes and removals that a checkpoint which is still under way must not undo. */
  private generation = 0;
  private isWriting = false;

  constructor(replaysFolder: string, game: string) {
    const { id, start } = thisProcess();
    this.path = join(unfinishedFolder(replaysFolder), `${game}.${id}-${start}-${++heldCount}.replay`);
  }

  /** Makes a file this program's own in one step, so that nobody else can have it. Throws if somebody has. */
  claim(path: string): void {
    renameSync(path, this.path);
  }

  write(bytes: Buffer): void {
    this.generation++;
    writeAtomically(this.path, bytes);
  }

  /** Writes without waiting for the disk. While one checkpoint is under way, another is dropped. */
  checkpoint(bytes: Buffer): void {
    const { generation, temporary } = this;
    if (this.isWriting) return;
    mkdirSync(dirname(this.path), { recursive: true });
    this.isWriting = true;
    writeFile(temporary, bytes, { flush: true }, (error) => {
      const isWanted = !error && generation === this.generation;
      this.isWriting = false;
      quietly(() => (isWanted ? renameSync(temporary, this.path) : rmSync(temporary)));
    });
  }

  remove(): void {
    this.generation++;
    for (const path of [this.path, this.temporary]) quietly(() => rmSync(path));
  }

  private get temporary(): string {
    return `${this.path}.new`;
  }
}
