import { spawn, type IPty } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, ROOT, scratch } from './folders';

export const KEYS = {
  end: '\x1b[F',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  f1: '\x1bOP',
  f2: '\x1bOQ',
  f8: '\x1b[19~',
  f9: '\x1b[20~',
  f10: '\x1b[21~',
  escape: '\x1b',
};

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A key that comes again much sooner than this would be taken for held. */
const TAP_GAP_MS = 150;

export interface PtyOptions {
  cols?: number;
  rows?: number;
  env?: Record<string, string>;
  home?: string;
  /** The flags of the kitty keyboard protocol that the terminal grants. */
  kitty?: number;
  /** Its answer to the question what it is. */
  identity?: string;
  /** The images that it says it shows, in cells of 8 by 16. */
  images?: 'kitty' | 'sixel';
  /** How long the terminal's answers take. */
  lagMs?: number;
  /** The program's clock runs five times as fast. */
  isFast?: boolean;
  command?: string;
  /** A command that runs the program. */
  wrapper?: string[];
  /** A growing file from which the emulator reads the picture, in place of the pty. */
  screenCopy?: string;
}

/** Takes from root the right to pass over file permissions. */
export const withoutRoot = process.getuid?.()
  ? []
  : ['/usr/bin/setpriv', '--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all'];

/** Starts that have no home folder of their own share a code cache, so the program is not compiled for each. */
const SHARED_CACHE = { XDG_CACHE_HOME: join(ROOT, 'node_modules/.cache/tests', process.env.JEST_WORKER_ID ?? '') };

const running = new Set<Pty>();
/** Node's warnings, and text from standard error that reached the screen while it was ours. */
const strayErrors: string[] = [];
if (typeof afterEach === 'function')
  afterEach(() => {
    running.forEach((pty) => pty.kill());
    expect(strayErrors.splice(0)).toEqual([]);
  });

/** The built program in a real pty, with a terminal emulator at the other end. */
export class Pty {
  readonly terminal: Terminal;
  readonly process: IPty;
  readonly home: string;
  readonly exited: Promise<number>;
  output = '';
  /** Kept until more has been written, since tests look at the screen all the time. */
  private shownLines?: string[];
  lagMs?: number;
  private following?: NodeJS.Timeout;
  private lastSent = { keys: '', at: 0 };

  constructor(
    words: string[] = [],
    {
      cols = 80,
      rows = 24,
      env = {},
      home,
      kitty,
      identity,
      images,
      lagMs,
      isFast,
      command,
      wrapper = [],
      screenCopy,
    }: PtyOptions = {},
  ) {
    this.home = home ?? scratch();
    this.terminal = new Terminal({ cols, rows, allowProposedApi: true });
    const preloads = ['error-spy.js', ...(isFast ? ['fast-clock.js'] : [])];
    const [file, ...rest] = [...wrapper, ...(command ? [command] : [process.execPath, PROGRAM]), ...words];
    this.process = spawn(file, rest, {
      cols,
      rows,
      cwd: this.home,
      name: env.TERM ?? 'xterm-256color',
      env: {
        HOME: this.home,
        ...(!home && SHARED_CACHE),
        PATH: '/nonexistent',
        LANG: 'C.UTF-8',
        NODE_OPTIONS: preloads.map((name) => `-r "${join(__dirname, name)}"`).join(' '),
        ...env,
      },
    });
    this.process.onData((data) => {
      this.output += data;
      if (!screenCopy) this.show(data);
    });
    if (screenCopy) this.follow(screenCopy);
    this.lagMs = lagMs;
    this.answerAs(kitty, identity);
    if (images) this.claim(images);
    this.terminal.parser.registerOscHandler(777, (kind) => {
      if (kind !== 'error' || this.terminal.buffer.active.type === 'alternate') strayErrors.push(kind);
      return true;
    });
    this.terminal.onData((reply) => this.answer(reply));
    running.add(this);
    this.exited = new Promise((resolve) =>
      this.process.onExit(({ exitCode, signal }) => {
        running.delete(this);
        this.terminal.write('', () => resolve(signal ? -signal : exitCode));
      }),
    );
  }

  get lines() {
    const { active } = this.terminal.buffer;
    const lineAt = (y: number) => active.getLine(active.baseY + y)!.translateToString();
    return (this.shownLines ??= Array.from({ length: this.terminal.rows }, (_, y) => lineAt(y)));
  }

  get text() {
    return this.lines.join('\n');
  }

