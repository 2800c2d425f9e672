import { basename, join, parse, resolve } from 'node:path';
import type { Meter } from '../core/progress';
import type { Run } from '../engine/run';
import { USUAL_SEEDS, solve, verdictOn, type Solution } from '../engine/solver';
import { GAMES, LEVEL_KINDS } from '../games/registry';
import { formatDiagnostic, isAscii, type Severity } from '../levels/diagnostics';
import { errorsIn, type FileReport, type LevelFormat } from '../levels/packs';
import { REPLAY_EXTENSION } from '../storage/replay-format';
import { dateOf } from '../storage/score-lists';
import { counted } from '../text/phrases';
import { plainText, printableJson } from '../text/plain';
import { Recording, recordTo } from '../work/replays/recording';
import { TASKS } from '../work/tasks';
import { checkedChoices } from './choices';
import { Failure, badInput, wrongUsage } from './failure';
import { checkEncoding, requirePacks } from './levels';
import { withProgress } from './progress-line';

export interface CheckFlags {
  paths: string[];
  json?: boolean;
  encoding?: string;
  solve?: boolean;
  seed?: number;
  record?: string;
  players?: number;
}

interface CheckedFile extends FileReport {
  game: string;
  format: LevelFormat;
  /** None of the files that it is played with has an error. */
  isPlayable: boolean;
  /** By level, with `--solve`. */
  solutions?: (Solution & { replay?: string })[];
}

/** Named for the level's folder, file and number. */
function replayNameFor(path: string, level: number, taken: Set<string>): string {
  const stem = `${basename(resolve(path, '..'))}-${parse(path).name}-${level}`;
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  taken.add(name);
  return name + REPLAY_EXTENSION;
}

function solveAll(files: CheckedFile[], flags: CheckFlags, meter: Meter): void {
  const entries = files.map((file) => GAMES.find(({ levels }) => levels?.id === file.game)!);
  const choices = checkedChoices({ ...flags, players: undefined }, entries);
  const makesOwnLevels = entries.some((entry) => entry.load().game.startLevels?.(choices));
  if (makesOwnLevels) throw wrongUsage(`--mode ${choices.mode} makes its own levels, so it cannot solve these`);
  const seeds = flags.seed === undefined ? USUAL_SEEDS : [flags.seed];
  const taken = new Set<string>();
  files.forEach((file, index) => {
    if (!file.isPlayable) return;
    const { game, bot } = entries[index].load();
    const warnings = file.levels.flatMap((level) => file.format.solvingWarnings?.(level, seeds[0]) ?? []);
    file.diagnostics = [...file.diagnostics, ...warnings].sort((a, b) => a.line - b.line);
    file.solutions = file.levels.map((level, number) => {
      const subject = `Solving file ${index + 1} of ${files.length}, level ${number + 1}`;
      const report = (step: string, share?: number): void => meter.report(`${subject}: ${step}`, share);
      let replay: string | undefined;
      const keep = (run: Run): void => {
        replay = join(flags.record!, replayNameFor(file.path, number + 1, taken));
        const [fault] = recordTo(replay, () =>
          new Recording(entries[index], run, dateOf(Date.now())).bytes({ unranked: 'Bot' }),
        );
        if (fault) throw badInput(fault);
      };
      const solution = solve(
        game,
        bot,
        { level, seeds, choices },
        { now: () => meter.now(), report },
        flags.record ? keep : undefined,
      );
      return { ...solution, replay };
    });
  });
}

/** Those that decide whether the check passes. */
function countingSolutions({ solutions = [], levels, format }: CheckedFile): Solution[] {
  return solutions.filter(({ solved }, index) => solved || !format.isHelper?.(levels[index]));
}

function countOf(files: CheckedFile[], severity: Severity): number {
  return files.flatMap(({ diagnostics }) => diagnostics).filter((each) => each.severity === severity).length;
}

/** A level's name may come from a file beside it. */
function dependsOnEncoding({ hasOtherLetters, levels, format }: CheckedFile): boolean {
  return hasOtherLetters || levels.some((level) => !isAscii(format.summary(level)));
}

function printText(files: CheckedFile[]): void {
  for (const { path, game, encoding, diagnostics, levels, format, solutions } of files) {
    console.log(plainText(encoding === 'none' ? `${path}: ${game}` : `${path}: ${game}, read as ${encoding}`));
    levels.forEach((level, index) => {
      console.log(plainText(`  ${format.summary(level)}`));
      const excuse = format.isHelper?.(level) ? '; it is a helper map, and need not be' : '';
      if (solutions)
        console.log(plainText(`    ${verdictOn(solutions[index])}${solutions[index].solved ? '' : excuse}`));
      if (solutions?.[index].replay) console.log(plainText(`    kept as ${solutions[index].replay}`));
    });
    for (const diagnostic of diagnostics) console.error(formatDiagnostic(path, diagnostic));
  }
  const totals = [
    counted(files.length, 'file'),
    counted(countOf(files, 'error'), 'error'),
    counted(countOf(files, 'warning'), 'warning'),
  ];
  const solutions = files.flatMap(countingSolutions);
  if (solutions.length)
    totals.push(`${solutions.filter(({ solved }) => solved).length} of ${counted(solutions.length, 'level')} solved`);
  const advice = files.some(dependsOnEncoding) ? ' If letters look wrong, pass --encoding.' : '';
  if (files.length) console.log(`${totals.join(', ')}.${advice}`);
}

function printJson(files: CheckedFile[], ok: boolean, problems: string[], solving?: boolean): void {
  const described = files.map(({ path, game, encoding, diagnostics, levels, format, solutions }) => ({
    path,
    game,
    encoding,
    diagnostics: diagnostics.map(({ severity, line, column, message, quote }) => ({
      severity,
      line,
      column,
      message,
      quote,
    })),
    levels: levels.map((level, index) => ({
      ...format.toJson(level),
      ...(solutions?.[index] ?? (solving && { solved: false, reached: 'not tried, because of errors' })),
    })),
  }));
  console.log(printableJson({ ok, files: described, problems }));
}

export function check(flags: CheckFlags): void {
  const { paths, json, encoding, players } = flags;
  checkEncoding(encoding);
  if (flags.record !== undefined && !flags.solve) throw wrongUsage('--record goes with --solve');
  const problems: string[] = [];
  const packs = paths.flatMap((path) => {
    try {
      const input = { source: { path, encoding, players, isThorough: true }, kinds: LEVEL_KINDS.map(({ id }) => id) };
      return requirePacks(
        path,
        LEVEL_KINDS,
        withProgress((meter) => TASKS.findPacks(input, meter)),
      );
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push(error.message);
      return [];
    }
  });
  const all = packs.flatMap(({ kind, reports }) => {
    const isPlayable = !errorsIn({ reports }).length;
    const format = LEVEL_KINDS.find(({ id }) => id === kind)!.load();
    return reports.map((report) => ({ ...report, game: kind, format, isPlayable }));
  });
  const files: CheckedFile[] = [...new Map(all.map((file) => [file.path, file])).values()];
  if (flags.solve) withProgress((meter) => solveAll(files, flags, meter));
  const ok =
    !problems.length && !countOf(files, 'error') && files.flatMap(countingSolutions).every(({ solved }) => solved);
  if (!ok) process.exitCode = 1;
  for (const problem of problems) console.error(problem);
  if (json) printJson(files, ok, problems, flags.solve);
  else printText(files);
}
