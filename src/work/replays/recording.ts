import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { range } from '../../core/numbers';
import type { Action } from '../../engine/actions';
import type { Game, GameState } from '../../engine/game';
import { PaceLog, type PaceStep } from '../../engine/pace';
import type { Run } from '../../engine/run';
import type { GameEntry } from '../../games/contract';
import type { StoredLevel } from '../../levels/packs';
import { Unreadable, shownCause } from '../../storage/files';
import { MAX_INFLATED_BYTES, MAX_REPLAY_BYTES, headOf } from '../../storage/replay-format';
import type { Summary } from '../../storage/replay-schema';
import { replaceReplay } from '../../storage/runs/replace-replay';
import { t } from '../../text/language';

const ROOM_FOR_HEAD = 2 ** 20;

/** What a summary says besides what the run itself gives. */
type Labels = Partial<Pick<Summary, 'results' | 'unranked' | 'run'>>;

/** Of what the rules decide, so that it stays the same when a state is only rearranged. */
export function hashOf(game: Game, state: GameState): string {
  const fingerprint = JSON.stringify([state.outcome, state.level, game.fingerprint(state)]);
  return createHash('sha256').update(fingerprint).digest('hex').slice(0, 16);
}

/** Pairs of a tick and a number, with each tick counted from the one before, which packs well. */
function flattened(pairs: [tick: number, value: number][]): number[] {
  return pairs.flatMap(([tick, value], index) => [tick - (pairs[index - 1]?.[0] ?? 0), value]);
}

export function paired(numbers: number[]): [tick: number, value: number][] {
  let tick = 0;
  return range(0, (numbers.length >> 1) - 1).map((pair) => [(tick += numbers[2 * pair]), numbers[2 * pair + 1]]);
}

/** An object's JSON, without the braces. */
function membersOf(object: object): string {
  return JSON.stringify(object).slice(1, -1);
}

/** Turns a run into a replay, as often as it is asked. What it has worked out once is kept, so that this stays quick. */
export class Recording {
  readonly pace: PaceLog;
  /** Each different action once, and its place in that list by its JSON. */
  private readonly actions: Action[] = [];
  private readonly actionNumbers = new Map<string, number>();
  private readonly log: number[] = [];
  /** A gzip stream may have several parts, and the first one never changes. */
  private packedSetup?: Buffer;
  private setupLength = 0;

  constructor(
    private readonly entry: GameEntry,
    readonly run: Run,
    readonly date: string,
    pace?: PaceStep[],
  ) {
    this.pace = new PaceLog(pace);
  }

  summary(labels: Labels = {}): Summary {
    const { entry, run, date } = this;
    const { game, setup, state, ticks, results } = run;
    const hash = hashOf(game, state);
    return { game: entry.id, rules: setup.rules, date, ticks, outcome: state.outcome, results, hash, ...labels };
  }

  /** Throws if it would be past the limits that a reader has. */
  packedBody(): Buffer {
    this.packedSetup ??= this.packSetup();
    this.takeInLog();
    const rest = `${membersOf({ actions: this.actions, log: this.log, pace: flattened(this.pace.steps) })}}`;
    const packed = Buffer.concat([this.packedSetup, gzipSync(rest, { level: 3 })]);
    if (packed.length > MAX_REPLAY_BYTES - ROOM_FOR_HEAD || this.setupLength + rest.length > MAX_INFLATED_BYTES)
      throw new Unreadable(t('its levels are too large for a replay'));
    return packed;
  }

  bytes(labels?: Labels): Buffer {
    return Buffer.concat([headOf(this.summary(labels)), this.packedBody()]);
  }

  /** The opening of the body's JSON, which the log completes. Packing large levels at each checkpoint would hold up keys. */
  private packSetup(): Buffer {
    const { seed, choices, level, pack, levels, saved, daily } = this.run.setup;
    const store = (each: unknown): StoredLevel => this.entry.levels!.load().stored(each);
    const setup = { seed, choices, level, pack, levels: levels.map(store), saved: saved && store(saved), daily };
    const json = Buffer.from(`{${membersOf(setup)},`);
    this.setupLength = json.length;
    return gzipSync(json);
  }

  private takeInLog(): void {
    const { actionNumbers, log, run } = this;
    for (let index = log.length / 2; index < run.log.length; index++) {
      const { tick, action } = run.log[index];
      const json = JSON.stringify(action);
      if (!actionNumbers.has(json)) actionNumbers.set(json, this.actions.push(action) - 1);
      log.push(tick - (run.log[index - 1]?.tick ?? 0), actionNumbers.get(json)!);
    }
  }
}

/** Returns what the user should be told. */
export function recordTo(path: string, bytes: () => Buffer): string[] {
  try {
    replaceReplay(path, bytes());
    return [];
  } catch (error) {
    return [t('The replay could not be saved as {path}: {cause}.', { path, cause: shownCause(error) })];
  }
}
