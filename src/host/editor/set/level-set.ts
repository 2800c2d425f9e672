import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { EditorKind, EditorModule } from '../../../games/editing';
import type { Content, Description, Lineup, Member } from '../../../games/level-sets';
import { LevelFolder } from '../../../levels/disk/level-folder';
import type { Folder } from '../../../levels/packs';
import { Unreadable } from '../../../storage/files';
import { RESCUE_FOLDER } from '../../../storage/places';
import { RescueCopies } from '../../../storage/rescue';
import { Draft } from '../draft';
import { EditedFile } from '../edited-file';
import { deletedLevelsIn, type DeletedLevel } from './deleted-levels';
import { Drafts } from './drafts';
import { OUR_FOLDER } from './file-change';

/** A level as the list of a set shows it. */
export interface Row extends Description {
  member: Member;
  /** Its place in the playing order, counted from 1, if it has one. */
  number?: number;
  hasFile?: boolean;
  isOpen?: boolean;
  isUnsaved?: boolean;
  /** It is neither in the set nor on the disk until it is saved. */
  isPending?: boolean;
  hasRescuedWork?: boolean;
  deleted?: DeletedLevel;
}

/** The folder of the set that a level in this folder belongs to. */
export function homeOf(folder: string, { list }: EditorModule): string {
  return list?.homeFor(LevelFolder.onDisk(folder))?.path ?? folder;
}

/** The levels in one folder, as they are on the disk and in the editor. */
export class LevelSet {
  readonly module: EditorModule;
  readonly home: string;
  readonly drafts: Drafts;

  constructor(
    private readonly kind: EditorKind,
    folder: string,
    private readonly encoding?: string,
  ) {
    this.module = kind.load();
    this.home = homeOf(folder, this.module);
    this.drafts = new Drafts((path) => dirname(dirname(resolve(path))) === resolve(this.home, OUR_FOLDER));
  }

  /** As it is at this moment. */
  get folder(): Folder {
    return LevelFolder.onDisk(this.home, { encoding: this.encoding });
  }

  get deleted(): DeletedLevel[] {
    return deletedLevelsIn(this.home).filter(({ file }) => this.kind.files.test(file));
  }

  read(): Lineup {
    return this.module.set.read(this.folder);
  }

  pathOf(file: string): string {
    return join(this.home, file);
  }

  fileAt(file: string): EditedFile {
    return new EditedFile(this.pathOf(file), this.module.codePage, this.encoding);
  }

  /** As it is spelled on the disk, if the format has a list. */
  get listName(): string | undefined {
    const name = this.module.list?.name;
    return name && (this.folder.readBytes(name)?.name ?? name);
  }

  /** Of one of its files or, without a name, of a new one. */
  encodingOf(file?: string): string {
    return file ? this.fileAt(file).encoding : (this.encoding ?? this.module.codePage);
  }

  /** With its unsaved changes. */
  contentOf({ file, entry }: Member): Content {
    const draft = this.drafts.at(this.pathOf(file));
    if (draft?.isUnsaved) return { text: draft.file.text, entry: draft.entry ?? entry };
    const { onDisk } = this.fileAt(file);
    if (onDisk?.fault) throw new Unreadable(onDisk.fault);
    return { text: onDisk?.text, entry };
  }

  /** The one that the level has already, unless that has no unsaved work and is out of date. */
  draftOf(member: Member): Draft {
    const path = this.pathOf(member.file);
    const known = this.drafts.at(path);
    if (known && (known.isUnsaved || !known.outdatedFile)) return known;
    return new Draft(path, this.module, this.encoding, this.module.set.standIn?.(member));
  }

  /** New files, which come into the set when they are saved. */
  pendingIn({ levels }: Lineup): Member[] {
    const files = this.drafts.all
      .filter(({ hasFile }) => !hasFile)
      .map(({ path }) => relative(this.home, path).replaceAll(sep, '/'));
    return files.filter((file) => !levels.some((level) => level.file === file)).map((file) => ({ file }));
  }

  /** Those that are played, in their order, then those that are not, and then the deleted ones. */
  rowsOf(lineup: Lineup): Row[] {
    return [
      ...lineup.levels.map((member, index) => ({ ...this.rowOf(member), number: index + 1 })),
      ...lineup.spares.map((member) => this.rowOf(member)),
      ...this.pendingIn(lineup).map((member) => ({
        ...this.rowOf(member),
        isPending: true,
        hasFile: true,
        error: undefined,
        remark: undefined,
      })),
      ...this.deleted.map((deleted) => ({ member: { file: deleted.file }, name: deleted.name, deleted })),
    ];
  }

  private rowOf(member: Member): Row {
    const path = this.pathOf(member.file);
    const draft = this.drafts.at(path);
    const isUnsaved = draft?.isUnsaved;
    const file = isUnsaved ? draft.file : this.fileAt(member.file).onDisk;
    const entry = (isUnsaved ? draft.entry : undefined) ?? member.entry;
    return {
      ...this.module.set.describe(file, { ...member, entry }),
      member,
      isUnsaved,
      hasFile: file !== undefined,
      isOpen: resolve(path) === this.drafts.openPath,
      hasRescuedWork: !draft && new RescueCopies(RESCUE_FOLDER, path).all().length > 0,
    };
  }
}

/** What a level is called in a sentence. */
export function labelOf({ name, member }: Row): string {
  return name || basename(member.file);
}
