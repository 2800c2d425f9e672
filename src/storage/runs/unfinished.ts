import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesInFolder, quietly } from '../files';

/** A game's latest is GAME.replay, and those before it have a number. */
const NAME = /^([a-z]+)(?:\.\d+)?\.replay$/;
/** They pile up only where nobody is asked, as in a script's starts. Their scores and replays are kept elsewhere. */
const MOST_PER_GAME = 20;

export function unfinishedFolder(replaysFolder: string): string {
  return join(replaysFolder, 'unfinished');
}

/** A run that can be gone on with. */
export interface UnfinishedRun {
  game: string;
  path: string;
  savedAt: number;
}

/** The runs that were left before their end. */
export class UnfinishedRuns {
  private readonly folder: string;

  constructor(replaysFolder: string) {
    this.folder = unfinishedFolder(replaysFolder);
  }

  /** The latest first. */
  all(): UnfinishedRun[] {
    const found = namesInFolder(this.folder).flatMap((name): UnfinishedRun[] => {
      const [, game] = NAME.exec(name) ?? [];
      const path = join(this.folder, name);
      const savedAt = game && statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      return savedAt ? [{ game, path, savedAt }] : [];
    });
    return found.sort((a, b) => b.savedAt - a.savedAt);
  }

  latest(game: string): UnfinishedRun | undefined {
    return this.all().find((run) => run.game === game);
  }

  /** The run becomes the game's latest, and earlier ones wait behind it. */
  leave(game: string, bytes: Buffer): void {
    const { replaceReplay } = require('./replace-replay') as typeof import('./replace-replay');
    replaceReplay(join(this.folder, `${game}.replay`), bytes);
    this.giveUp(game, MOST_PER_GAME);
  }

  /** Removes a game's runs, but for so many of the latest. */
  giveUp(game: string, spared = 0): void {
    const runs = this.all().filter((run) => run.game === game);
    for (const { path } of runs.slice(spared)) quietly(() => rmSync(path));
  }
}
