import { Terminal } from '@xterm/headless';
import { spawn, type IPty } from 'node-pty';
import { spawnSync } from 'node:child_process';
import { PROGRAM, scratch } from './folders';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  f1: '\x1bOP',
  f2: '\x1bOQ',
  f8: '\x1b[19~',
  f9: '\x1b[20~',
  f10: '\x1b[21~',
  escape: '\x1b',
};

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export interface PtyOptions {
  cols?: number;
  rows?: number;
  env?: Record<string, string>;
  home?: string;
  kitty?: boolean;
  command?: string;
}

const running = new Set<Pty>();
if (typeof afterEach === 'function') afterEach(() => running.forEach((pty) => pty.kill()));

/** The built program in a real pty, with a terminal emulator at the other end. */
export class Pty {
  readonly terminal: Terminal;
  readonly process: IPty;
  readonly home: string;
  readonly exited: Promise<number>;
  output = '';

  constructor(
    words: string[] = [],
    { cols = 80, rows = 24, env = {}, home = scratch(), kitty, command }: PtyOptions = {},
  ) {
    this.home = home;
    this.terminal = new Terminal({ cols, rows, allowProposedApi: true });
    this.process = spawn(command ?? process.execPath, command ? words : [PROGRAM, ...words], {
      cols,
      rows,
      cwd: home,
      name: env.TERM ?? 'xterm-256color',
      env: { HOME: home, PATH: '/nonexistent', LANG: 'C.UTF-8', ...env },
    });
    this.process.onData((data) => {
      this.output += data;
      if (kitty && data.includes('\x1b[?u')) this.send('\x1b[?0u');
      this.terminal.write(data);
    });
    this.terminal.onData((reply) => this.send(reply));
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
    return Array.from({ length: this.terminal.rows }, (_, y) => active.getLine(active.baseY + y)!.translateToString());
  }

  get text() {
    return this.lines.join('\n');
  }

  send(keys: string) {
    if (running.has(this)) this.process.write(keys);
  }

  async type(...keys: string[]) {
    for (const key of keys) {
      this.send(key);
      await sleep(key === KEYS.escape ? 120 : 30);
    }
  }

  async until(condition: () => unknown, what = String(condition), limit = 15_000) {
    for (const deadline = Date.now() + limit; !condition(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Never saw ${what} on this screen:\n${this.text}`);
    }
  }

  see(expected: string | RegExp, limit?: number) {
    return this.until(
      () => (typeof expected === 'string' ? this.text.includes(expected) : expected.test(this.text)),
      String(expected),
      limit,
    );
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
    this.process.resize(cols, rows);
  }

  kill() {
    if (running.has(this)) this.process.kill('SIGKILL');
  }
}

/** Runs a command in a pipe. */
export function run(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    encoding: 'utf8',
    env: { HOME: scratch() },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}
