import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { Result } from '../../engine/game';
import type { PaceStep } from '../../engine/pace';
import type { Run } from '../../engine/run';
import { medalFor, whyNoMedals } from '../../games/medals';
import type { Listing, RunEntry } from '../../storage/replay-schema';
import { HeldRun } from '../../storage/runs/held-run';
import { NOT_LISTED, bestEntries } from '../../storage/runs/listing';
import { ReplayLibrary, newReplayName } from '../../storage/runs/replay-library';
import { dateOf, earnsPlace, isBetter } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { t } from '../../text/language';
import { Recording } from '../../work/replays/recording';
import { inSlices } from '../../work/slices';
import { attemptOf } from '../scores/marked-lists';
import { shownScore } from '../scores/shown-score';
import type { Session } from '../session/session';
import { Keeper, type Earnings } from './keeper';
import { playedIn } from './played';
import type { Players } from './players';
import { rememberName } from '../scores/usual-name';

/** A kill costs at most this long, and the time that a write takes. */
const CHECKPOINT_MS = 3000;

/** What a run that is gone on with brings along. */
export interface EarlierPart {
  held: HeldRun;
  id?: string;
  pace: PaceStep[];
  listing: Listing;
}

export interface OutcomeOptions {
  players: Players;
  /** Why the run counts for no list, if so. */
  unranked?: string;
  /** Whether the run may be gone on with if it is left. */
  canContinue?: boolean;
  earlier?: EarlierPart;
}

/** A player whose results earn a place, the main list first. */
export interface Claim {
  player: string;
  results: Result[];
}

/**
 * What a person's run earns: entries on the lists, medals and a replay. They are made safe together, every few seconds
 * and the moment that the run ends. An entry then waits for its name, and goes without one if none comes.
 */
export class Outcome {
  readonly players: Players;
  unranked?: string;
  private recording: Recording;
  private readonly keeper: Keeper;
  private readonly id: string;
  private readonly replayName: string;
  private canContinue: boolean;
  private timer?: NodeJS.Timeout;
  private ending?: { date: string; claims: Claim[] };
  private hasUnsavedEntries = false;
  private isSettled = false;

  constructor(
    private readonly session: Session,
    run: Run,
    { players, unranked, canContinue = false, earlier }: OutcomeOptions,
  ) {
    const { app, entry, scores, medals } = session;
    const { replaysFolder } = app.options;
    const held = earlier?.held ?? new HeldRun(replaysFolder, entry.id);
    this.players = players;
    this.unranked = unranked;
    this.canContinue = canContinue;
    this.id = earlier?.id ?? randomUUID();
    this.recording = new Recording(entry, run, dateOf(Date.now()), earlier?.pace);
    this.replayName = newReplayName(entry.id, this.recording.date);
    this.keeper = new Keeper({ scores, medals, replaysFolder }, held, earlier?.listing ?? NOT_LISTED);
  }

  get run(): Run {
    return this.recording.run;
  }

  get pace(): PaceStep[] {
    return this.recording.pace.steps;
  }

  get canGoOn(): boolean {
    return this.canContinue && !this.run.isOver;
  }

  get claims(): Claim[] {
    return this.ending?.claims ?? [];
  }

  /** Those who have earned a place, and have yet to give a name. */
  get openClaims(): Claim[] {
    return this.claims.filter(({ player }) => !this.players.hasAnswered(player));
  }

  /** After time has passed. A guest who has come back has the same run in another object. */
  follow(run = this.run): void {
    if (this.ending) return;
    if (run !== this.run) this.recording = new Recording(this.session.entry, run, this.recording.date, this.pace);
    this.recording.pace.note(run);
    this.keepLevelMedal();
    if (run.isOver) this.end();
    // The writing comes from a timer of its own, so that no key waits for it.
    else this.timer ??= setTimeout(() => this.checkpoint(), CHECKPOINT_MS).unref();
  }

  /** The run goes no further here. From now on, nothing can lose what it has earned. */
  end(): void {
    if (this.ending) return;
    clearTimeout(this.timer);
    this.ending = { date: dateOf(Date.now()), claims: this.findClaims() };
    this.keepAnswered();
  }

  /** Without a name, the player gets no entry. A later answer replaces this one. Returns how saving the entries went. */
  answer(player: string, name: string | undefined): Scores | undefined {
    this.players.answer(player, name);
    return this.keepAnswered();
  }

  retry(): Scores {
    return this.keepAnswered()!;
  }

  /** For a run that is put aside for good, as by a restart. */
  abandon(): void {
    if (!this.ending) this.canContinue = false;
  }

  /** However the run leaves the screen: enters all that is open, without asking. */
  settle(): { kept: string[]; notices: string[] } {
    this.end();
    if (this.isSettled && !this.hasUnsavedEntries) return { kept: [], notices: [] };
    const kept = this.openClaims.map(({ player, results: [{ score, timed }] }) => {
      const values = { score: shownScore(score, timed), name: this.players.entryName(player)! };
      return t('Your score of {score} is kept under the name {name}.', values);
    });
    for (const { player } of this.openClaims) {
      const typed = this.players.typedName(player);
      if (typed) rememberName(this.session.app.settings, this.players.arePartners ? '' : player, typed);
      this.players.answer(player, this.players.entryName(player));
    }
    const scores = this.keepAnswered(true);
    return { kept: scores?.failed ? [] : kept, notices: scores?.notices ?? [] };
  }

