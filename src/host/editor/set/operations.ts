import { existsSync } from 'node:fs';
import type { Content, Lineup, Member } from '../../../games/level-sets';
import { readIfPresent } from '../../../storage/files';
import { canHold, encodedText } from '../../../storage/text-files';
import { t } from '../../../text/language';
import { newDeletedLevel, type DeletedLevel } from './deleted-levels';
import { Refusal, type Step } from './file-change';
import { labelOf, type LevelSet, type Row } from './level-set';
import { stepsTowards, type Placed, type Wanted } from './rearranging';

export interface Operation {
  steps: Step[];
  /** The row that it is about. */
  rows: [before: number, after: number];
  /** If it gives that row another name. */
  names?: [before: string, after: string];
  /** For undo, once a file that this one has written has been saved again. */
  opposite?(planner: Planner): Operation;
}

/** Works out the steps of each operation on a set as it is now, and writes nothing. An `index` is that of a row. */
export class Planner {
  constructor(
    private readonly set: LevelSet,
    private readonly lineup: Lineup,
    private readonly rows: Row[],
  ) {}

  /** A new level, or a copy of the `original`. */
  adding(after: number, name: string, original?: Member): Operation {
    const { set } = this;
    const { levels, spares } = this.lineup;
    const index = Math.min(after + 1, levels.length);
    const { text, entry } = this.named(original ? set.contentOf(original) : this.freshAt(index), name);
    const file = original?.file ?? '';
    const encoded = (text: string): Buffer =>
      file ? set.fileAt(file).bytesOf(text) : encodedText(text, set.encodingOf());
    const bytes = text === undefined ? undefined : encoded(text);
    const placed: Placed = { file, entry, bytes, isNew: true };
    const wanted = { levels: levels.toSpliced(index, 0, placed), spares };
    return {
      steps: stepsTowards(this.set, wanted),
      rows: [after, index],
      opposite: (planner) => planner.deleting(index),
    };
  }

  renaming(index: number, name: string): Operation {
    const { member, number, name: old } = this.rows[index];
    if (!number && this.set.module.set.spanIn) throw new Refusal(t('Only a level that is played has a name.'));
    const file = this.set.fileAt(member.file);
    const { text, entry } = this.named({ text: file.onDisk?.text, entry: member.entry }, name);
    const bytes = text === file.onDisk?.text ? undefined : file.bytesOf(text!);
    return {
      steps: stepsTowards(this.set, this.replacing(index, { ...member, entry, bytes })),
      rows: [index, index],
      names: [old, name],
      opposite: (planner) => planner.renaming(index, old),
    };
  }

  /** A level that is not played joins the others at their end. */
  moving(index: number, wish: number): Operation {
    const { levels, spares } = this.replacing(index);
    const to = Math.min(wish, levels.length);
    const wanted = { levels: levels.toSpliced(to, 0, this.rows[index].member), spares };
    const opposite = this.rows[index].number ? (planner: Planner) => planner.moving(to, index) : undefined;
    return { steps: stepsTowards(this.set, wanted), rows: [index, to], opposite };
  }

  deleting(index: number): Operation {
    const { set } = this;
    const { member, number } = this.rows[index];
    const wanted = this.replacing(index);
    if (!wanted.levels.length) throw new Refusal(t('A set needs at least one level.'));
    const date = new Date().toISOString();
    const deleted = newDeletedLevel(set.home, {
      name: labelOf(this.rows[index]),
      date,
      number,
      file: member.file,
      entry: member.entry,
    });
    const isStillPlayed = wanted.levels.some(({ file }) => file === member.file);
    const steps = [
      { to: deleted.notePath, after: deleted.noteBytes },
      ...(isStillPlayed ? [] : [{ from: member.file, to: deleted.keptPath }]),
      ...stepsTowards(set, wanted),
    ];
    const next = Math.min(index, wanted.levels.length + wanted.spares.length - 1);
    return { steps, rows: [index, next], opposite: (planner) => planner.bringingBack(deleted, index) };
  }

  bringingBack(deleted: DeletedLevel, row: number): Operation {
    const { set } = this;
    const { levels, spares } = this.lineup;
    const { file, entry, number = Infinity, notePath, keptPath } = deleted;
    const noteBytes = readIfPresent(set.pathOf(notePath));
    if (!noteBytes?.equals(deleted.noteBytes)) throw new Refusal(t('The set has changed too much since then.'));
    const index = Math.min(number - 1, levels.length);
    const isNew = existsSync(set.pathOf(keptPath));
    const placed = { file, entry, isNew, keptPath };
    const steps = stepsTowards(set, { levels: levels.toSpliced(index, 0, placed), spares });
    return {
      steps: [{ from: notePath, before: noteBytes }, ...steps],
      rows: [row, index],
      opposite: (planner) => planner.deleting(index),
    };
  }

  private freshAt(index: number): Content {
    const format = this.set.module.set;
    const before = this.rows[index - 1];
    const content = before && format.freshAfter?.(before);
    // The level before may be in an encoding that has more letters.
    return content && canHold(this.set.encodingOf(), content.text ?? '') ? content : format.fresh;
  }

  private named(content: Content, name: string): Content {
    const named = this.set.module.set.withName(content, name);
    if (!named) throw new Refusal(t('This level has errors that must be mended first.'));
    return named;
  }

  /** The lineup with one row replaced, or without it. */
  private replacing(index: number, ...placed: Placed[]): Wanted {
    const { levels, spares } = this.lineup;
    if (index < levels.length) return { levels: levels.toSpliced(index, 1, ...placed), spares };
    return { levels, spares: spares.toSpliced(index - levels.length, 1, ...placed) };
  }
}
