import { LEVEL_KINDS } from '../../src/games/registry';
import { packsFor } from '../../src/levels/disk/library';

/** The levels of a kind at a path or, without one, those that we ship. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export const packsIn = (kind: string, path?: string): any[] =>
  packsFor(
    LEVEL_KINDS.find(({ id }) => id === kind)!,
    { path },
  );
