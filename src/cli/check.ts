import { formatDiagnostic, type Severity } from '../core/diagnostics';
import type { FileReport, LevelFormat } from '../core/levels';
import { counted, plainText } from '../core/text';
import { LEVEL_KINDS } from '../games/registry';
import { Failure } from './failure';
import { checkEncoding, packsAt } from './levels';

export interface CheckFlags {
  paths: string[];
  json?: boolean;
  encoding?: string;
}

interface CheckedFile extends FileReport {
  game: string;
  format: LevelFormat;
}

function countOf(files: CheckedFile[], severity: Severity): number {
  return files.flatMap(({ diagnostics }) => diagnostics).filter((each) => each.severity === severity).length;
}

function printText(files: CheckedFile[]): void {
  for (const { path, game, encoding, diagnostics, levels, format } of files) {
    console.log(plainText(`${path}: ${game}, read as ${encoding}`));
    for (const level of levels) console.log(plainText(`  ${format.summary(level)}`));
    for (const diagnostic of diagnostics) console.error(formatDiagnostic(path, diagnostic));
  }
  const totals = [
    counted(files.length, 'file'),
    counted(countOf(files, 'error'), 'error'),
    counted(countOf(files, 'warning'), 'warning'),
  ];
  if (files.length) console.log(`${totals.join(', ')}. If letters look wrong, pass --encoding.`);
}

function printJson(files: CheckedFile[], ok: boolean, problems: string[]): void {
  const described = files.map(({ path, game, encoding, diagnostics, levels, format }) => ({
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
    levels: levels.map((level) => format.facts(level)),
  }));
  console.log(JSON.stringify({ ok, files: described, problems }, null, 2));
}

export function check({ paths, json, encoding }: CheckFlags): void {
  checkEncoding(encoding);
  const problems: string[] = [];
  const packs = paths.flatMap((path) => {
    try {
      return packsAt(path, LEVEL_KINDS, encoding);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push(error.message);
      return [];
    }
  });
  const all = packs.flatMap(({ kind, reports }) =>
    reports.map((report) => ({ ...report, game: kind.id, format: kind.load() })),
  );
  const files = [...new Map(all.map((file) => [file.path, file])).values()];
  const ok = !problems.length && !countOf(files, 'error');
  if (!ok) process.exitCode = 1;
  for (const problem of problems) console.error(problem);
  if (json) printJson(files, ok, problems);
  else printText(files);
}
