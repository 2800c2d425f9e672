import type { Solution } from '../engine/solver';
import { LEVEL_KINDS } from '../games/registry';
import { formatDiagnostic, isAscii, type Severity } from '../levels/diagnostics';
import { errorsIn } from '../levels/packs';
import { counted } from '../text/phrases';
import { plainText, printableJson } from '../text/plain';
import { TASKS } from '../work/tasks';
import { Failure, wrongUsage } from './failure';
import { checkEncoding, requirePacks } from './levels';
import { withProgress } from './progress-line';
import { linesAbout, solveAll, type CheckedFile, type SolveFlags } from './solving';

export interface CheckFlags extends SolveFlags {
  paths: string[];
  json?: boolean;
  encoding?: string;
  solve?: boolean;
  players?: number;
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
      if (solutions) for (const line of linesAbout(solutions[index], excuse)) console.log(plainText(`    ${line}`));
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
  if (flags.seeds && !flags.solve) throw wrongUsage('--seeds goes with --solve');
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
