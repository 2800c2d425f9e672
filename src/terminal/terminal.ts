import { closeSync, readSync } from 'node:fs';
import type { InputEvent } from '../core/input';
import type { Size } from '../core/numbers';
import type { Adapter } from '../video/adapters';
import type { Display, DisplayListener } from '../video/display';
import type { Frame } from '../video/frame';
import { Decoder, type Decoded } from './decoder';
import { LinkMeter } from './link-meter';
import { Output } from './output';
import { Painter } from './painter';
import { depthOf } from './palette';

const MODES = ['1049', '1000', '1002', '1006', '1004']; // second screen, clicks, drags, their SGR form, focus
const ENTER = MODES.map((mode) => `\x1b[?${mode}h`).join('') + '\x1b[?25l\x1b[?7l\x1b[r\x1b>';
const LEAVE =
  '\x1b[m\x1b[?7h\x1b[?25h' +
  MODES.map((mode) => `\x1b[?${mode}l`)
    .reverse()
    .join('');
/** An xterm that was started with LANG=C reads Latin-1, but can be switched to UTF-8 and back. */
const IS_LATIN_XTERM =
  !/utf-?8/i.test(process.env.XTERM_LOCALE ?? 'utf8') && Boolean(process.env.TERM?.startsWith('xterm'));
const [UTF8_ON, UTF8_OFF] = IS_LATIN_XTERM ? ['\x1b%G', '\x1b%@'] : ['', ''];
const KITTY_QUESTION = '\x1b[?u',
  KITTY_ON = '\x1b[>31u',
  KITTY_OFF = '\x1b[<u';

/** How long the rest of a sequence may take. Esc alone cannot wait long, because it is also a key. */
const ESCAPE_WAIT_MS = 40,
  SEQUENCE_WAIT_MS = 500;
const LEAVE_WAIT_MS = 1500;
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** Owns the terminal's modes, and restores them on every way out. */
export class Terminal implements Display {
  readonly depth = depthOf(process.env);
  reportsReleases = false;
  private listener!: DisplayListener;
  private entered = false;
  private skippedFrame = false;
  private escapeTimer?: NodeJS.Timeout;
  private meter = new LinkMeter();
  private readonly decoder = new Decoder();
  private readonly painter = new Painter();
  private readonly output = new Output(
    () => this.caughtUp(),
    () => this.gone(),
  );

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  get isSlow(): boolean {
    return this.meter.isSlow;
  }

  open(listener: DisplayListener): void {
    this.listener = listener;
    process.on('exit', () => this.leave());
    for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => this.exit(code));
    process.on('SIGTSTP', this.suspend);
    process.on('uncaughtException', (error) => {
      this.leave();
      console.error('Diskette has crashed. Please report this:', error);
      this.exit(1);
    });
    process.stdout.on('resize', () => this.redraw());
    process.stdin.setEncoding('utf8');
    process.stdin.on('data', (chunk: string) => this.receive(chunk));
    process.stdin.on('end', () => this.gone()).on('error', () => this.gone());
    this.enter();
  }

  ready(): boolean {
    this.skippedFrame = this.output.behind;
    return this.entered && !this.skippedFrame;
  }

  show(frame: Frame, adapter: Adapter): void {
    const changes = this.painter.paint(frame, adapter, this.size);
    if (changes) this.output.write(`\x1b[?2026h${changes}\x1b[?2026l`);
    if (this.output.behind) this.meter.sent(changes.length, Date.now());
  }

  bell(): void {
    if (this.entered && !this.output.behind) this.output.write('\x07');
  }

  exit(code: number): void {
    this.leave();
    process.exit(code);
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.entered = true;
    this.output.setBlocking(false);
    this.output.write(UTF8_ON + ENTER + KITTY_QUESTION, true);
  }

  private leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.output.write((this.reportsReleases ? KITTY_OFF : '') + LEAVE + UTF8_OFF, this.output.answers);
    this.reportsReleases = false;
    this.drain();
    this.output.setBlocking(true);
    process.stdin.setRawMode(false);
  }

  /** Reads up to the answer to our last question, so that no release, click or answer lands in the shell. */
  private drain(): void {
    const deadline = Date.now() + LEAVE_WAIT_MS;
    const buffer = Buffer.alloc(4096);
    while (Date.now() < deadline) {
      const written = this.output.flush();
      try {
        const length = readSync(0, buffer);
        if (length === 0) return;
        for (const event of this.decoder.feed(buffer.toString('utf8', 0, length))) {
          if (event.type === 'reply' && event.to === 'status') this.output.answered();
        }
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EAGAIN' || (written && !this.output.openQuestions)) return;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      }
    }
  }

  /** The window was closed, so there is nothing to restore. */
  private gone(): void {
    this.entered = false;
    // Node would try to reset the dead terminal on its way out, and abort.
    for (const descriptor of [0, 1, 2]) closeSync(descriptor);
    process.exit(EXIT_CODES.SIGHUP);
  }

  private readonly suspend = (): void => {
    this.leave();
    process.off('SIGTSTP', this.suspend);
    // The whole group must stop, or the shell would go on waiting for a parent such as npm.
    process.kill(0, 'SIGTSTP');
    // Timers stand still with the process, so this runs after `fg`, or at once where there is no job control.
    setTimeout(() => {
      process.on('SIGTSTP', this.suspend);
      this.enter();
      this.painter.forget();
      this.listener.resumed();
    }, 20);
  };

  private redraw(): void {
    this.meter = new LinkMeter();
    this.painter.forget();
    if (this.entered) this.output.write('\x1b[r');
    this.listener.repaint();
  }

  private caughtUp(): void {
    this.meter.caughtUp(Date.now());
    if (this.skippedFrame && this.entered) this.listener.repaint();
  }

  private receive(chunk: string): void {
    clearTimeout(this.escapeTimer);
    this.dispatch(this.decoder.feed(chunk));
    if (!this.decoder.unfinished) return;
    const wait = this.decoder.unfinished === '\x1b' ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
    this.escapeTimer = setTimeout(() => this.dispatch(this.decoder.giveUp()), wait);
  }

  private dispatch(decoded: Decoded[]): void {
    const events: InputEvent[] = [];
    const { origin } = this.painter;
    for (const event of decoded) {
      const pressed = event.type === 'key' && event.phase === 'press' ? event.name : '';
      if (event.type === 'reply') this.takeReply(event.to);
      else if (pressed === 'ctrl+z' && this.entered) this.suspend();
      else if (pressed === 'ctrl+l') this.redraw();
      else events.push(event.type === 'mouse' ? { ...event, x: event.x - origin.x, y: event.y - origin.y } : event);
    }
    if (events.length) this.listener.input(events);
  }

  private takeReply(to: 'kitty' | 'status'): void {
    if (to === 'status') this.output.answered();
    else if (this.entered && !this.reportsReleases) {
      this.reportsReleases = true;
      this.output.write(KITTY_ON);
    }
  }
}
