import { renameSync, rmSync } from 'node:fs';
import type { GameEntry } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { Unreadable, quietly, readLimited, shownCause, spareName } from '../../storage/files';
import { MAX_REPLAY_BYTES, decodeReplay } from '../../storage/replay-format';
import { HeldRun, type Orphan } from '../../storage/runs/held-run';
import { NOT_LISTED } from '../../storage/runs/listing';
import { isOurReplayName } from '../../storage/runs/replay-library';
import { UnfinishedRuns } from '../../storage/runs/unfinished';
import { ScoreFiles } from '../../storage/scores';
import type { SettingsStore } from '../../storage/settings';
import { t } from '../../text/language';
import { MedalCase } from '../scores/medal-case';
import { Keeper } from './keeper';

/** Keeps a file of ours that cannot be used under another name, and returns what to tell the player. */
export function setAside(path: string, cause: string): string {
  const spare = spareName(path);
  quietly(() => renameSync(path, spare));
  return t('{path} is passed over: {cause}. It is kept as {spare}.', { path, cause, spare });
}

function settle(entry: GameEntry, held: HeldRun, replaysFolder: string, settings: SettingsStore): string[] {
  const bytes = readLimited(held.path, MAX_REPLAY_BYTES);
  const file = decodeReplay(bytes);
  const { due, listing = NOT_LISTED, ...summary } = file.summary;
  if (summary.game !== entry.id) throw new Unreadable(t('it is no unfinished run of {title}', { title: entry.title }));
  if (!due) {
    // It had been taken up, and not yet played.
    new UnfinishedRuns(replaysFolder).leave(entry.id, bytes);
    held.remove();
    return [];
  }
  if (!isOurReplayName(due.replayName)) throw new Unreadable(t('it is cut off or damaged'));
  const scores = new ScoreFiles(due.scoresFolder, entry.scoreFile, entry.title);
  const keeper = new Keeper({ scores, medals: new MedalCase(settings, entry.id), replaysFolder }, held, listing);
  const earnings = { summary, packedBody: file.packedBody, due };
  const entered = keeper.enter(due.entries, due.dropped);
  keeper.award(earnings);
  const isCounted = keeper.count(earnings);
  // A folder of scores may be gone for good, so it gets no further try once the replay has the score.
  if (keeper.file(earnings) && keeper.leave(earnings) && isCounted) keeper.release();
  return [...(entered && !entered.isWaiting ? entered.notices : []), ...keeper.notices];
}

/** Takes what a killed program had earned to its places. Returns what has gone wrong. */
export function recover({ game, path, isWhole }: Orphan, replaysFolder: string, settings: SettingsStore): string[] {
  const entry = GAMES.find(({ id }) => id === game);
  if (!isWhole) quietly(() => rmSync(path));
  if (!isWhole || !entry) return [];
  const held = new HeldRun(replaysFolder, game);
  try {
    held.claim(path);
  } catch {
    // Another Diskette has been quicker, or nothing can be written here.
    return [];
  }
  try {
    return settle(entry, held, replaysFolder, settings);
  } catch (error) {
    if (error instanceof Unreadable) return [setAside(held.path, shownCause(error))];
    return [t('{path} cannot be used: {cause}.', { path: held.path, cause: shownCause(error) })];
  }
}
