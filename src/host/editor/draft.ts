import { basename, dirname, join } from 'node:path';
import type { EditorModule } from '../../games/editing';
import { LevelFolder } from '../../levels/disk/level-folder';
import { isInArchive } from '../../levels/disk/library';
import { errorsIn, type Folder } from '../../levels/packs';
import { removeCopy, type RescueCopy } from '../../storage/rescue';
import { t } from '../../text/language';
import type { TextFile } from '../../text/text-file';
import { EditedFile, whyNeverWritten } from './edited-file';
import { History, areEqual, type Texts } from './history';

export interface RescuedWork {
  texts: Texts;
  /** ISO 8601. */
  date: string;
  copies: RescueCopy[];
}

/**
 * A level that is being edited, with the list of its set. Of that list, its history holds only the level's own entry,
 * which stays true while other levels are saved or moved.
 */
export class Draft {
  readonly history: History;
  /** If there are any, the file cannot be edited. */
  readonly errors: string[] = [];
  readonly note?: string;
  private readonly level: EditedFile;
  private readonly list?: EditedFile;
  private saved: Texts;
  private taken?: RescuedWork;

  /** `blank` is its text while it has no file. */
  constructor(
    path: string,
    private readonly module: EditorModule,
    readonly encoding?: string,
    blank = module.blank,
  ) {
    this.level = new EditedFile(path, module.codePage, encoding);
    const { onDisk, refusal } = this.level;
    const fresh = { text: blank, note: t('This is a new file.') };
    const opened = refusal ? { refused: refusal } : onDisk ? module.open(onDisk) : fresh;
    const cause = whyNeverWritten(path);
    if ('refused' in opened) this.errors = errorsIn({ reports: [opened.refused] });
    else this.note = cause ? t('This level cannot be saved: {cause}.', { cause }) : opened.note;
    if (isInArchive(path)) this.errors = [`${path} is in an archive, and those are never written: unpack it first`];
    const list = this.errors.length ? undefined : this.findList();
    this.list = list?.refusal ? undefined : list;
    this.saved = { level: 'text' in opened ? opened.text : '', list: this.entryIn(this.storedList) };
    this.history = new History(this.saved);
  }

  get path(): string {
    return this.level.path;
  }

  get file(): TextFile {
    return this.level.withText(this.history.texts.level);
  }

  get hasFile(): boolean {
    return this.level.onDisk !== undefined;
  }

  /** Its piece of the list, where the editor can change that. */
  get entry(): string | undefined {
    return this.history.texts.list;
  }

  /** With an entry for this level. There is none if the format has no list, or if the list has errors. */
  get listFile(): TextFile | undefined {
    const { storedList: list, entry } = this;
    if (!list || entry === undefined || entry === this.saved.list) return list;
    const span = this.module.set.spanIn?.(list, basename(this.path));
    return span ? { ...list, text: list.text.slice(0, span.start) + entry + list.text.slice(span.end) } : list;
  }

  /** The name of one of its files that another program has changed, if any. */
  get outdatedFile(): string | undefined {
    const file = [this.level, this.list].find((each) => each?.isOutdated);
    return file && basename(file.path);
  }

  get isUnsaved(): boolean {
    return !areEqual(this.history.texts, this.saved);
  }

  /** The text may differ from the list only in this level's entry. */
  changeList(text: string): void {
    const list = this.storedList!;
    const { start, end } = this.module.set.spanIn!(list, basename(this.path))!;
    this.history.change({ list: text.slice(start, end + text.length - list.text.length) });
  }

  /** After we have changed or moved its files ourselves. Unsaved work and the history stay. */
  reread(path?: string): void {
    const before = { ...this.saved, onDisk: this.level.onDisk?.text };
    this.level.reread(path);
    this.list?.reread();
    const { onDisk } = this.level;
    const opened = onDisk && onDisk.text !== before.onDisk ? this.module.open(onDisk) : undefined;
    this.saved = {
      level: opened && 'text' in opened ? opened.text : before.level,
      list: this.entryIn(this.storedList),
    };
    const { level, list } = this.history.texts;
    this.history.change({
      level: level === before.level ? this.saved.level : level,
      list: list === before.list ? this.saved.list : list,
    });
  }

