import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Findings } from '../../levels/diagnostics';
import { reportOf, type FileReport } from '../../levels/packs';
import { protectionOf } from '../../storage/files';
import { RESCUE_FOLDER } from '../../storage/places';
import { RescueCopies } from '../../storage/rescue';
import { readTextFile, writeTextFile } from '../../storage/text-files';
import { t, translated } from '../../text/language';
import type { TextFile } from '../../text/text-file';

/** A file on the disk that an editor reads and writes, always in the encoding that it came in. */
export class EditedFile {
  readonly rescueCopies: RescueCopies;
  /** As it was last read or written. There is none for a new file. */
  onDisk?: TextFile;
  private readonly encoding: string;

  constructor(
    readonly path: string,
    private readonly codePage: string,
    private readonly givenEncoding?: string,
  ) {
    this.rescueCopies = new RescueCopies(RESCUE_FOLDER, path);
    this.onDisk = this.read();
    this.encoding = this.onDisk?.encoding ?? givenEncoding ?? codePage;
  }

  withText(text: string): TextFile {
    return { path: this.path, name: basename(this.path), encoding: this.encoding, hasBom: this.onDisk?.hasBom, text };
  }

  /** Why saving would lose something, if it would. */
  get refusal(): FileReport | undefined {
    if (!this.onDisk) return undefined;
    const findings = new Findings(this.onDisk);
    const at = this.onDisk.text.indexOf('\ufffd');
    if (at >= 0) findings.error(at, `this byte is no character, and saving would lose it${findings.encodingHint}`);
    return findings.failed ? reportOf(findings) : undefined;
  }

  /** Why the user must be asked before the file is replaced, if so. */
  reasonToAsk(): string | undefined {
    const now = this.read(this.encoding);
    if (!now) return undefined;
    if (now.fault) return t('{name} can no longer be read: {fault}.', { name: now.name, fault: translated(now.fault) });
    if (now.text !== this.onDisk?.text) return t('Another program has changed {name}.', { name: now.name });
    const protection = protectionOf(this.path, now.name);
    return protection && `${protection}.`;
  }

  write(text: string): void {
    const file = this.withText(text);
    writeTextFile(this.path, text, this.encoding, file.hasBom);
    this.onDisk = file;
  }

  private read(known = this.givenEncoding): TextFile | undefined {
    return existsSync(this.path) ? readTextFile(this.path, this.codePage, known) : undefined;
  }
}
