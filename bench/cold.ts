import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { sum } from '../src/core/numbers';
import { GAMES } from '../src/games/registry';
import { ParsedFile } from '../src/landscape/render/scene';
import type { LandscapeMap } from '../src/landscape/scenario/map';
import { plainPainters } from '../test/landscape/plain-evaluator';
import { CORPUS, hasCorpus } from '../test/support/corpus';
import { ROOT, scratch } from '../test/support/folders';
import { packsIn } from '../test/support/packs';
import { sleep } from '../test/support/pty';
import { Probe, diskette, percentile, surroundings } from './probe';
import { fastest, report } from './report';

const STARTS = 31,
  PRESSES = 400;
/** An estimate of the C++ engine's time for the real maps, as a share of the warm plain evaluator's. */
const ENGINE_SHARE = 0.5;

const node = (source: string): string[] => [process.execPath, join(scratch({ 'bare.js': source }), 'bare.js')];

/** The cache grows with each command, and a full one is the slowest to read. */
async function fillCache(): Promise<void> {
  for (const words of [[], ...GAMES.map(({ id }) => ['play', id, '--no-menu'])]) {
    const probe = new Probe(diskette(...words));
    await probe.until(words.length ? 'Pause' : 'Quit');
    await probe.quit();
  }
  await timeOf(diskette('landscape', join(ROOT, 'levels/landscape/2 Islands'), '--format=grid'));
  await timeOf(diskette('check', join(ROOT, 'levels')));
  await timeOf(diskette('scores'));
}

/** Taking turns spreads the machine's moods over all of them. Each start has a new home folder. */
export async function start(): Promise<void> {
  await fillCache();
  const programs: [name: string, command: string[], marker: string][] = [
    ['bare node', node('process.stdout.write("ready")'), 'ready'],
    ['the menu', diskette(), 'Quit'],
    ['the menu, without a cache', ['/usr/bin/env', 'XDG_CACHE_HOME=', ...diskette()], 'Quit'],
    ['play tetris --no-menu', diskette('play', 'tetris', '--no-menu'), 'Score'],
    ['play quappe --no-menu', diskette('play', 'quappe', '--no-menu'), 'Frogs'],
    ['play digger --no-menu', diskette('play', 'digger', '--no-menu'), 'Flints'],
  ];
  const times = programs.map((): number[] => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [index, [, command, marker]] of programs.entries()) {
      const probe = new Probe(command);
      times[index].push(await probe.until(marker));
      await probe.quit();
      await sleep(30);
    }
  }
  const medians = times.map((each) => percentile(each, 0.5));
  const rows = programs.map(([name], index) => ({
    Program: name,
    ms: medians[index],
    'x node': medians[index] / medians[0],
  }));
  report('To the first frame', rows);
}

/** From the first seconds of a game on, while Node has compiled little of it. */
export async function keys(): Promise<void> {
  await fillCache();
  const echo = 'process.stdin.setRawMode(true).on("data", (key) => process.stdout.write(key)); console.log("Score")';
  const probes = [node(echo), diskette('play', 'tetris', '--no-menu')].map((command) => new Probe(command));
  const answers = probes.map((): number[] => []);
  for (const probe of probes) await probe.until('Score');
  await sleep(1500);
  for (let press = 0; press < 2 * PRESSES; press++) {
    // A landed piece slides on, and a new one follows, so nearly every key has an answer.
    const time = await probes[press % 2].answer(press & 2 ? '7' : '9');
    if (time) answers[press % 2].push(time);
    await sleep(10 + ((press * 7) % 23));
  }
  for (const probe of probes) probe.stop();
  const row = (name: string, share: number): Record<string, string | number> => {
    const [bare, tetris] = answers.map((times) => percentile(times, share));
    return { Key: name, 'Echo, ms': bare, 'Tetris, ms': tetris, 'x echo': tetris / bare };
  };
  report('From a key to its output', [row('median', 0.5), row('p99', 0.99)]);
}

export async function stillness(): Promise<void> {
  const rows = [];
  for (const [cols, lines] of [
    [80, 24],
    [150, 42],
  ]) {
    const probe = new Probe(diskette('play', 'digger', '--no-menu', '--seed', '1'), cols, lines);
    await probe.until('Flints');
    probe.send(' ');
    await sleep(5000);
    const { cpu, frames } = await probe.load(() => sleep(30_000));
    rows.push({ Window: `${cols}x${lines}`, 'CPU %': cpu, 'Frames a second': frames });
    probe.stop();
  }
  report('Digger, while the miner stands still', rows);
}

/** Milliseconds until a command has ended. As in `Probe`, the fork of our own large process is not its time. */
async function timeOf([program, ...words]: string[]): Promise<number> {
  const child = spawn(program, words, { env: surroundings() });
  const started = performance.now();
  child.stdout.resume();
  child.stderr.resume();
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${words.join(' ')} ended with ${status}`);
  return performance.now() - started;
}

/** The sides take turns, and each counts with the best of three runs. */
async function timesFor(map: LandscapeMap, factor: number): Promise<[engine: number, command: number]> {
  const size = { width: factor * map.size.width, height: factor * map.size.height };
  const command = diskette('landscape', dirname(map.file.path), '--format=grid', `--size=${size.width}x${size.height}`);
  let [plain, whole] = [Infinity, Infinity];
  for (let run = 0; run < 3; run++) {
    plain = Math.min(
      plain,
      fastest(() => plainPainters(new ParsedFile({ ...map, size }, 1).scene(map.index)), 1),
    );
    // Our own collector would otherwise still hold the second core.
    await sleep(200);
    whole = Math.min(whole, await timeOf(command));
  }
  return [ENGINE_SHARE * plain, whole];
}

/** Without the published scenarios, our own maps are used. */
export async function maps(): Promise<void> {
  await fillCache();
  const packs = packsIn('landscape', hasCorpus ? join(CORPUS, 'landscape/real') : undefined);
  const all: LandscapeMap[] = packs.flatMap(({ levels }) => (hasCorpus ? levels.slice(-1) : levels));
  const rows = [];
  for (const factor of [1, 2]) {
    const times: number[][] = [];
    for (const map of all) times.push(await timesFor(map, factor));
    const [engine, command] = [0, 1].map((side) => sum(times.map((each) => each[side])));
    rows.push({
      'Width and height': `x ${factor}`,
      'Engine (estimate), ms': engine,
      'Diskette, ms': command,
      'Times as fast': engine / command,
    });
  }
  report(`landscape --format grid on ${all.length} maps`, rows);
}
