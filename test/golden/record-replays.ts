import { appendFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysAfter } from '../../src/core/dates';
import { range } from '../../src/core/numbers';
import { NO_METER } from '../../src/core/progress';
import { createRandom } from '../../src/core/random';
import { answerChoices, newSetup } from '../../src/engine/game';
import { Playback } from '../../src/engine/replay';
import { Run } from '../../src/engine/run';
import { FIRST_DATE, dailySetup, type DailySetup } from '../../src/games/daily/tasks';
import { decodeReplay, readReplay } from '../../src/storage/replay-format';
import { dateOf } from '../../src/storage/score-lists';
import { readTextFile } from '../../src/storage/text-files';
import { openReplay } from '../../src/work/replays/opening';
import { Recording } from '../../src/work/replays/recording';
import { scratch } from '../support/folders';
import { packsIn } from '../support/packs';
import { CHECKSUMS, REPLAYS, TAKEN_OVER, TRAILS, checksumLine, entryFor, fileNameOf, frozenTrails } from './frozen';
import { PLANS, type Plan } from './plans';
import { trailOf } from './trail';

// Records each plan that has no replay by today's rules. The replays that are there never change.
const MOST_SEEDS = 40;
const MOST_SECONDS = 900;

function levelsOf(plan: Plan): unknown[] {
  const kind = entryFor(plan).levels?.id;
  if (!kind) return [];
  if (!Array.isArray(plan.levels)) return packsIn(kind, scratch(plan.levels))[0].levels;
  const [shipped] = packsIn(kind);
  return plan.levels.map((number) => shipped.levels[number - 1]);
}

function saveOf(plan: Plan): unknown {
  if (!plan.save) return undefined;
  const saves = entryFor(plan).load().saves!;
  const path = join(scratch({ 'Quick.sav': plan.save }), 'Quick.sav');
  return saves.read(readTextFile(path, saves.codePage)).levels[0];
}

/** The first task that has the plan's twist, drawn anew so many times. */
function taskOf(plan: Plan, redraws: number): DailySetup {
  const entry = entryFor(plan);
  const packs = entry.levels ? packsIn(entry.levels.id) : [];
  const dates = range(0, entry.load().twists().length - 1).map((day) => daysAfter(FIRST_DATE, day));
  return dates.map((date) => dailySetup(entry, packs, date, redraws)).find(({ daily }) => daily.twist === plan.twist)!;
}

function start(plan: Plan, seed: number): Run {
  const { game } = entryFor(plan).load();
  if (plan.twist) return new Run(game, taskOf(plan, seed - 1));
  const choices = answerChoices(game, plan.choices ?? {});
  const level = plan.level ?? 1;
  return new Run(
    game,
    newSetup(game, { seed, choices, level, levels: levelsOf(plan), saved: saveOf(plan), pack: 'Frozen' }),
  );
}

function bytesOf(plan: Plan, run: Run): Buffer {
  const isContinued = plan.stages.some((stage) => stage.isContinued);
  const recording = new Recording(entryFor(plan), run, dateOf(Date.now()));
  return recording.bytes(isContinued ? { unranked: TAKEN_OVER } : {});
}

function takenOver(plan: Plan, run: Run): Run {
  const { timeline } = openReplay(decodeReplay(bytesOf(plan, run)), NO_METER);
  const playback = new Playback(run.game, timeline);
  playback.seek(run.ticks - run.game.ticksPerSecond);
  return playback.takenOver();
}

function play(plan: Plan, seed: number): Run {
  const { bot } = entryFor(plan).load();
  const random = createRandom(seed);
  let run = start(plan, seed);
  run.loadNow();
  for (const { by, until, isContinued } of plan.stages) {
    if (isContinued) run = takenOver(plan, run);
    const sources = by.map((player) => player(bot, random));
    while (!run.isOver && run.seconds < MOST_SECONDS && !until?.(run)) {
      run.step(sources);
      run.loadNow();
    }
  }
  return run;
}

function firstFittingRun(plan: Plan): Run | undefined {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = play(plan, seed);
    if (run.state.outcome === plan.outcome && (plan.wanted?.(run) ?? true)) return run;
  }
  return undefined;
}

function record(plan: Plan, name: string): void {
  const run = firstFittingRun(plan);
  if (!run) {
    console.error(`${name}: none of ${MOST_SEEDS} seeds ends as planned`);
    process.exitCode = 1;
    return;
  }
  const bytes = bytesOf(plan, run);
  writeFileSync(join(REPLAYS, name), bytes);
  appendFileSync(CHECKSUMS, `${checksumLine(name, bytes)}\n`);
  console.log(`${name}: seed ${run.setup.seed}, ${Math.round(run.seconds)} s, ${bytes.length} bytes`);
}

for (const plan of PLANS) {
  const name = fileNameOf(plan);
  if (!existsSync(join(REPLAYS, name))) record(plan, name);
}
const trails = frozenTrails();
for (const name of readdirSync(REPLAYS).filter((each) => !trails.has(each))) {
  const replay = openReplay(readReplay(join(REPLAYS, name)), NO_METER);
  appendFileSync(TRAILS, `${trailOf(replay)}  ${name}\n`);
}
