import { dirname, join } from 'node:path';
import type { EditorModule } from '../../games/editing';
import { LevelFolder } from '../../levels/disk/level-folder';
import { isInArchive } from '../../levels/disk/library';
import { errorsIn, type Folder } from '../../levels/packs';
import { removeCopy, type RescueCopy } from '../../storage/rescue';
import { t } from '../../text/language';
import type { TextFile } from '../../text/text-file';
import { EditedFile } from './edited-file';
import { History, areEqual, type Texts } from './history';

export interface RescuedWork {
  texts: Texts;
  /** ISO 8601. */
  date: string;
  copies: RescueCopy[];
}

/** A level that is being edited, with the list of its set. */
export class Draft {
  readonly history: History;
  /** If there are any, the file cannot be edited. */
  readonly errors: string[] = [];
  readonly note?: string;
  private readonly level: EditedFile;
  private readonly list?: EditedFile;
  private saved: Texts;
  private taken?: RescuedWork;

  constructor(
    readonly path: string,
    private readonly module: EditorModule,
    private readonly encoding?: string,
  ) {
    this.level = new EditedFile(path, module.codePage, encoding);
    const { onDisk, refusal } = this.level;
    const blank = { text: module.blank, note: t('This is a new file.') };
    const opened = refusal ? { refused: refusal } : onDisk ? module.open(onDisk) : blank;
    if ('refused' in opened) this.errors = errorsIn({ reports: [opened.refused] });
    else this.note = opened.note;
    if (isInArchive(path)) this.errors = [`${path} is in an archive, and those are never written: unpack it first`];
    const list = this.errors.length ? undefined : this.findList();
    this.list = list?.refusal ? undefined : list;
    this.saved = { level: 'text' in opened ? opened.text : '', list: this.list?.onDisk?.text };
    this.history = new History(this.saved);
  }

  get file(): TextFile {
    return this.level.withText(this.history.texts.level);
  }

  /** With an entry for this level. There is none if the format has no list, or if the list has errors. */
  get listFile(): TextFile | undefined {
    const { list } = this.history.texts;
    const present = list === undefined ? undefined : this.list!.withText(list);
    const text = this.list && this.module.list!.withLevel(present, this.file.name, this.folder);
    return text === undefined ? undefined : this.list!.withText(text);
  }

  get isUnsaved(): boolean {
    return !areEqual(this.history.texts, this.saved);
  }

  /** Work from times when the program had to end that is not in the files, the latest first. */
  rescuedWork(): RescuedWork[] {
    const all = this.level.rescueCopies.all().map((copy): RescuedWork => {
      const listCopies = copy.version === 1 ? (this.list?.rescueCopies.all() ?? []) : [];
      const list = this.list && (copy.list ?? listCopies[0]?.text ?? this.saved.list);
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
    this.level.rescueCopies.add(level, list === this.saved.list ? undefined : list);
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
    this.discard(this.taken);
    this.taken = undefined;
  }

  private get folder(): Folder {
    return LevelFolder.onDisk(dirname(this.path), { encoding: this.encoding });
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