  /** Gives unsaved work, and all that undo leads to, the name that the level has got on the disk. */
  rename(name: string): void {
    this.history.rewrite((texts) => {
      const renamed = this.module.set.withName({ text: texts.level, entry: texts.list }, name);
      return renamed ? { level: renamed.text!, list: texts.list && renamed.entry } : texts;
    });
  }

  /** Work from times when the program had to end that is not in the files, the latest first. */
  rescuedWork(): RescuedWork[] {
    const all = this.level.rescueCopies.all().map((copy): RescuedWork => {
      const listCopies = copy.version === 1 ? (this.list?.rescueCopies.all() ?? []) : [];
      const text = copy.list ?? listCopies[0]?.text;
      const rescuedList = text === undefined ? undefined : this.list?.withText(text);
      const list = this.entryIn(rescuedList, basename(copy.file)) ?? this.saved.list;
      return { texts: { level: copy.text, list }, date: copy.date, copies: [copy, ...listCopies] };
    });
    const opens = ({ level }: Texts): boolean => 'text' in this.module.open(this.level.withText(level));
    return all.filter(({ texts }) => !areEqual(texts, this.saved) && opens(texts));
  }

  /** Its copies stay until the draft has been saved, or rescued anew. */
  take(work: RescuedWork): void {
    this.history.change(work.texts);
    this.taken = work;
  }

  discard(work: RescuedWork | undefined): void {
    work?.copies.forEach(removeCopy);
  }

  rescue(): void {
    const { level, list } = this.history.texts;
    this.level.rescueCopies.add(level, list === this.saved.list ? undefined : this.listFile?.text);
    this.discardTaken();
  }

  /** Why the user must be asked before the files are replaced, if so. */
  reasonToAsk(): string | undefined {
    return this.level.reasonToAsk() ?? (this.changedList && this.list!.reasonToAsk());
  }

  /** Returns the names of what it has written. */
  save(): string[] {
    const { texts } = this.history;
    const list = this.changedList;
    this.level.write(texts.level);
    if (list) this.list!.write(list.text);
    this.saved = texts;
    this.discardTaken();
    return list ? [this.path, list.name] : [this.path];
  }

  private discardTaken(): void {
    // The copies have other paths if the level has moved.
    const { taken } = this;
    if (!taken) return;
    const own = this.level.rescueCopies.all().filter(({ date }) => date === taken.date);
    this.discard({ ...taken, copies: [...own, ...taken.copies.slice(1)] });
    this.taken = undefined;
  }

  private get folder(): Folder {
    return LevelFolder.onDisk(dirname(this.path), { encoding: this.encoding });
  }

  /** As it is on the disk, but with an entry for this level. */
  private get storedList(): TextFile | undefined {
    const text = this.list && this.module.list!.withLevel(this.list.onDisk, basename(this.path), this.folder);
    return text === undefined ? undefined : this.list!.withText(text);
  }

  private entryIn(list: TextFile | undefined, fileName = basename(this.path)): string | undefined {
    const span = list && this.module.set.spanIn?.(list, fileName);
    return span && list.text.slice(span.start, span.end);
  }

  private get changedList(): TextFile | undefined {
    const { listFile } = this;
    return listFile?.text === this.list?.onDisk?.text ? undefined : listFile;
  }

  private findList(): EditedFile | undefined {
    const { list, codePage } = this.module;
    const home = list?.homeFor(this.folder);
    if (!list || !home) return undefined;
    return new EditedFile(home.readBytes(list.name)?.path ?? join(home.path, list.name), codePage, this.encoding);
  }
}
