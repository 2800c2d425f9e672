import { Unreadable } from '../../../storage/files';

export const MAX_ARCHIVE_BYTES = 256 * 1024 * 1024;
const MAX_ENTRIES = 20_000;
/** A zip need not list its folders, so a single entry may imply many. */
const MAX_FOLDERS = 100_000;
const MAX_DEPTH = 32;
const MAX_PATH_LENGTH = 1024;

/** What one archive on the disk may take, with all the archives inside it. Each claim comes before the work. */
export class Budget {
  private bytes = 0;
  private entries = 0;
  private folders = 0;

  claimBytes(count: number, otherCause = ''): void {
    this.bytes += count;
    if (this.bytes > MAX_ARCHIVE_BYTES) throw new Unreadable(`${otherCause}it would inflate past the limit of 256 MiB`);
  }

  claimEntries(count: number): void {
    this.entries += count;
    if (this.entries > MAX_ENTRIES) throw new Unreadable('it holds too many entries: the limit is 20,000');
  }

  claimFolder(): void {
    this.folders++;
    if (this.folders > MAX_FOLDERS) throw new Unreadable('it holds too many folders: the limit is 100,000');
  }

  checkDepth(depth: number): void {
    if (depth > MAX_DEPTH) throw new Unreadable(`it is nested too deeply: the limit is ${MAX_DEPTH} levels`);
  }

  checkPathLength(length: number): void {
    if (length > MAX_PATH_LENGTH) throw new Unreadable('a path in it is too long: the limit is 1,024 characters');
  }
}
