import { NO_METER } from '../../../src/core/progress';
import { decodeReplay } from '../../../src/storage/replay-format';
import { openReplay } from '../../../src/work/replays/opening';
import { trailOf } from '../trail';

export interface Frozen {
  bytes: Buffer;
  trail: string;
}

/** The entry of the bundle that holds the mutants. */
export function verifies({ bytes, trail }: Frozen): boolean {
  const replay = openReplay(decodeReplay(bytes), NO_METER);
  return replay.mismatch === undefined && trailOf(replay) === trail;
}
