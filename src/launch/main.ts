#!/usr/bin/env node
// The program's entry. It runs the bundle beside it, from V8's compiled code where it can.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCache, writeCache } from './code-cache';

/** The build puts the hash of the bundle here. */
declare const BUILD_MARK: string;

/** These take milliseconds each to load, and most starts never call them. */
const SLOW_MODULES = /^(node:)?(child_process|crypto|v8|worker_threads)$/;
/** Commands that must be quick have a cache of their own, since a larger one takes longer to read. */
const QUICK_COMMANDS = ['menu', 'play', 'landscape'];

const [command = 'menu'] = process.argv.slice(2);
const cacheName = `${QUICK_COMMANDS.includes(command) ? command : 'other'}.cache`;

function requireLate(name: string): unknown {
  const load = (): Record<string | symbol, unknown> => require(name) as Record<string | symbol, unknown>;
  return SLOW_MODULES.test(name) ? new Proxy({}, { get: (_, key) => load()[key] }) : load();
}

/** The cache that we ship fits only the Node that made it. For any other, the first start leaves one for the next. */
function ownCachePath(): string {
  const { cache } = (require('env-paths') as typeof import('env-paths'))('diskette', { suffix: '' });
  return join(cache, cacheName);
}

function compiled(): Script {
  const filename = join(__dirname, 'program.js');
  const source = readFileSync(filename, 'latin1');
  const from = (path: string): Script | undefined => {
    const cachedData = readCache(path, BUILD_MARK);
    const script = cachedData && new Script(source, { filename, cachedData });
    return script?.cachedDataRejected ? undefined : script;
  };
  const shipped = join(__dirname, cacheName);
  const isRehearsal = process.env.DISKETTE_REHEARSAL !== undefined;
  const cached = from(shipped) ?? from(ownCachePath());
  const script = cached ?? new Script(source, { filename });
  if (isRehearsal || !cached)
    process.on('exit', () => writeCache(isRehearsal ? shipped : ownCachePath(), BUILD_MARK, script));
  return script;
}

compiled().runInThisContext()(Object.assign(requireLate, { resolve: require.resolve }), __dirname, __filename);
