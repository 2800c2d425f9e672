import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isFolder, protectionOf, readLimited } from '../storage/files';
import { MAX_REPLAY_BYTES, isReplay } from '../storage/replay-format';
import { byteFile } from '../storage/text-files';
import { badInput } from './failure';

/** Before the run, so that nobody plays for a file that cannot be written, or that is something else. */
export function checkRecordPath(path: string): void {
  if (!isFolder(dirname(path))) throw badInput(`${path} cannot be written: its folder does not exist`);
  const { bytes, fault } = byteFile(path, () =>
    existsSync(path) ? readLimited(path, MAX_REPLAY_BYTES) : Buffer.alloc(0),
  );
  const reason =
    fault || (bytes.length && !isReplay(bytes)) ? `${path} is there already, and is no replay` : protectionOf(path);
  if (reason) throw badInput(`${reason}: choose another name`);
}
