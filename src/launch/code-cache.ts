import {
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

const CACHE_NAME = 'code.cache';
/** A start has such a file, with its process id, from reading the cache until it is under way. */
const MARKER_NAME = /^starting-(\d+)$/;
/** Release 1.1.0 had a cache for each command and part of the program. */
const OBSOLETE_NAME = /^(menu|play|landscape|other)-\w+\.cache(\.\d+)?$/;
const CHECKSUM_BYTES = 4;

export interface CachedCode {
  /** The commands that have added to it. */
  commands: string[];
  code: Buffer;
}

/** V8 accepts code from another build of the same Node, or for another source of the same length, and then crashes. */
function keyFor(source: Buffer): string {
  const binary = realpathSync.native(process.execPath);
  const { size, mtimeMs, ctimeMs } = statSync(binary);
  const node = [binary, size, mtimeMs, ctimeMs, process.versions, process.platform, process.arch];
  const flags = [process.execArgv, process.env.NODE_OPTIONS];
  return JSON.stringify([node, flags, source.length, crc32(source)]);
}

/** Whatever goes wrong with the cache only costs time. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isOtherProcess(pid: number): boolean {
  return pid !== process.pid && Boolean(attempt(() => process.kill(pid, 0)));
}

/** The one file of compiled code: a checksum of the rest, a line of JSON with the key and the commands, and V8's data. */
export class CodeCache {
  private readonly path: string;
  private readonly marker: string;
  private readonly key?: string;

  constructor(
    private readonly folder: string,
    source: Buffer,
  ) {
    this.path = join(folder, CACHE_NAME);
    this.marker = join(folder, `starting-${process.pid}`);
    // Taken now, since Node may be upgraded while it runs.
    this.key = attempt(() => keyFor(source));
  }

  /** Nothing unless the cache is whole and of this very Node and source. Call `close` once the start has survived it. */
  open(): CachedCode | undefined {
    return attempt(() => {
      this.discardAfterCrash();
      const cached = this.read();
      // Where no marker can be written, a crash would repeat for ever, so the cache stays unused.
      if (cached) writeFileSync(this.marker, '', { flag: 'wx' });
      return cached;
    });
  }

  close(): void {
    attempt(() => unlinkSync(this.marker));
  }

  /** It needs no temporary file, because a reader passes over half a cache. */
  write(script: Script, command: string, used?: CachedCode): void {
    if (!this.key) return;
    try {
      const code = script.createCachedData();
      // During long work V8 drops code that lies idle, and then the other commands must add theirs again.
      const kept = used && code.length >= used.code.length ? used.commands : [];
      const head = JSON.stringify({ key: this.key, commands: [...kept, command] });
      const body = Buffer.concat([Buffer.from(`${head}\n`), code]);
      const checksum = Buffer.alloc(CHECKSUM_BYTES);
      checksum.writeUInt32LE(crc32(body));
      mkdirSync(this.folder, { recursive: true });
      for (const name of readdirSync(this.folder))
        if (name === CACHE_NAME || OBSOLETE_NAME.test(name)) rmSync(join(this.folder, name), { force: true });
      writeFileSync(this.path, Buffer.concat([checksum, body]), { flag: 'wx', mode: 0o600 });
    } catch (error) {
      const isWrittenByAnother = (error as NodeJS.ErrnoException).code === 'EEXIST';
      if (!isWrittenByAnother) attempt(() => unlinkSync(this.path));
    }
  }

  private read(): CachedCode | undefined {
    const stats = statSync(this.path);
    // Under sudo, the folder may be that of another user, whose code must not run.
    const isOwn = stats.uid === (process.getuid?.() ?? stats.uid);
    if (!stats.isFile() || !isOwn) return undefined;
    const bytes = readFileSync(this.path);
    const body = bytes.subarray(CHECKSUM_BYTES);
    if (bytes.readUInt32LE() !== crc32(body)) return undefined;
    const headEnd = body.indexOf('\n');
    const { key, commands } = JSON.parse(body.toString('utf8', 0, headEnd));
    return key === this.key ? { commands, code: body.subarray(headEnd + 1) } : undefined;
  }

  /** A marker that has outlived its process tells of a start that died, perhaps of the cache. */
  private discardAfterCrash(): void {
    for (const name of readdirSync(this.folder)) {
      const pid = MARKER_NAME.exec(name)?.[1];
      if (!pid || isOtherProcess(Number(pid))) continue;
      rmSync(this.path, { force: true });
      rmSync(join(this.folder, name), { force: true });
    }
  }
}
