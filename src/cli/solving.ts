import { basename, join, parse, resolve } from 'node:path';
import type { Meter } from '../core/progress';
import { answerChoices, type Choices } from '../engine/game';
import type { Run } from '../engine/run';
import { USUAL_SEEDS, solve, verdictOn, type Solution } from '../engine/solver';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import type { FileReport, LevelFormat } from '../levels/packs';
import { REPLAY_EXTENSION } from '../storage/replay-format';
import { dateOf } from '../storage/score-lists';
import { counted } from '../text/phrases';
import { Recording, recordTo } from '../work/replays/recording';
import { checkedChoices } from './choices';
import { badInput, wrongUsage } from './failure';

export interface SolveFlags {
  seed?: number;
  seeds?: number[];
  record?: string;
}

interface Attempt extends Solution {
  replay?: string;
}

/** With `--seeds`, the attempt is the first that failed, or else the first. */
export interface LevelSolution extends Attempt {
  choices: Choices;
  attempts?: Attempt[];
  failedSeeds?: number[];
}

export interface CheckedFile extends FileReport {
  game: string;
  format: LevelFormat;
  /** None of the files that it is played with has an error. */
  isPlayable: boolean;
  /** By level, with `--solve`. */
  solutions?: LevelSolution[];
}

/** Named for the level's folder and file, and then for `level`. */
function replayNameFor(path: string, level: string, taken: Set<string>): string {
  const stem = `${basename(resolve(path, '..'))}-${parse(path).name}-${level}`;
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  taken.add(name);
  return name + REPLAY_EXTENSION;
}

function record(entry: GameEntry, run: Run, path: string): void {
  const [fault] = recordTo(path, () => new Recording(entry, run, dateOf(Date.now())).bytes({ unranked: 'Bot' }));
  if (fault) throw badInput(fault);
}

/** What the bot plays with, of all that the flags of `check` can choose. */
function choicesPlayed(entry: GameEntry, wishes: Choices): Choices {
  const { game } = entry.load();
  const answers = answerChoices(game, wishes);
  const hasFlag = (name: string): boolean | undefined =>
    entry.flags?.some((flag) => flag.name === name && flag.isForSolver);
  const named = game.choices.filter(({ name, applies }) => hasFlag(name) && (applies?.(answers) ?? true));
  return Object.fromEntries(named.map(({ name }) => [name, answers[name]]));
}

function summaryOf(attempts: Attempt[]): Omit<LevelSolution, 'choices'> {
  const failed = attempts.filter(({ solved }) => !solved);
  return { ...(failed[0] ?? attempts[0]), attempts, failedSeeds: failed.map(({ seed }) => seed) };
}

/** Gives each playable file its `solutions`. */
export function solveAll(files: CheckedFile[], flags: SolveFlags, meter: Meter): void {
  const entries = files.map((file) => GAMES.find(({ levels }) => levels?.id === file.game)!);
  const choices = checkedChoices({ ...flags, players: undefined }, entries);
  const makesOwnLevels = entries.some((entry) => entry.load().game.startLevels?.(choices));
  if (makesOwnLevels) throw wrongUsage(`--mode ${choices.mode} makes its own levels, so it cannot solve these`);
  const allSeeds = flags.seeds ?? (flags.seed === undefined ? USUAL_SEEDS : [flags.seed]);
  const taken = new Set<string>();
  files.forEach((file, index) => {
    if (!file.isPlayable) return;
    const entry = entries[index];
    const { game, bot } = entry.load();
    const warnings = file.levels.flatMap((level) => file.format.solvingWarnings?.(level, allSeeds[0]) ?? []);
    file.diagnostics = [...file.diagnostics, ...warnings].sort((a, b) => a.line - b.line);
    file.solutions = file.levels.map((level, number) => {
      const subject = `Solving file ${index + 1} of ${files.length}, level ${number + 1}`;
      const report = (step: string, share?: number): void => meter.report(`${subject}: ${step}`, share);
      const attempt = (seeds: number[], name: string): Attempt => {
        let replay: string | undefined;
        const keep = (run: Run): void => {
          replay = join(flags.record!, replayNameFor(file.path, name, taken));
          record(entry, run, replay);
        };
        const won = flags.record ? keep : undefined;
        const solution = solve(game, bot, { level, seeds, choices }, { now: () => meter.now(), report }, won);
        return { ...solution, replay };
      };
      const solution = flags.seeds
        ? summaryOf(allSeeds.map((seed) => attempt([seed], `${number + 1}-seed${seed}`)))
        : attempt(allSeeds, String(number + 1));
      return { ...solution, choices: choicesPlayed(entry, choices) };
    });
  });
}

function tallyOf({ attempts = [], failedSeeds = [] }: LevelSolution): string {
  const tally = `${attempts.length - failedSeeds.length} of ${counted(attempts.length, 'seed')} solved`;
  return failedSeeds.length ? `${tally}; not solved: ${failedSeeds.join(', ')}` : tally;
}

/** The lines that tell how the bot has fared on a level. `excuse` follows each failure. */
export function linesAbout(solution: LevelSolution, excuse: string): string[] {
  const flags = Object.entries(solution.choices).map(([name, value]) => `--${name} ${value}`);
  const verdicts = (solution.attempts ?? [solution]).flatMap((attempt) => [
    `${verdictOn(attempt)} (seed ${attempt.seed})${attempt.solved ? '' : excuse}`,
    ...(attempt.replay ? [`kept as ${attempt.replay}`] : []),
  ]);
  return [
    ...(flags.length ? [`played with ${flags.join(' ')}`] : []),
    ...verdicts,
    ...(solution.attempts ? [tallyOf(solution)] : []),
  ];
}
