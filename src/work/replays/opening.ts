import { range } from '../../core/numbers';
import type { Meter } from '../../core/progress';
import { checkedAction } from '../../engine/actions';
import { answerChoices, type Game, type Result, type Setup } from '../../engine/game';
import type { PaceStep } from '../../engine/pace';
import type { Timeline } from '../../engine/replay';
import type { LogEntry, Run } from '../../engine/run';
import type { GameEntry } from '../../games/contract';
import { twistOf } from '../../games/daily/tasks';
import { GAMES } from '../../games/registry';
import type { StoredLevel } from '../../levels/packs';
import { LevelRestorer } from '../../levels/stored-level';
import { Unreadable } from '../../storage/files';
import { unpackBody, type ReplayFile } from '../../storage/replay-format';
import type { Body, Summary } from '../../storage/replay-schema';
import { t } from '../../text/language';
import { quoted } from '../../text/phrases';
import { playThrough } from './play-through';
import { hashOf, paired } from './recording';

/** A replay that has been played through. */
export interface OpenReplay {
  summary: Summary;
  timeline: Timeline;
  pace: PaceStep[];
  /** What playing it has really given, and how that differs from what it claims, if it does. */
  ticks: number;
  results: Result[];
  mismatch?: string;
}

function entryFor({ game, rules }: Summary): GameEntry {
  const entry = GAMES.find(({ id }) => id === game);
  if (!entry)
    throw new Unreadable(t('it is of the game {game}, which only a newer Diskette can have', { game: quoted(game) }));
  const known = entry.load().game.rulesVersion;
  if (rules > known)
    throw new Unreadable(
      t('it comes from a newer Diskette: its rules are version {rules}, and this one has {known}', { rules, known }),
    );
  if (rules < 1) throw new Unreadable(t('it is damaged: its rules have no version'));
  return entry;
}

function levelsOf({ levels: kind, title }: GameEntry, all: StoredLevel[], meter: Meter): unknown[] {
  const restorer = kind && new LevelRestorer(kind, meter);
  return all.map((stored) => {
    const restored = restorer?.restore(stored) ?? { fault: t('{title} has none', { title }) };
    if ('fault' in restored)
      throw new Unreadable(t('it has a level that cannot be played: {fault}', { fault: restored.fault }));
    return restored.level;
  });
}

function setupOf(entry: GameEntry, rules: number, body: Body, meter: Meter): Setup {
  const module = entry.load();
  const { game, saves } = module;
  const { seed, level, pack, daily } = body;
  if (daily && !twistOf(module, daily))
    throw new Unreadable(
      t('its {name} is {value}, which only a newer Diskette can have', { name: 'twist', value: quoted(daily.twist) }),
    );
  const choices = answerChoices(game, body.choices);
  const unknown = game.choices.find(({ name }) => (body.choices[name] ?? choices[name]) !== choices[name]);
  if (unknown)
    throw new Unreadable(
      t('its {name} is {value}, which only a newer Diskette can have', {
        name: unknown.name,
        value: quoted(body.choices[unknown.name]),
      }),
    );
  const levels = levelsOf(entry, body.levels, meter);
  const [saved] = levelsOf(entry, body.saved ? [body.saved] : [], meter);
  const setup = { rules, seed, choices, levels, level, pack, saved, daily };
  const startLevels = game.startLevels?.(choices) ?? range(1, levels.length);
  if (!setup.saved && !startLevels.includes(level))
    throw new Unreadable(t('it is damaged: it has no level {level} to start at', { level }));
  const problem =
    setup.saved !== undefined && (saves ? saves.problemWith(setup) : t('{title} has no saves', { title: entry.title }));
  if (problem) throw new Unreadable(t('its save cannot be used: {problem}', { problem }));
  return setup;
}

function logOf(game: Game, body: Body, { choices }: Setup): LogEntry[] {
  const actions = body.actions.map((action) => checkedAction(action, game.actions, game.seats?.(choices) ?? 1));
  return paired(body.log).map(([tick, number]) => {
    if (!actions[number]) throw new Unreadable(t('it is damaged: it has an action that its game does not know'));
    return { tick, action: actions[number] };
  });
}

function mismatchOf(run: Run, { ticks, outcome, results, hash }: Summary): string | undefined {
  const scores = (all: Result[]): string =>
    all.map(({ list, score }) => t('{score} on {list}', { score, list })).join(', ');
  if (run.ticks !== ticks)
    return t('it claims {claimed} ticks, but ends after {played}', { claimed: ticks, played: run.ticks });
  const [claimed, played] = [scores(results), scores(run.results)];
  if (claimed !== played)
    return t('it claims {claimed}, but gives {played}', { claimed: quoted(claimed), played: quoted(played) });
  return run.state.outcome === outcome && hashOf(run.game, run.state) === hash
    ? undefined
    : t('it does not end in the state that it claims');
}

/** Reads a replay, which may come from anyone, and plays it through. Throws an Unreadable. */
export function openReplay(file: ReplayFile, meter: Meter): OpenReplay {
  const { summary } = file;
  const entry = entryFor(summary);
  const { game } = entry.load();
  const body = unpackBody(file);
  const setup = setupOf(entry, summary.rules, body, meter);
  const first = { ticks: 0, actions: 0, state: game.start(setup) };
  const timeline = { setup, log: logOf(game, body, setup), ticks: summary.ticks, moments: [first], loaded: new Map() };
  const run = playThrough(game, timeline, meter);
  timeline.ticks = run.ticks;
  return {
    summary,
    timeline,
    pace: paired(body.pace),
    ticks: run.ticks,
    results: run.results,
    mismatch: mismatchOf(run, summary),
  };
}
