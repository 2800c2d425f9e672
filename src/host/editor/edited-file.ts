import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { Findings } from '../../levels/diagnostics';
import { isInArchive } from '../../levels/disk/library';
import { reportOf, type FileReport } from '../../levels/packs';
import { protectionOf } from '../../storage/files';
import { RESCUE_FOLDER, SHIPPED_LEVELS } from '../../storage/places';
import { RescueCopies } from '../../storage/rescue';
import { encodedText, readTextFile, writeTextFile } from '../../storage/text-files';
import { t, translated } from '../../text/language';
import type { TextFile } from '../../text/text-file';

/** Of the path, or else of the nearest folder around it that exists. */
function realPlaceOf(path: string): string {
  const isKnown = existsSync(path) || dirname(path) === path;
  return isKnown ? realpathSync(path) : realPlaceOf(dirname(path));
}

/** Why a file or a folder is never written, if so. */
export function whyNeverWritten(path: string): string | undefined {
  if (isInArchive(path)) return t('it is in an archive, so unpack it first');
  const isShipped = `${realPlaceOf(resolve(path))}${sep}`.startsWith(`${realPlaceOf(SHIPPED_LEVELS)}${sep}`);
  return isShipped ? t('it comes with Diskette, so edit a copy') : undefined;
}

/** A file on the disk that an editor reads and writes, always in the encoding that it came in. */
export class EditedFile {
  /** As it was last read or written. There is none for a new file. */
  onDisk?: TextFile;
  readonly encoding: string;

  constructor(
    public path: string,
    private readonly codePage: string,
    private readonly givenEncoding?: string,
  ) {
    this.onDisk = this.read();
    this.encoding = this.onDisk?.encoding ?? givenEncoding ?? codePage;
  }

  get rescueCopies(): RescueCopies {
    return new RescueCopies(RESCUE_FOLDER, this.path);
  }

  /** Another program has written, made or removed it. */
  get isOutdated(): boolean {
    return this.read(this.encoding)?.text !== this.onDisk?.text;
  }

  /** After we have changed or moved it ourselves. */
  reread(path = this.path): void {
    this.path = path;
    this.onDisk = this.read(this.encoding);
  }

  bytesOf(text: string): Buffer {
    return encodedText(text, this.encoding, this.onDisk?.hasBom);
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
    const cause = whyNeverWritten(this.path);
    if (cause) throw new Error(cause);
    const file = this.withText(text);
    writeTextFile(this.path, text, this.encoding, file.hasBom);
    this.onDisk = file;
  }

  private read(known = this.givenEncoding): TextFile | undefined {
    return existsSync(this.path) ? readTextFile(this.path, this.codePage, known) : undefined;
  }
}
