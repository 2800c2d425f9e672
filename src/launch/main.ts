#!/usr/bin/env node
// The program's entry. It runs each part of the program when that is first needed, from V8's compiled code where it can.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCache, writeCache } from './code-cache';
import { ENTRY, FIRST_PART, SCREEN_OPENED } from './entry';
import { tuneForScreen, withUsualFlags } from './v8-flags';

/** The build puts the hash of all parts here. */
declare const BUILD_MARK: string;

/** By their paths, functions that start the modules of a part and return their exports. */
type Lender = Record<string, () => unknown>;

/** These take milliseconds each to load, and most starts never call them. */
const SLOW_MODULES = /^(node:)?(child_process|crypto|v8|worker_threads)$/;
const QUICK_COMMANDS = ['menu', 'play', 'landscape'];
/** By then the terminal has taken the first frame, and a few milliseconds go unnoticed. */
const FIRST_FRAME_MS = 50;

const lenders: Record<string, Lender> = {};

function requireLate(name: string): unknown {
  const load = (): Record<string | symbol, unknown> => require(name) as Record<string | symbol, unknown>;
  return SLOW_MODULES.test(name) ? new Proxy({}, { get: (_, key) => load()[key] }) : load();
}

/** A cache holds only what was compiled when it was made, so commands that must be quick have their own. */
function commandCacheName(part: string): string {
  const [command = 'menu'] = process.argv.slice(2);
  return `${QUICK_COMMANDS.includes(command) ? command : 'other'}-${part}.cache`;
}

/** Every command loads the first part, but each runs another share of it, and reading the rest would take time. */
function shippedCachePath(part: string): string {
  return join(__dirname, part === FIRST_PART ? commandCacheName(part) : `${part}.cache`);
}

/** The caches that we ship fit only the Node that made them. For any other, the first start leaves one for the next. */
function ownCachePath(part: string): string {
  const { cache } = (require('env-paths') as typeof import('env-paths'))('diskette', { suffix: '' });
  return join(cache, commandCacheName(part));
}

function compiled(part: string): Script {
  const filename = join(__dirname, `${part}.js`);
  const source = readFileSync(filename, 'latin1');
  const from = (path: string): Script | undefined => {
    const cachedData = readCache(path, BUILD_MARK);
    const script = cachedData && withUsualFlags(() => new Script(source, { filename, cachedData }));
    return script?.cachedDataRejected ? undefined : script;
  };
  const shipped = shippedCachePath(part);
  const isRehearsal = process.env.DISKETTE_REHEARSAL !== undefined;
  const cached = from(shipped) ?? from(ownCachePath(part));
  const script = cached ?? new Script(source, { filename });
  const keep = (): void => writeCache(isRehearsal ? shipped : ownCachePath(part), BUILD_MARK, script);
  if (isRehearsal || !cached) process.on('exit', () => withUsualFlags(keep));
  return script;
}

function borrow(part: string, path: string): unknown {
  if (!lenders[part]) {
    const module = { exports: {} };
    compiled(part).runInThisContext()(module, requireLate, __dirname, __filename, borrow);
    lenders[part] = module.exports;
  }
  return lenders[part][path]();
}

requireLate.resolve = require.resolve;
process.once(SCREEN_OPENED, () => setTimeout(tuneForScreen, FIRST_FRAME_MS));
borrow(FIRST_PART, ENTRY);
