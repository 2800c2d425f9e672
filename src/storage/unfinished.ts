import { mkdirSync, renameSync, rmSync, statSync, writeFile } from 'node:fs';
import { join } from 'node:path';
import { namesInFolder, quietly, writeAtomically } from './files';

/** The game and, while a program is still playing the run, that program's process id. */
const NAME = /^([a-z]+)(?:\.(\d+))?\.replay$/;

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A run that can be gone on with. */
export interface UnfinishedRun {
  game: string;
  path: string;
  savedAt: number;
}

/** The runs that were left before their end: one for each game, and what programs that were killed have left behind. */
export class UnfinishedRuns {
  private readonly folder: string;
  /** Counts the times that our running copy was dropped, so that a write which ends later does not bring it back. */
  private generation = 0;
  private isWriting = false;

  constructor(replaysFolder: string) {
    this.folder = join(replaysFolder, 'unfinished');
  }

  /** The latest first. */
  all(): UnfinishedRun[] {
    const found = namesInFolder(this.folder).flatMap((name): UnfinishedRun[] => {
      const [, game, processId] = NAME.exec(name) ?? [];
      const path = join(this.folder, name);
      const savedAt =
        game && !(processId && isRunning(Number(processId))) && statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      return savedAt ? [{ game, path, savedAt }] : [];
    });
    return found.sort((a, b) => b.savedAt - a.savedAt);
  }

  latest(game: string): UnfinishedRun | undefined {
    return this.all().find((run) => run.game === game);
  }

  /** Makes a run this program's own, in one step, so that nobody can take it up again. Throws if somebody has. */
  claim({ game, path }: UnfinishedRun): void {
    renameSync(path, this.runningPath(game));
  }

  /** Replaces our running copy without waiting for the disk. While one write is under way, another is dropped. */
  writeRunning(game: string, bytes: Buffer): void {
    const { generation } = this;
    const temporary = `${this.runningPath(game)}.new`;
    if (this.isWriting) return;
    mkdirSync(this.folder, { recursive: true });
    this.isWriting = true;
    writeFile(temporary, bytes, (error) => {
      this.isWriting = false;
      quietly(() =>
        error || generation !== this.generation ? rmSync(temporary) : renameSync(temporary, this.runningPath(game)),
      );
    });
  }

  dropRunning(game: string): void {
    this.generation++;
    for (const ending of ['', '.new']) quietly(() => rmSync(this.runningPath(game) + ending));
  }

  /** The run becomes the game's unfinished one, in place of any other. */
  leave(game: string, bytes: Buffer): void {
    const older = this.all().filter((run) => run.game === game);
    const path = join(this.folder, `${game}.replay`);
    writeAtomically(path, bytes);
    this.dropRunning(game);
    for (const run of older) if (run.path !== path) rmSync(run.path, { force: true });
  }

  private runningPath(game: string): string {
    return join(this.folder, `${game}.${process.pid}.replay`);
  }
}