  /** The pictures that it has written, without its questions. */
  get frames() {
    return this.output.match(/\x1b\[\?2026h[^]*?\x1b\[\?2026l/g)!;
  }

  /** The text without blanks and box sides, for finding what may be wrapped. */
  get words() {
    return this.lines
      .map((line) => /║(.*)║/.exec(line)?.[1] ?? line)
      .join('')
      .replace(/[\s►║]/g, '');
  }

  send(keys: string) {
    this.lastSent = { keys, at: Date.now() };
    this.write(keys);
  }

  async type(...keys: string[]) {
    for (const key of keys) {
      if (key === this.lastSent.keys) await sleep(Math.max(0, this.lastSent.at + TAP_GAP_MS - Date.now()));
      this.send(key);
      await sleep(key === KEYS.escape ? 60 : 10);
    }
  }

  /** As a terminal without releases sends a key that is held for a second. */
  async hold(key: string) {
    this.send(key);
    await sleep(400);
    for (let count = 0; count < 20; count++) {
      this.send(key);
      await sleep(30);
    }
  }

  async until(condition: () => unknown, what = String(condition), limit = 15_000) {
    for (const deadline = Date.now() + limit; !condition(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Never saw ${what} on this screen:\n${this.text}`);
    }
  }

  see(expected: string | RegExp, limit?: number) {
    const isShown = () => (typeof expected === 'string' ? this.text.includes(expected) : expected.test(this.text));
    // A frame that is half drawn still holds the words of the screen before.
    const isWhole = () => !this.terminal.modes.synchronizedOutputMode;
    return this.until(() => isWhole() && isShown(), String(expected), limit);
  }

  /** For a key that counts only when the game is ready for it. */
  async pressUntil(key: string, expected: string | RegExp, everyMs = TAP_GAP_MS) {
    const timer = setInterval(() => this.send(key), everyMs);
    await this.see(expected).finally(() => clearInterval(timer));
  }

  /** Until no frame is half drawn. */
  async settled() {
    await this.until(() => this.output.endsWith('\x1b[?2026l') || this.output.endsWith('\x1b[5n'));
    await new Promise<void>((resolve) => this.terminal.write('', resolve));
  }

  click(label: string) {
    const y = this.lines.findIndex((line) => line.includes(label));
    this.clickAt(this.lines[y].indexOf(label), y);
  }

  clickAt(x: number, y: number, button = 0) {
    this.send(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`);
  }

  resize(cols: number, rows: number) {
    this.terminal.resize(cols, rows);
    this.shownLines = undefined;
    this.process.resize(cols, rows);
  }

  /** Closes the window. */
  hangUp() {
    (this.process as unknown as { destroy(): void }).destroy();
  }

  kill() {
    this.stopFollowing();
    if (running.has(this)) this.process.kill('SIGKILL');
  }

  private show(data: string | Buffer) {
    this.terminal.write(data, () => (this.shownLines = undefined));
  }

  private follow(path: string) {
    let shown = 0;
    const showNews = () => {
      const bytes = readFileSync(path);
      if (bytes.length > shown) this.show(bytes.subarray(shown));
      shown = bytes.length;
    };
    this.following = setInterval(showNews, 10);
    this.process.onExit(() => {
      if (this.following) showNews();
      this.stopFollowing();
    });
  }

  private stopFollowing() {
    clearInterval(this.following);
    this.following = undefined;
  }

  private write(text: string) {
    if (running.has(this)) this.process.write(text);
  }

  private answer(text: string) {
    if (this.lagMs) setTimeout(() => this.write(text), this.lagMs).unref();
    else this.write(text);
  }

  private claim(images: 'kitty' | 'sixel') {
    const features = images === 'kitty' ? '\x1b_Gi=31;OK\x1b\\\x1b[?62;c' : '\x1b[?62;4c';
    this.terminal.options.windowOptions = { getCellSizePixels: true };
    this.terminal.parser.registerCsiHandler({ final: 'c' }, () => (this.answer(features), true));
    this.terminal.parser.registerCsiHandler({ final: 't' }, () => (this.answer('\x1b[6;16;8t'), true));
  }

  private answerAs(kitty?: number, identity?: string) {
    let flags = 0;
    const on = (prefix: string, final: string, handle: () => void) =>
      this.terminal.parser.registerCsiHandler({ prefix, final }, () => (handle(), true));
    if (identity) on('>', 'c', () => this.answer(`\x1b[>${identity}c`));
    if (!kitty) return;
    on('>', 'u', () => (flags = kitty));
    on('<', 'u', () => (flags = 0));
    on('?', 'u', () => this.answer(`\x1b[?${flags}u`));
  }
}

function inPipe(command: string, words: string[]) {
  const home = scratch();
  const options = {
    encoding: 'utf8',
    cwd: home,
    env: { HOME: home, ...SHARED_CACHE, PATH: '/usr/bin:/bin' },
    maxBuffer: 2 ** 28,
  } as const;
  const { status, stdout, stderr } = spawnSync(command, words, options);
  return { status, stdout, stderr };
}

/** Runs a command in a pipe. */
export const run = (...words: string[]) => inPipe(process.execPath, [PROGRAM, ...words]);

/** The same from a shell script, in which `"$@"` is the command. */
export const runInShell = (script: string, ...words: string[]) =>
  inPipe('/bin/bash', ['-c', script, '-', process.execPath, PROGRAM, ...words]);
