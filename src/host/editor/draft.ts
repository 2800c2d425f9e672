import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { EditorModule } from '../../games/editing';
import { Findings } from '../../levels/diagnostics';
import { errorsIn, reportOf } from '../../levels/packs';
import { protectionOf } from '../../storage/files';
import { RESCUE_FOLDER } from '../../storage/places';
import { RescueCopy, type RescuedText } from '../../storage/rescue';
import { readTextFile, writeTextFile } from '../../storage/text-files';
import type { TextFile } from '../../text/text-file';
import { History } from './history';

/** A file that is being edited. */
export class Draft {
  readonly history: History;
  /** If there are any, the file cannot be edited. */
  readonly errors: string[] = [];
  readonly note?: string;
  readonly rescueCopy: RescueCopy;
  private savedText: string;
  private onDisk?: TextFile;

  constructor(
    readonly path: string,
    private readonly module: EditorModule,
    readonly encoding = module.codePage,
  ) {
    this.rescueCopy = new RescueCopy(RESCUE_FOLDER, path);
    this.onDisk = this.read();
    const opened = this.onDisk
      ? (undecodable(this.onDisk) ?? module.open(this.onDisk))
      : { text: module.blank, note: 'This is a new file.' };
    if ('refused' in opened) this.errors = errorsIn({ reports: [opened.refused] });
    else this.note = opened.note;
    this.savedText = 'text' in opened ? opened.text : '';
    this.history = new History(this.savedText);
  }

  get file(): TextFile {
    return { path: this.path, name: basename(this.path), encoding: this.encoding, text: this.history.text };
  }

  get isUnsaved(): boolean {
    return this.history.text !== this.savedText;
  }

  /** Work from a time when the program had to end, if there is any that is not in the file. */
  rescuedWork(): RescuedText | undefined {
    const rescued = this.rescueCopy.read();
    if (!rescued || rescued.text === this.history.text) return undefined;
    return 'text' in this.module.open({ ...this.file, text: rescued.text }) ? rescued : undefined;
  }

  /** Why the user must be asked before the file is replaced, if so. */
  reasonToAsk(): string | undefined {
    const now = this.read();
    if (!now) return undefined;
    if (now.fault) return `${now.name} can no longer be read: ${now.fault}.`;
    if (now.text !== this.onDisk?.text) return `Another program has changed ${now.name}.`;
    const protection = protectionOf(this.path);
    return protection && `${now.name} ${protection}.`;
  }

  save(): void {
    writeTextFile(this.path, this.history.text, this.encoding);
    this.savedText = this.history.text;
    this.onDisk = this.file;
    this.rescueCopy.remove();
  }

  private read(): TextFile | undefined {
    return existsSync(this.path) ? readTextFile(this.path, this.encoding) : undefined;
  }
}

function undecodable(file: TextFile): ReturnType<EditorModule['open']> | undefined {
  const findings = new Findings(file);
  const at = file.text.indexOf('\ufffd');
  if (at >= 0) findings.error(at, `this byte is no character, and saving would lose it${findings.encodingHint}`);
  return findings.failed ? { refused: reportOf(findings) } : undefined;
}
