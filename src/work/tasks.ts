import type { Meter } from '../core/progress';
import type { LoadSetup } from '../engine/game';
import type { Puzzle } from '../engine/solver';
import { GAMES, LEVEL_KINDS } from '../games/registry';
import { renderMap, type MapImage, type MapOrder } from '../landscape/render/map-image';
import { findPacks, packsFor, type LevelSource } from '../levels/disk/library';
import type { FoundPack, Pack } from '../levels/packs';
import { causeOf, shownCause } from '../storage/files';
import { decodeReplay, readReplay } from '../storage/replay-format';
import type { Contests } from './contests';
import type { ExportOrder, Exported } from './export/export';
import { recordBotRun, type BotRun } from './replays/bot-run';
import { openReplay, type OpenReplay } from './replays/opening';
import type { SampleOrder, SeedSample } from './seed-samples';

/** A task's line back to whoever started it. */
export interface Channel<Early> extends Meter {
  /** Hands over a part of the result ahead of the rest. */
  sendEarly(part: Early): void;
}

/** All work that can take long. What goes in and comes out is copied between threads, so it is plain data. */
export const TASKS = {
  findPacks(
    { source, kinds }: { source: LevelSource & { path: string }; kinds: string[] },
    meter: Meter,
  ): FoundPack[] | { fault: string } {
    try {
      return findPacks(
        source,
        LEVEL_KINDS.filter(({ id }) => kinds.includes(id)),
        meter,
      );
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).code) throw error;
      return { fault: causeOf(error) };
    }
  },

  packsFor({ source, kind }: { source: LevelSource; kind: string }, meter: Meter): Pack[] {
    return packsFor(
      LEVEL_KINDS.find(({ id }) => id === kind)!,
      source,
      meter,
    );
  },

  findContests({ games }: { games: string[] }, meter: Meter): Contests {
    const contestsOf = (require('./contests') as typeof import('./contests')).contestsOf;
    const entries = GAMES.filter(({ id }) => games.includes(id));
    return Object.fromEntries(entries.map((entry) => [entry.id, contestsOf(entry, meter)]));
  },

  loadLevel({ game, level, setup }: { game: string; level: unknown; setup: LoadSetup }, meter: Meter): unknown {
    const { loader } = GAMES.find(({ id }) => id === game)!.load().game;
    return loader!.load(level, setup, meter);
  },

  solve({ game: id, puzzle }: { game: string; puzzle: Puzzle }, meter: Meter): BotRun {
    const { game, bot } = GAMES.find((entry) => entry.id === id)!.load();
    return recordBotRun(game, bot, puzzle, meter);
  },

  openReplay(source: { path: string } | { bytes: Uint8Array }, meter: Meter): OpenReplay | { fault: string } {
    try {
      return openReplay('path' in source ? readReplay(source.path) : decodeReplay(Buffer.from(source.bytes)), meter);
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).code) throw error;
      return { fault: shownCause(error) };
    }
  },

  /** The image comes early and fills up as the work goes on. The result is the error that stopped it, if any. */
  renderMap(order: MapOrder, channel: Channel<MapImage>): string | undefined {
    return renderMap(order, channel, (image) => channel.sendEarly(image));
  },

  /** The samples come early, a few at a time and in the order of their seeds. There is a result only if the worker dies. */
  sampleSeeds(order: SampleOrder, channel: Channel<SeedSample[]>): string | undefined {
    const sampleSeeds = (require('./seed-samples') as typeof import('./seed-samples')).sampleSeeds;
    sampleSeeds(order, channel, (samples) => channel.sendEarly(samples));
    return undefined;
  },

  exportMap(order: ExportOrder, meter: Meter): Exported {
    return (require('./export/export') as typeof import('./export/export')).exportMap(order, meter);
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
/** What a task hands over ahead of its result. */
export type EarlyOf<Name extends TaskName> =
  Parameters<(typeof TASKS)[Name]>[1] extends Channel<infer Early> ? Early : never;

export function runTask<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
  channel: Channel<EarlyOf<Name>>,
): ResultOf<Name> {
  return TASKS[name](input as never, channel as Channel<unknown>) as ResultOf<Name>;
}
