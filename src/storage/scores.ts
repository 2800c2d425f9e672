import { copyFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { causeOf, readIfPresent, spareName, withLock, writeAtomically } from './files';
import { decodeScores, encodeScores } from './score-binary';
import { mergeLists, type ScoreList } from './score-lists';
import { formatTable, parseTable } from './score-text';

export interface Scores {
  lists: ScoreList[];
  /** What the player should be told. */
  notices: string[];
  /** Set if the files could not be read or written. */
  failed?: boolean;
}

const FAULTS = { damaged: 'is damaged', foreign: 'was not written by Diskette' };

/** One game's NAME.DAT and NAME.TXT. Nothing here throws: play goes on, whatever the disk does. */
export class ScoreFiles {
  private readonly dat: string;
  private readonly txt: string;

  constructor(
    folder: string,
    name: string,
    private readonly title: string,
  ) {
    this.dat = join(folder, `${name}.DAT`);
    this.txt = join(folder, `${name}.TXT`);
  }

  /** Changes nothing on disk. */
  read(): Scores {
    try {
      const { lists, fault } = this.load();
      return {
        lists,
        notices: fault
          ? [`${this.dat} ${fault}. The lists come from ${basename(this.txt)}, as far as it has them.`]
          : [],
      };
    } catch (error) {
      return { lists: [], notices: [`${this.dat} cannot be read: ${causeOf(error)}.`], failed: true };
    }
  }

  add(additions: ScoreList[]): Scores {
    try {
      return withLock(this.dat, () => {
        const { lists: stored, fault, foreignTable } = this.load();
        const lists = mergeLists(stored, additions);
        const notices: string[] = [];
        if (foreignTable) {
          const spare = spareName(this.txt);
          copyFileSync(this.txt, spare);
          notices.push(
            `${basename(this.txt)} held text that Diskette did not write. It is kept as ${basename(spare)}.`,
          );
        }
        if (fault) {
          const spare = spareName(this.dat);
          renameSync(this.dat, spare);
          notices.push(
            `${basename(this.dat)} ${fault}. It is kept as ${basename(spare)}, and the lists were rebuilt from ${basename(this.txt)}.`,
          );
        }
        writeAtomically(this.dat, encodeScores(lists));
        return { lists, notices: [...notices, ...this.writeTable(lists)] };
      });
    } catch (error) {
      const lists = mergeLists(this.read().lists, additions);
      return { lists, notices: [`The score could not be saved in ${this.dat}: ${causeOf(error)}.`], failed: true };
    }
  }

  private writeTable(lists: ScoreList[]): string[] {
    try {
      writeAtomically(this.txt, formatTable(this.title, lists));
      return [];
    } catch (error) {
      return [`The score is saved, but ${this.txt} is out of date: ${causeOf(error)}.`];
    }
  }

  private load(): { lists: ScoreList[]; fault?: string; foreignTable?: boolean } {
    const bytes = readIfPresent(this.dat);
    const decoded = bytes && decodeScores(bytes);
    if (decoded === 'newer') throw new Error('it comes from a newer Diskette, so please upgrade');
    if (Array.isArray(decoded)) return { lists: decoded };
    const table = readIfPresent(this.txt)?.toString() ?? '';
    const lists = parseTable(table);
    return {
      lists,
      fault: decoded && FAULTS[decoded],
      foreignTable: table !== '' && table !== formatTable(this.title, lists),
    };
  }
}
