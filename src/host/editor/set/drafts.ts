import { resolve } from 'node:path';
import { RESCUE_FOLDER } from '../../../storage/places';
import { RescueCopies } from '../../../storage/rescue';
import type { Draft } from '../draft';

/** Where a file has gone. Without `to`, it is no more. */
export interface Move {
  from: string;
  to?: string;
}

/** The levels of a set that have been opened, each with its unsaved work and its history. */
export class Drafts {
  /** Of the level that was in the editor last. */
  openPath?: string;
  private byPath = new Map<string, Draft>();

  /** A deleted level keeps its draft, where `isDeleted` knows it by its path. */
  constructor(readonly isDeleted: (path: string) => boolean) {}

  get all(): Draft[] {
    return [...this.byPath].filter(([path]) => !this.isDeleted(path)).map(([, draft]) => draft);
  }

  get unsaved(): Draft[] {
    return this.all.filter(({ isUnsaved }) => isUnsaved);
  }

  at(path: string): Draft | undefined {
    return this.byPath.get(resolve(path));
  }

  open(draft: Draft): void {
    this.openPath = resolve(draft.path);
    this.byPath.set(this.openPath, draft);
  }

  /** Levels without unsaved work are read anew once another program has changed them. */
  forgetOutdated(): void {
    for (const draft of this.all) if (!draft.isUnsaved && draft.outdatedFile) this.byPath.delete(resolve(draft.path));
  }

  /** The others share its list, and must not take that change for another program's. */
  save(draft: Draft): string[] {
    const others = this.all.filter((other) => other !== draft && !other.outdatedFile);
    const written = draft.save();
    for (const other of others) other.reread();
    return written;
  }

  /** After the set's files have been changed. Unsaved and rescued work goes where its level has gone. */
  follow(moves: Move[]): void {
    const targets = new Map(moves.map(({ from, to }) => [resolve(from), to]));
    const followed = (path: string): string | undefined => (targets.has(path) ? targets.get(path) : path);
    const drafts = [...this.byPath];
    this.byPath = new Map();
    for (const [old, draft] of drafts) {
      const path = followed(old);
      if (!path) continue;
      if (!this.isDeleted(path)) draft.reread(targets.get(old));
      // What stands in for a missing file may depend on the level's place.
      if (draft.isUnsaved || draft.hasFile) this.byPath.set(resolve(path), draft);
    }
    const openPath = this.openPath && followed(this.openPath);
    this.openPath = openPath && resolve(openPath);
    const rescued = moves.map(({ from, to }) => ({ to, copies: new RescueCopies(RESCUE_FOLDER, from).all() }));
    for (const { to, copies } of rescued) if (to) new RescueCopies(RESCUE_FOLDER, to).adopt(copies);
  }
}
