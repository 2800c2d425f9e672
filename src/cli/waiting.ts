import { WorkerThreads } from '../work/background';
import type { InputOf, ResultOf, TaskName } from '../work/tasks';
import { Failure, badInput } from './failure';
import { ProgressLine } from './progress-line';

/** One for the whole program, so that a worker which has read the levels can go on to render them. */
export const background = new WorkerThreads();

/** Until then the keyboard is left alone, so that keys which are typed ahead reach the game. */
const QUIET_MS = 150;
const CANCEL_KEYS = ['\x1b', '\x03', '\x1c'];
const CANCELLED = 130;

/** Runs a task before the screen is taken over. It shows a progress line, and Esc ends the program. */
export function waitFor<Name extends TaskName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
  const { stdin } = process;
  const line = new ProgressLine();
  return new Promise((resolve, reject) => {
    const onKeys = (keys: Buffer): void => {
      if (!CANCEL_KEYS.includes(keys.toString()[0]) || keys.includes('[')) return;
      cancel();
      tidyUp();
      reject(new Failure('diskette: cancelled', CANCELLED));
    };
    const timer = setTimeout(() => stdin.isTTY && stdin.setRawMode(true).on('data', onKeys), QUIET_MS);
    const tidyUp = (): void => {
      clearTimeout(timer);
      if (stdin.isRaw) stdin.off('data', onKeys).pause().setRawMode(false);
      line.clear();
    };
    const cancel = background.start(name, input, {
      progress: ({ step, share }) => line.report(`Esc cancels. ${step}`, share),
      done(result) {
        tidyUp();
        resolve(result);
      },
      failed(cause) {
        tidyUp();
        reject(badInput(`the levels cannot be read: ${cause}`));
      },
    });
  });
}
