import { copyFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { t } from '../text/language';
import {
  LockedError,
  isFolder,
  readIfPresent,
  refuseReadOnly,
  shownCause,
  spareName,
  withLock,
  writeAtomically,
} from './files';
import { decodeScores, encodeScores } from './score-binary';
import { mergeLists, withoutEntries, type ScoreList } from './score-lists';
import { formatTable, parseTable } from './score-text';

/** The lists of one game, and how reading or saving them went. */
export interface Scores {
  lists: ScoreList[];
  /** What the player should be told. */
  notices: string[];
  /** Set if the files could not be read or written. */
  failed?: boolean;
  /** Set if new entries are safe in a file of their own, but not in the DAT file yet. */
  isWaiting?: boolean;
}

let waitingCount = 0;

type Fault = 'damaged' | 'foreign';

function faultText(fault: Fault, dat: string): string {
  return fault === 'damaged' ? t('{dat} is damaged.', { dat }) : t('{dat} was not written by Diskette.', { dat });
}

/** One game's NAME.DAT and NAME.TXT. Nothing here throws: play goes on, whatever the disk does. */
export class ScoreFiles {
  private readonly dat: string;
  private readonly txt: string;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly title: string,
  ) {
    this.dat = join(folder, `${name}.DAT`);
    this.txt = join(folder, `${name}.TXT`);
  }

  /** Changes nothing on disk. */
  read(): Scores {
    try {
      // In this order, an entry that another Diskette moves into the DAT file meanwhile is not missed.
      const waiting = this.waitingFiles().map(({ lists }) => lists);
      const { lists, fault } = this.load();
      const source = t('The lists come from {txt}, as far as it has them.', { txt: basename(this.txt) });
      const notices = fault ? [`${faultText(fault, this.dat)} ${source}`] : [];
      return { lists: mergeLists(lists, ...waiting), notices };
    } catch (error) {
      return {
        lists: [],
        notices: [t('{dat} cannot be read: {cause}.', { dat: this.dat, cause: shownCause(error) })],
        failed: true,
      };
    }
  }

  /** The `withdrawn` entries leave their lists first, unless the additions have to wait. */
  add(additions: ScoreList[], withdrawn: ScoreList[] = []): Scores {
    try {
      return this.addOrLeaveWaiting(additions, withdrawn);
    } catch (error) {
      const lists = mergeLists(withoutEntries(this.read().lists, withdrawn), additions);
      return {
        lists,
        notices: [t('The score could not be saved in {dat}: {cause}.', { dat: this.dat, cause: shownCause(error) })],
        failed: true,
      };
    }
  }

  private addOrLeaveWaiting(additions: ScoreList[], withdrawn: ScoreList[]): Scores {
    try {
      return withLock(this.dat, () => this.addUnderLock(additions, withdrawn));
    } catch (error) {
      if (!(error instanceof LockedError)) throw error;
      const path = join(this.folder, `${this.name}.${process.pid}-${++waitingCount}-${Date.now()}.NEW`);
      writeAtomically(path, encodeScores(additions));
      const notice = t('The score waits in {path}, because {message}.', {
        path: basename(path),
        message: error.message,
      });
      return { lists: this.read().lists, notices: [notice], isWaiting: true };
    }
  }

  private addUnderLock(additions: ScoreList[], withdrawn: ScoreList[]): Scores {
    const waiting = this.waitingFiles();
    const { lists: stored, fault } = this.load();
    const known = [...stored, ...waiting.flatMap((file) => file.lists)];
    const lists = mergeLists(withoutEntries(known, withdrawn), additions);
    const notices: string[] = [];
    refuseReadOnly(this.dat);
    if (fault) {
      const spare = spareName(this.dat);
      renameSync(this.dat, spare);
      const names = { spare: basename(spare), txt: basename(this.txt) };
      const remedy = t('It is kept as {spare}, and the lists were rebuilt from {txt}.', names);
      notices.push(`${faultText(fault, basename(this.dat))} ${remedy}`);
    }
    writeAtomically(this.dat, encodeScores(lists));
    for (const { path } of waiting) rmSync(path, { force: true });
    return { lists, notices: [...notices, ...this.writeTable(lists, stored)] };
  }

  /** Returns what to tell the player. */
  private writeTable(lists: ScoreList[], before: ScoreList[]): string[] {
    try {
      refuseReadOnly(this.txt);
      const spare = this.holdsForeignText(before) ? spareName(this.txt) : undefined;
      if (spare) copyFileSync(this.txt, spare);
      writeAtomically(this.txt, formatTable(this.title, lists));
      if (!spare) return [];
      return [
        t('{txt} held text that Diskette did not write. It is kept as {spare}.', {
          txt: basename(this.txt),
          spare: basename(spare),
        }),
      ];
    } catch (error) {
      return [t('The score is saved, but {txt} is out of date: {cause}.', { txt: this.txt, cause: shownCause(error) })];
    }
  }

  /** A table of ours may be out of date, but it has nothing in it besides its rows. */
  private holdsForeignText(stored: ScoreList[]): boolean {
    const table = this.readTable();
    const ours = ['', formatTable(this.title, stored), formatTable(this.title, parseTable(table))];
    return !ours.includes(table);
  }

  private readTable(): string {
    return readIfPresent(this.txt)?.toString() ?? '';
  }

  private waitingFiles(): { path: string; lists: ScoreList[] }[] {
    const names = isFolder(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.startsWith(`${this.name}.`) && name.endsWith('.NEW'))
      .flatMap((name) => {
        const path = join(this.folder, name);
        const bytes = readIfPresent(path);
        const lists = bytes && decodeScores(bytes);
        return Array.isArray(lists) ? [{ path, lists }] : [];
      });
  }

  private load(): { lists: ScoreList[]; fault?: Fault } {
    const bytes = readIfPresent(this.dat);
    const decoded = bytes && decodeScores(bytes);
    if (decoded === 'newer') throw new Error(t('it comes from a newer Diskette, so please upgrade'));
    if (Array.isArray(decoded)) return { lists: decoded };
    return { lists: parseTable(this.readTable()), fault: decoded };
  }
}
