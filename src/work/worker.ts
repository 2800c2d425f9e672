// The entry point of the worker thread, which runs one task at a time.
import { parentPort } from 'node:worker_threads';
import { useLanguage } from '../storage/language-files';
import type { WorkerMessage } from './background';
import { runTask, type InputOf, type TaskName } from './tasks';

const REPORT_MS = 50;

const send = (message: WorkerMessage): void => parentPort!.postMessage(message);

parentPort!.on(
  'message',
  ({ name, input, language }: { name: TaskName; input: InputOf<TaskName>; language: string }) => {
    useLanguage(language);
    let reportedAt = -Infinity;
    const result = runTask(name, input, {
      now: () => performance.now(),
      sendEarly: (part) => send({ type: 'early', part }),
      report(step, share) {
        if (performance.now() - reportedAt < REPORT_MS) return;
        reportedAt = performance.now();
        send({ type: 'progress', progress: { step, share } });
      },
    });
    send({ type: 'done', result });
  },
);
