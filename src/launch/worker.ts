// Starts the bundle in a worker thread, from the compiled code that the main thread has started from.
import { workerData } from 'node:worker_threads';
import { readBundle, runBundle } from './bundle';

runBundle(readBundle(), workerData).entry.startWorker();
