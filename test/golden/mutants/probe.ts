import { NO_METER } from '../../../src/core/progress';
import { decodeReplay } from '../../../src/storage/replay-format';
import { openReplay } from '../../../src/work/replays/opening';

/** The entry of the bundle that holds the mutants. */
export function verifies(replay: Buffer): boolean {
  return openReplay(decodeReplay(replay), NO_METER).mismatch === undefined;
}
