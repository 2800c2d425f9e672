import type { LevelSource } from '../levels/disk/library';
import { errorsIn, type FoundPack, type LevelKind, type Pack } from '../levels/packs';
import { iconv } from '../storage/text-files';
import type { ResultOf } from '../work/tasks';
import { Failure, badInput, wrongUsage } from './failure';
import { waitFor } from './waiting';

export function checkEncoding(encoding?: string): void {
  if (encoding === undefined) return;
  if (!(iconv().encodingExists(encoding) as boolean))
    throw wrongUsage(`--encoding takes a name such as utf8, cp437, latin1 or windows-1252, not "${encoding}"`);
}

/** It is an error if a path that the user gave holds no levels. */
export function requirePacks(path: string, kinds: LevelKind[], found: ResultOf<'findPacks'>): FoundPack[] {
  if ('fault' in found) throw badInput(`${path} cannot be read: ${found.fault}`);
  if (!found.length)
    throw badInput(`found no level in ${path}. Looked for: ${kinds.map(({ looksFor }) => looksFor).join('; ')}`);
  return found;
}

/** The levels at a user's path, for a command that goes on to the screen. */
export async function readPacks(source: LevelSource & { path: string }, kinds: LevelKind[]): Promise<FoundPack[]> {
  const found = await waitFor('findPacks', { source, kinds: kinds.map(({ id }) => id) });
  return requirePacks(source.path, kinds, found);
}

/** Stops with the errors if not one of the packs can be used. */
export function refuseIfAllBroken(packs: Pack[]): void {
  const errors = packs.map(errorsIn);
  if (errors.every(({ length }) => length)) throw new Failure(errors.flat().join('\n'), 1);
}
