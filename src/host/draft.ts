import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Findings, type TextFile } from '../core/diagnostics';
import { errorsIn, reportOf } from '../core/levels';
import type { EditorModule } from '../games/editing';
import { readTextFile } from '../storage/folders';
import { writeTextFile } from '../storage/text-files';
import { History } from './history';

/** A file that is being edited. */
export class Draft {
  readonly history: History;
  /** If there are any, the file cannot be edited. */
  readonly errors: string[] = [];
  readonly note?: string;
  private savedText: string;
  private onDisk?: TextFile;

  constructor(
    readonly path: string,
    module: EditorModule,
    readonly encoding = module.codePage,
  ) {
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

  wasChangedElsewhere(): boolean {
    const now = this.read();
    return now !== undefined && !now.fault && now.text !== this.onDisk?.text;
  }

  save(): void {
    writeTextFile(this.path, this.history.text, this.encoding);
    this.savedText = this.history.text;
    this.onDisk = this.file;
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
