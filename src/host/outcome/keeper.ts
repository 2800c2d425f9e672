import { join } from 'node:path';
import { CareerFile } from '../../storage/career-file';
import { quietly, shownCause, writeAtomically } from '../../storage/files';
import { headOf } from '../../storage/replay-format';
import type { Due, Listing, RunEntry, Summary } from '../../storage/replay-schema';
import type { HeldRun } from '../../storage/runs/held-run';
import { relist } from '../../storage/runs/listing';
import { UnfinishedRuns } from '../../storage/runs/unfinished';
import type { ScoreFiles, Scores } from '../../storage/scores';
import { t } from '../../text/language';
import { recordTo } from '../../work/replays/recording';
import type { MedalCase } from '../scores/medal-case';

/** All that a run has earned. The body is empty if the run is too large for a replay. */
export interface Earnings {
  summary: Summary;
  packedBody: Buffer;
  due: Due;
}

/** Where the earnings of one game go. */
export interface Places {
  scores: ScoreFiles;
  medals: MedalCase;
  replaysFolder: string;
}

function bytesOf({ summary, packedBody }: Earnings, notes: Pick<Summary, 'due' | 'listing'> = {}): Buffer {
  return Buffer.concat([headOf({ ...summary, ...notes }), packedBody]);
}

/**
 * Makes a run's earnings safe in one file, and then takes each to its place. Each of those steps can be done again, so
 * the next start can finish what a kill has cut short. Nothing here throws.
 */
export class Keeper {
  /** What the player should be told of the replay. Whoever shows them empties the array. */
  readonly notices: string[] = [];
  private readonly told = new Set<string>();

  constructor(
    private readonly places: Places,
    private readonly held: HeldRun,
    public listing: Listing,
  ) {}

  checkpoint(earnings: Earnings): void {
    quietly(() => this.held.checkpoint(this.heldBytes(earnings)));
  }

  /** If this fails, the places are still tried, and tell of their own failures. */
  secure(earnings: Earnings): void {
    quietly(() => this.held.write(this.heldBytes(earnings)));
  }

  /** Returns how it went, unless there was nothing to enter or to withdraw. */
  enter(entries: RunEntry[], dropped: string[] = []): Scores | undefined {
    if (!entries.length && !this.listing.entries.some(({ player }) => dropped.includes(player))) return undefined;
    const { scores, listing } = relist(this.places.scores, this.listing, entries, dropped);
    this.listing = listing;
    return scores;
  }

  award({ due: { medal } }: Earnings): void {
    if (medal) this.places.medals.add(medal.medal, medal.list);
  }

  /** Returns false if a daily result is not in the career yet. Time played alone is not worth holding a run back for. */
  count({ summary: { game, run = '' }, due: { played } }: Earnings): boolean {
    if (!played) return true;
    const file = new CareerFile(this.places.replaysFolder);
    const isCounted = file.add({ game, run, ...played });
    if (isCounted || played.daily) for (const notice of file.notices) this.tellOnce(notice);
    return isCounted || !played.daily;
  }

  /** Returns whether the replay is in the library now, if there is one. */
  file(earnings: Earnings): boolean {
    const path = join(this.places.replaysFolder, earnings.due.replayName);
    return this.writeReplay(earnings, () => writeAtomically(path, bytesOf(earnings)));
  }

  /** Returns whether the run can be gone on with now, if it may be. */
  leave(earnings: Earnings): boolean {
    const { summary, due } = earnings;
    const unfinished = new UnfinishedRuns(this.places.replaysFolder);
    const write = (): void => unfinished.leave(summary.game, bytesOf(earnings, { listing: this.listing }));
    return !due.canContinue || this.writeReplay(earnings, write);
  }

  /** For `--record`. */
  record(earnings: Earnings, path: string | undefined): void {
    if (path === undefined || !earnings.packedBody.length) return;
    for (const notice of recordTo(path, () => bytesOf(earnings))) this.tellOnce(notice);
  }

  replayFailed(error: unknown): void {
    const values = { replaysFolder: this.places.replaysFolder, cause: shownCause(error) };
    this.tellOnce(t('The replay could not be saved in {replaysFolder}: {cause}.', values));
  }

  /** Once all is in its place, or is not wanted. */
  release(): void {
    this.held.remove();
  }

  private tellOnce(notice: string): void {
    if (!this.told.has(notice)) this.notices.push(notice);
    this.told.add(notice);
  }

  private heldBytes(earnings: Earnings): Buffer {
    return bytesOf(earnings, { due: earnings.due, listing: this.listing });
  }

  private writeReplay({ packedBody }: Earnings, write: () => void): boolean {
    try {
      if (packedBody.length) write();
      return true;
    } catch (error) {
      this.replayFailed(error);
      return false;
    }
  }
}
