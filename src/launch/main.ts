#!/usr/bin/env node
// The `diskette` command. It runs the bundle beside it, from V8's compiled code where that is safe.
import envPaths from 'env-paths';
import { readFileSync } from 'node:fs';
import { wrap } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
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

const filename = join(__dirname, 'program.js');
const source = readFileSync(filename);
const cache = new CodeCache(envPaths('diskette', { suffix: '' }).cache, source);

const cached = cache.open();
afterOrAtExit(0, () => cache.close());
const script = new Script(wrap(source.toString()), { filename, cachedData: cached?.code });
const bundle = { exports: {} as typeof import('./program') };
script.runInThisContext()(bundle.exports, require, bundle, filename, __dirname);
const program = bundle.exports.startCommandLine();

// V8 compiles a function when it is first called, so the first run of each command has something to add to the cache.
afterOrAtExit(STARTED_MS, () => {
  const used = script.cachedDataRejected ? undefined : cached;
  const { commandName } = program;
  if (commandName && !used?.commands.includes(commandName)) cache.write(script, commandName, used);
});
