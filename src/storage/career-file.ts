import { renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { t } from '../text/language';
import { addRun, emptyCareer, parseCareer, type Career, type PlayedRun } from './career';
import { quietly, readIfPresent, refuseReadOnly, shownCause, spareName, withLock, writeAtomically } from './files';

interface Loaded {
  career: Career;
  /** Files that cannot be used. */
  damaged: { path: string; fault: string }[];
}

/** career.json, and a copy from which it is rebuilt if it is damaged or gone. */
export class CareerFile {
  /** What the player should be told. Whoever shows them empties the array. */
  readonly notices: string[] = [];
  readonly path: string;
  private readonly copyPath: string;

  /** It lies beside the replays, since a folder of scores may be shared by several people. */
  constructor(replaysFolder: string) {
    this.path = join(dirname(replaysFolder), 'career.json');
    this.copyPath = join(dirname(replaysFolder), 'career-copy.json');
  }

  /** It changes no file. */
  read(): Career {
    try {
      const { career, damaged } = this.load();
      for (const { path, fault } of damaged)
        this.notices.push(t('{path} cannot be used: {cause}.', { path, cause: fault }));
      return career;
    } catch (error) {
      this.notices.push(t('{path} cannot be used: {cause}.', { path: this.path, cause: shownCause(error) }));
      return emptyCareer();
    }
  }

  /** Returns whether the run is counted now. Telling of it again does no harm. */
  add(run: PlayedRun): boolean {
    try {
      refuseReadOnly(this.path);
      withLock(this.path, () => this.change(run));
      return true;
    } catch (error) {
      const values = { path: this.path, cause: shownCause(error) };
      this.notices.push(t('{path} could not be saved: {cause}.', values));
      return false;
    }
  }

  private change(run: PlayedRun): void {
    const { career, damaged } = this.load();
    if (!addRun(career, run)) return;
    for (const { path, fault } of damaged) {
      const spare = spareName(path);
      renameSync(path, spare);
      this.notices.push(t('{path} is passed over: {cause}. It is kept as {spare}.', { path, cause: fault, spare }));
    }
    const text = `${JSON.stringify(career)}\n`;
    writeAtomically(this.path, text);
    quietly(() => writeAtomically(this.copyPath, text));
  }

  private load(): Loaded {
    const damaged: Loaded['damaged'] = [];
    for (const path of [this.path, this.copyPath]) {
      const bytes = readIfPresent(path);
      const parsed = bytes && parseCareer(new TextDecoder().decode(bytes));
      if (!parsed) continue;
      if ('career' in parsed) return { career: parsed.career, damaged };
      if (parsed.isNewer) throw new Error(parsed.fault);
      damaged.push({ path, fault: parsed.fault });
    }
    return { career: emptyCareer(), damaged };
  }
}
