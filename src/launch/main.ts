#!/usr/bin/env node
// The `diskette` command. It runs the bundle beside it, from V8's compiled code where that is safe.
import envPaths from 'env-paths';
import { readBundle, runBundle } from './bundle';
import { CodeCache } from './code-cache';

/** By then a screen has drawn its first frames. Much later, V8 would have dropped the code that only a start needs. */
const STARTED_MS = 1000;

/** Calls back once: after a while, or at the exit if that comes first. */
function afterOrAtExit(ms: number, callback: () => void): void {
  const call = (): void => {
    clearTimeout(timer);
    process.off('exit', call);
    callback();
  };
  const timer = setTimeout(call, ms).unref();
  process.on('exit', call);
}

const source = readBundle();
const cache = new CodeCache(envPaths('diskette', { suffix: '' }).cache, source);

const cached = cache.open();
afterOrAtExit(0, () => cache.close());
const { script, entry } = runBundle(source, cached?.code);
const program = entry.startCommandLine(cached?.code);

// V8 compiles a function when it is first called, so the first run of each command has something to add to the cache.
afterOrAtExit(STARTED_MS, () => {
  const used = script.cachedDataRejected ? undefined : cached;
  const { commandName } = program;
  if (commandName && !used?.commands.includes(commandName)) cache.write(script, commandName, used);
});
