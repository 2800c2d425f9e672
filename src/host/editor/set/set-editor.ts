import { isDeepStrictEqual } from 'node:util';
import type { Lineup } from '../../../games/level-sets';
import { encodingProblem } from '../../../storage/text-files';
import { t } from '../../../text/language';
import { whyNeverWritten } from '../edited-file';
import { Refusal, changeFiles, finishChange, reversed, unexpectedFile, type Step } from './file-change';
import type { LevelSet, Row } from './level-set';
import { Planner, type Operation } from './operations';

interface Done extends Operation {
  /** The files of the set after it. With other files, its rows are others too. */
  files: string[];
}

function filesOf({ levels, spares }: Lineup): string[] {
  return [...levels, ...spares].map(({ file }) => file);
}

/** Carries out operations on a set, and undoes them. Each is written at once, and wholly or not at all. */
export class SetEditor {
  rows: Row[] = [];
  lineup: Lineup = { levels: [], spares: [] };
  private readonly done: Done[] = [];

  constructor(readonly set: LevelSet) {}

  get listProblem(): string | undefined {
    const error = this.lineup.listError;
    return error && t('Mend {name} first. {error}', { name: this.set.module.list!.name, error });
  }

  /** Where a row is after a refresh. */
  indexOf({ member, deleted }: Row): number {
    return this.rows.findIndex((row) => row.member.file === member.file && row.deleted?.notePath === deleted?.notePath);
  }

  refresh(): void {
    try {
      if (!whyNeverWritten(this.set.home)) finishChange(this.set.home);
    } finally {
      this.set.drafts.forgetOutdated();
      this.lineup = this.set.read();
      this.rows = this.set.rowsOf(this.lineup);
    }
  }

  /** For a new level, or for the level in a row or its copy. */
  nameProblem(name: string, row?: Row): string | undefined {
    const { set } = this;
    if (!name) return t('Type a name.');
    const holder = set.module.set.spanIn ? set.listName : row?.member.file;
    return set.module.set.nameProblem?.(name) ?? encodingProblem(set.encodingOf(holder), name);
  }

  /** Returns the row to show next. */
  perform(row: number, plan: (planner: Planner, index: number) => Operation): number {
    this.check();
    const index = this.savePending(row);
    const operation = plan(this.planner, index);
    this.write(operation.steps);
    this.finish(operation.rows[1], operation.names?.[1]);
    this.done.push({ ...operation, files: filesOf(this.lineup) });
    return operation.rows[1];
  }

  /** Returns the row to show next, or nothing if there is nothing to undo. */
  undo(): number | undefined {
    const last = this.done.at(-1);
    if (!last) return undefined;
    this.check();
    const steps = reversed(last.steps);
    const isSameSet = isDeepStrictEqual(last.files, filesOf(this.lineup));
    if (isSameSet && !unexpectedFile(this.set.home, steps)) this.write(steps);
    else if (isSameSet && last.opposite) this.write(last.opposite(this.planner).steps);
    else {
      this.done.length = 0;
      throw new Refusal(t('The set has changed too much since then.'));
    }
    this.done.pop();
    this.finish(last.rows[0], last.names?.[0]);
    return last.rows[0];
  }

  private get planner(): Planner {
    return new Planner(this.set, this.lineup, this.rows);
  }

  private finish(row: number, name?: string): void {
    const { set } = this;
    this.refresh();
    if (name === undefined) return;
    set.drafts.at(set.pathOf(this.rows[row].member.file))?.rename(name);
    this.refresh();
  }

  /** Nothing is done to a set that is not as the user has seen it. */
  private check(): void {
    const cause = whyNeverWritten(this.set.home);
    if (cause) throw new Refusal(t('The set cannot be changed: {cause}.', { cause }));
    const seen = this.lineup;
    this.refresh();
    if (!isDeepStrictEqual(seen, this.lineup))
      throw new Refusal(t('Another program has changed the set. It is now shown as it is.'));
    if (this.listProblem) throw new Refusal(this.listProblem);
    const name = this.set.drafts.unsaved.find(({ outdatedFile }) => outdatedFile)?.outdatedFile;
    if (name) throw new Refusal(t('Another program has changed {name}. Save your own changes first.', { name }));
  }

  /** A new file needs its place in the set before others can go around it. Returns where the row is then. */
  private savePending(row: number): number {
    const { set } = this;
    const pending = set.pendingIn(this.lineup).map((member) => set.draftOf(member));
    if (!pending.length) return row;
    const chosen = this.rows[row];
    for (const draft of pending) {
      const reason = draft.reasonToAsk();
      if (reason) throw new Refusal(reason);
      if (!draft.isUnsaved) draft.history.change({ level: set.module.set.fresh.text });
      set.drafts.save(draft);
    }
    this.refresh();
    return this.indexOf(chosen);
  }

  private write(steps: Step[]): void {
    const { set } = this;
    const leaving = steps.filter(({ to }) => !to || set.drafts.isDeleted(set.pathOf(to)));
    const unsaved = leaving
      .map(({ from }) => from && set.drafts.at(set.pathOf(from)))
      .find((draft) => draft && draft.isUnsaved);
    if (unsaved) throw new Refusal(t('{name} has changes that are not saved.', { name: unsaved.file.name }));
    changeFiles(set.home, steps);
    const moved = steps.filter(({ from, to }) => from && from !== to);
    set.drafts.follow(moved.map(({ from, to }) => ({ from: set.pathOf(from!), to: to && set.pathOf(to) })));
  }
}
