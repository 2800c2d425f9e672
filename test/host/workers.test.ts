import { join } from 'node:path';
import { WorkerThreads } from '../../src/work/background';
import { scratch } from '../support/folders';

/** Workers that do this with each task. */
function workersThat(code: string) {
  const script = `const { parentPort } = require('node:worker_threads'); parentPort.on('message', () => { ${code} });`;
  return new WorkerThreads(join(scratch({ 'worker.js': script }), 'worker.js'));
}

const outcome = (workers: WorkerThreads, name) =>
  new Promise((resolve) =>
    workers.start(name, {}, { done: (result) => resolve({ result }), failed: (cause) => resolve({ cause }) }),
  );

test.each([
  ['process.exit()', 'the work on it has stopped unexpectedly'],
  ['throw new RangeError("Too far")', 'the work on it has failed with "RangeError: Too far"'],
  ['throw Object.assign(new Error(), { code: "ERR_WORKER_OUT_OF_MEMORY" })', 'there is not enough memory for it'],
])('after %s, a task is told why it has no result', async (code, cause) => {
  expect(await outcome(workersThat(code), 'loadLevel')).toEqual({ cause });
});

const STOPPED = expect.stringContaining('stopped');

test.each([
  ['findPacks', { result: { fault: STOPPED } }],
  ['openReplay', { result: { fault: STOPPED } }],
  ['renderMap', { result: STOPPED }],
  ['packsFor', { cause: STOPPED }],
  ['solve', { cause: STOPPED }],
])('%s hears of the death of its worker', async (name, expected) => {
  expect(await outcome(workersThat('process.exit()'), name)).toEqual(expected);
});

test('a worker that dies between two tasks is replaced', async () => {
  const workers = workersThat(`parentPort.postMessage({ type: 'done', result: 1 });`);
  await outcome(workers, 'solve');
  await workers['idle']!.worker.terminate();
  expect(await outcome(workers, 'solve')).toEqual({ result: 1 });
});

test('a task that is cancelled is not told of the end of its worker', async () => {
  const workers = workersThat('');
  const failed = jest.fn();
  const ended = new Promise((resolve) => {
    const worker = workers['newWorker']().on('exit', resolve);
    workers['keep'](worker);
  });
  workers.start('solve', {} as never, { done() {}, failed })();
  await ended;
  expect(failed).not.toHaveBeenCalled();
});
