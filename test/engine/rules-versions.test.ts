import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { NO_METER } from '../../src/core/progress';
import { LEVEL_KINDS } from '../../src/games/registry';
import { runFrom } from '../../src/host/network/joining';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { readSave } from '../../src/host/session/saves';
import { LevelRestorer } from '../../src/levels/stored-level';
import { readReplay } from '../../src/storage/replay-format';
import { UnfinishedRuns } from '../../src/storage/runs/unfinished';
import { openReplay } from '../../src/work/replays/opening';
import { Recording } from '../../src/work/replays/recording';
import { TASKS } from '../../src/work/tasks';
import { entryOf, runOf } from '../golden/setups';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

const RUSHHOUR = entryOf({ game: 'rushhour' });

function playedFor(ticks: number, rules: number, players = '1') {
  const run = runOf({ game: 'rushhour', rules, level: 1, choices: { difficulty: 'easy', players } }, 1);
  while (run.ticks < ticks) run.step();
  return run;
}

const bytesOf = (run) => new Recording(RUSHHOUR, run, '2026-01-01T00:00:00Z').bytes();

test('two versions play the same setup differently', () => {
  const [first, second] = [1, 2].map((rules) => playedFor(900, rules).state['traffic'].entered);
  expect(first).toBeGreaterThan(second);
});

test("a guest plays by the version of the host's run", () => {
  const opened = TASKS.openReplay({ bytes: bytesOf(playedFor(900, 1, '2')) }, NO_METER);
  expect(runFrom('rushhour', opened)['setup'].rules).toBe(1);
});

describe('on the screen', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  function goneOnWithAnOldRun() {
    const host = new TimedHost();
    const unfinished = new UnfinishedRuns(host.app.options.replaysFolder);
    mkdirSync(host.app.options.replaysFolder, { recursive: true });
    host.play('rushhour');
    host.app.close(host.app.top);
    unfinished.leave('rushhour', bytesOf(playedFor(600, 1)));
    for (const name of ['down', 'enter']) host.key(name);
    host.tasks.runAll();
    host.key('f10');
    host.wait(2000);
    return { host, unfinished };
  }

  test('a run that is gone on with keeps its version, and its replay verifies', () => {
    const { host, unfinished } = goneOnWithAnOldRun();
    host.app.close(host.app.top);
    const { summary, mismatch } = openReplay(readReplay(unfinished.latest('rushhour')!.path), NO_METER);
    expect(summary.ticks).toBeGreaterThan(700);
    expect(summary.rules).toBe(1);
    expect(mismatch).toBeUndefined();
  });

  test('playing again after it takes the latest rules', () => {
    const { host } = goneOnWithAnOldRun();
    (host.app.top as PlayScreen).restart();
    expect((host.app.top as PlayScreen).run.setup.rules).toBe(RUSHHOUR.load().game.rulesVersion);
  });

  function savedAndRead(rules: number) {
    const host = new TimedHost();
    const { state, setup } = host.play('spacemission');
    const { session } = host.app.top as PlayScreen;
    const path = join(scratch(), 'Quick.sav');
    writeFileSync(path, session.module.saves!.write(state, { ...setup, rules }));
    return readSave(session, path);
  }

  test('a save keeps its version', () => expect(savedAndRead(1)).toMatchObject({ rules: 1 }));

  test('a save with newer rules is refused', () => expect(savedAndRead(99)).toContain('version 99, from a newer'));
});

// 09f1bc3 made these from our levels, by putting odd numbers wherever it allowed them.
const ODD_LEVELS = JSON.parse(gunzipSync(readFileSync(join(ROOT, 'test/fixtures/09f1bc3/odd-levels.json.gz'))) + '');

test.each(LEVEL_KINDS)('no later check refuses a level of $id that a replay may hold', (kind) => {
  const faults = ODD_LEVELS[kind.id].flatMap((stored) => new LevelRestorer(kind).restore(stored)['fault'] ?? []);
  expect(ODD_LEVELS[kind.id].length).toBeGreaterThan(7);
  expect(faults).toEqual([]);
});
