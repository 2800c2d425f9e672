import { encodingExists } from 'iconv-lite';
import { errorsIn } from '../core/levels';
import type { LevelKind } from '../games/contract';
import { findPacks, type FoundPack } from '../host/library';
import { causeOf } from '../storage/files';
import { Failure, badInput, wrongUsage } from './failure';

export function checkEncoding(encoding?: string): void {
  if (encoding !== undefined && !(encodingExists(encoding) as boolean))
    throw wrongUsage(`--encoding takes a name such as utf8, cp437, latin1 or windows-1252, not "${encoding}"`);
}

/** The levels at a path that the user gave. It is an error if there are none. */
export function packsAt(path: string, kinds: LevelKind[], encoding?: string): FoundPack[] {
  let packs: FoundPack[];
  try {
    packs = findPacks(path, kinds, encoding);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    throw badInput(`${path} cannot be read: ${causeOf(error)}`);
  }
  if (!packs.length)
    throw badInput(`found no level in ${path}. Looked for: ${kinds.map(({ looksFor }) => looksFor).join('; ')}`);
  return packs;
}

/** Stops with the errors if not one of the packs can be used. */
export function requireSoundPack(packs: FoundPack[]): void {
  const errors = packs.map(errorsIn);
  if (errors.every(({ length }) => length)) throw new Failure(errors.flat().join('\n'), 1);
}
