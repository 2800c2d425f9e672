import { finish } from '../core/progress';
import { showReplay } from '../host/replays/watching';
import { REPLAYS_FOLDER } from '../storage/places';
import { ReplayLibrary } from '../storage/runs/replay-library';
import { formatScore } from '../storage/score-lists';
import { counted } from '../text/phrases';
import { plainText, printableJson } from '../text/plain';
import { padded } from '../text/width';
import type { OpenReplay } from '../work/replays/opening';
import { TASKS, type ResultOf } from '../work/tasks';
import { checkExportPath, writeExport } from './export-file';
import { badInput, wrongUsage } from './failure';
import { withProgress } from './progress-line';
import { recoverRuns, warn } from './recovery';
import { runOnScreen, type ScreenFlags } from './screen';
import { waitFor } from './waiting';

export interface ReplayFlags extends ScreenFlags {
  file?: string;
  verify?: boolean;
  json?: boolean;
  out?: string;
}

function list(json?: boolean): void {
  warn(recoverRuns());
  const { runs: stored, passedOver } = finish(new ReplayLibrary(REPLAYS_FOLDER).read());
  warn(passedOver.map(({ path, cause }) => `${path} is passed over: ${cause}`));
  const runs = stored.map(({ path, game, date, ticks, outcome, unranked, results: [main] }) => ({
    file: path,
    game,
    list: main?.list ?? '',
    score: main?.score ?? 0,
    unit: main?.timed ? 'milliseconds' : 'points',
    name: main?.name ?? null,
    date: main?.date ?? date,
    ticks,
    outcome,
    ranked: !unranked,
  }));
  if (json) return console.log(printableJson(runs));
  for (const { file, game, list, score, unit, date } of runs)
    console.log(
      plainText(
        `${date.slice(0, 10)}  ${game.padEnd(12)} ${formatScore(score, unit !== 'points').padStart(10)}  ${padded(list, 20)}  ${file}`,
      ),
    );
  console.log(plainText(`${counted(runs.length, 'run')} in ${REPLAYS_FOLDER}`));
}

type Opened = ResultOf<'openReplay'>;

function faultOf(opened: Opened): string | undefined {
  return 'fault' in opened ? opened.fault : opened.mismatch;
}

function verify(path: string, json?: boolean): void {
  const opened = withProgress((meter) => TASKS.openReplay({ path }, meter));
  const fault = faultOf(opened);
  const { summary, ticks = 0, results = [] } = opened as Partial<OpenReplay>;
  const report = {
    game: summary?.game ?? null,
    ticks,
    outcome: summary?.outcome,
    results: results.map(({ list, score }) => ({ list, score })),
  };
  if (json) console.log(printableJson({ ok: !fault, ...report, error: fault }));
  if (fault) throw badInput(`${path} does not verify: ${fault}`);
  const scores = results.map(({ list, score, timed }) => `, ${formatScore(score, timed)} on ${list}`);
  if (!json) console.log(plainText(`${path} verifies: ${report.game}, ${ticks} ticks${scores.join('')}`));
}

function required(path: string, opened: Opened): OpenReplay {
  const fault = faultOf(opened);
  if (fault) throw badInput(`${path} cannot be played: ${fault}`);
  return opened as OpenReplay;
}

export async function replay(flags: ReplayFlags): Promise<void> {
  const { file: path, out, json } = flags;
  if (path === undefined && (flags.verify || out !== undefined))
    throw wrongUsage('--verify and --out need the file of a replay');
  if (path === undefined) return list(json);
  if (flags.verify && out !== undefined) throw wrongUsage('--verify does not go with --out');
  if (flags.verify) return verify(path, json);
  if (json) throw wrongUsage('with a file, --json goes with --verify');
  if (out !== undefined) {
    if (!/\.cast$/i.test(out)) throw wrongUsage(`--out writes an asciicast, so end its name in .cast, not ${out}`);
    checkExportPath(out, path);
    const asciicast = (require('./asciicast') as typeof import('./asciicast')).asciicast;
    return writeExport(
      out,
      withProgress((meter) => asciicast(required(path, TASKS.openReplay({ path }, meter)), flags, meter)),
    );
  }
  const opened = required(path, await waitFor('openReplay', { path }));
  runOnScreen(flags, (app) => showReplay(app, opened));
}