  /**
   * The program ends. Returns what to print. Ctrl+C keeps nothing of a run that is going on, as in 1989, but for the file
   * that `--record` has asked for.
   */
  rescue(isAbort: boolean): string[] {
    if (isAbort && !this.ending && !this.run.isOver) {
      this.keeper.release();
      this.keeper.record(this.earnings(), this.session.launch.record);
      return this.takeNotices();
    }
    const { kept, notices } = this.settle();
    return [...kept, ...notices, ...this.takeNotices()];
  }

  /** What the player should be told of the replay. */
  takeNotices(): string[] {
    return this.keeper.notices.splice(0);
  }

  private get hasBegun(): boolean {
    return this.run.ticks + this.run.log.length > 0;
  }

  private get results(): Result[] {
    return this.unranked ? [] : this.run.results;
  }

  /** After the end, only those that have earned a place. */
  private get entries(): RunEntry[] {
    const { ending, players } = this;
    const all = players.entries(this.results, ending?.date ?? dateOf(Date.now()));
    return all.filter(({ player }) => !ending || ending.claims.some((claim) => claim.player === player));
  }

  private findClaims(): Claim[] {
    const { results, players } = this;
    const { lists } = results.length ? this.session.scores.read() : { lists: [] };
    const earns = (player: string, { list, score, timed = false }: Result): boolean => {
      const earlier = this.keeper.listing.entries.find((entry) => entry.player === player && entry.list === list);
      const stored = lists.find(({ name }) => name === list);
      return earnsPlace(stored, score) && !(earlier && isBetter(earlier.score, score, timed));
    };
    const claims = players.in(results).map((player) => ({
      player,
      results: players.resultsOf(player, results).filter((result) => earns(player, result)),
    }));
    return claims.filter((claim) => claim.results.length);
  }

  private keepLevelMedal(): void {
    const { module, medals } = this.session;
    const { state, setup } = this.run;
    const attempt = this.unranked ? undefined : module.marking.passedLevel?.(state, setup);
    if (!attempt || whyNoMedals(module.marking.medalSeed, setup)) return;
    medals.add(medalFor(attempt), this.run.results[0].list, state.level);
  }

  private checkpoint(): void {
    this.timer = undefined;
    if (this.hasBegun) this.keeper.checkpoint(this.earnings());
  }

  /** Makes all safe as it stands, and takes to its place what waits for no name. */
  private keepAnswered(isLast = false): Scores | undefined {
    const { keeper, session } = this;
    const earnings = this.earnings();
    const entries = earnings.due.entries.filter(({ player }) => this.players.hasAnswered(player));
    keeper.secure(earnings);
    // Scores come first, on a disk that is filling up.
    const scores = keeper.enter(entries, earnings.due.dropped);
    if (scores) this.hasUnsavedEntries = Boolean(scores.failed || scores.isWaiting);
    keeper.award(earnings);
    const isCounted = keeper.count(earnings);
    const isFiled = keeper.file(earnings) && isCounted;
    keeper.record(earnings, session.launch.record);
    if (this.openClaims.length) return scores;
    // Whoever takes up a run must learn of its entries, so it is not left while they can still be changed.
    if (this.canGoOn && this.claims.length && !isLast) keeper.secure(earnings);
    else this.finish(earnings, isFiled);
    return scores;
  }

  private finish(earnings: Earnings, isFiled: boolean): void {
    const { keeper, session } = this;
    this.isSettled = true;
    const isLeft = keeper.leave(earnings);
    // Another Diskette may take the run up now, so it must not be left again.
    this.canContinue &&= !isLeft;
    if (isFiled && isLeft && !this.hasUnsavedEntries) keeper.release();
    else keeper.secure(this.earnings());
    const { lists, failed } = session.scores.read();
    if (!failed) inSlices(new ReplayLibrary(session.app.options.replaysFolder).tidy(session.entry.id, lists));
  }

  private earnings(): Earnings {
    const { run, entries, unranked, recording, replayName } = this;
    const { app, module } = this.session;
    const attempt = unranked ? undefined : attemptOf(module, run);
    const medal = attempt && medalFor(attempt);
    const { dropped } = this.players;
    const results = this.players.labelled(run.results, bestEntries(this.keeper.listing, entries, dropped));
    recording.pace.note(run);
    return {
      summary: recording.summary({ results, unranked, run: this.id }),
      packedBody: this.packedBody(),
      due: {
        scoresFolder: resolve(app.options.scoresFolder),
        entries,
        dropped,
        medal: medal ? { list: attempt.list, medal } : undefined,
        played: playedIn(run, unranked),
        replayName,
        canContinue: this.canGoOn,
      },
    };
  }

  private packedBody(): Buffer {
    try {
      if (this.hasBegun) return this.recording.packedBody();
    } catch (error) {
      this.keeper.replayFailed(error);
    }
    return Buffer.alloc(0);
  }
}
