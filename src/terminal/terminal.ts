import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Size } from '../core/geometry';
import type { InputEvent } from '../core/input';
import type { Adapter, ColourDepth } from '../video/adapters';
import type { Display, DisplayListener, Pictures } from '../video/display';
import type { Frame } from '../video/frame';
import { Abilities } from './abilities';
import type { Decoded, Reply } from './decoder';
import { holdStandardError } from './held-errors';
import { InputReader } from './input-reader';
import { InputText } from './input-text';
import { JobControl, isInForeground } from './job-control';
import { LinkMeter } from './link-meter';
import { LinkProbe } from './link-probe';
import { Output } from './output';
import { Renderer } from './renderer';
import { RepeatMarker } from './repeats';

const MODES = ['1049', '1000', '1002', '1006', '1004']; // second screen, clicks, drags, their SGR form, focus
const ENTER = MODES.map((mode) => `\x1b[?${mode}h`).join('') + '\x1b[?25l\x1b[?7l\x1b[r\x1b>';
/** It starts by wiping the picture, which would stay behind the prompt where there is no second screen. */
const LEAVE =
  '\x1b[m\x1b[H\x1b[J\x1b[?7h\x1b[?25h' +
  MODES.map((mode) => `\x1b[?${mode}l`)
    .reverse()
    .join('');
/** An xterm that was started with LANG=C reads Latin-1, but can be switched to UTF-8 and back. */
const IS_LATIN_XTERM =
  !/utf-?8/i.test(process.env.XTERM_LOCALE ?? 'utf8') && Boolean(process.env.TERM?.startsWith('xterm'));
const [UTF8_ON, UTF8_OFF] = IS_LATIN_XTERM ? ['\x1b%G', '\x1b%@'] : ['', ''];

/** From this size on, a whole frame is too much for a slow link. */
const LARGE_WINDOW_CELLS = 2500;
const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR2', 'SIGALRM', 'SIGXCPU'] as const;

function exitCodeFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Owns the terminal's modes, and reports every way in which the program can be ended from outside. */
export class Terminal implements Display {
  private listener!: DisplayListener;
  private entered = false;
  private isGone = false;
  private isClosing = false;
  /** Set while the terminal is being given back. */
  private afterLeaving?: () => void;
  /** Set while another program has the terminal. */
  private loan?: { signal?: NodeJS.Signals };
  private skippedFrame = false;
  private isAnsweringKey = false;
  private releaseErrors?: () => void;
  private meter = new LinkMeter();
  private probe?: LinkProbe;
  private readonly abilities = new Abilities(process.env);
  private readonly reader = new InputReader((events, at) => this.dispatch(events, at), Boolean(process.env.SSH_TTY));
  private readonly repeats = new RepeatMarker(
    (events) => this.deliver(events),
    (key) => this.listener.mayRepeat(key),
  );
  private readonly output = new Output(
    () => this.caughtUp(),
    () => this.gone(),
  );
  private readonly renderer = new Renderer(this.output, process.env, () => this.abilitiesChanged());
  private readonly jobControl = new JobControl(
    (then) => this.suspend(then),
    () => this.resume(),
  );

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  get depth(): ColourDepth {
    return this.abilities.depth;
  }

  get reportsReleases(): boolean {
    return this.abilities.reportsReleases;
  }

  get isSlow(): boolean {
    return this.meter.isSlow || this.probe?.verdict === 'slow' || this.probe?.verdict === 'unsure';
  }

  get frameMs(): number | undefined {
    return this.renderer.frameMs;
  }

  choosePictures(pictures: Pictures, insist: boolean): boolean {
    return this.renderer.choose(pictures, insist);
  }

  open(listener: DisplayListener): void {
    this.listener = listener;
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.signalled(signal));
    process.on('uncaughtException', (error) => listener.crashed(error));
    this.jobControl.listen();
    process.stdout.on('resize', () => this.redraw());
    // Node tells of a resize only if the cells have become more or fewer.
    process.on('SIGWINCH', () => this.entered && this.renderer.askForCellSize());
    const text = new InputText();
    process.stdin.on('data', (bytes: Buffer) => this.reader.receive(text.read(bytes)));
    process.stdin.on('end', () => this.gone()).on('error', () => this.gone());
    this.enter();
    const { width, height } = this.size;
    if (width * height > LARGE_WINDOW_CELLS)
      this.probe = new LinkProbe(this.output, () => this.entered && listener.repaint());
  }

  ready(): boolean {
    this.skippedFrame = this.output.behind && !(this.isAnsweringKey && this.renderer.hasRoomForKey);
    return this.entered && !this.skippedFrame && this.probe?.verdict !== 'waiting';
  }

  show(frame: Frame, adapter: Adapter): void {
    const bytes = this.renderer.show(frame, adapter, this.size);
    // Pixels that are late give way to blocks, which may well fill the window.
    if (this.output.behind && frame.look.kind !== 'pixels') this.meter.sent(bytes, Date.now());
  }

  bell(): void {
    if (this.entered && !this.output.behind) this.output.write('\x07');
  }

  copy(text: string): void {
    if (this.entered) this.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x1b\\`);
  }

  lend(use: () => Promise<void>): void {
    if (!this.entered) return;
    const loan: Terminal['loan'] = (this.loan = {});
    const takeBack = (): void => {
      this.loan = undefined;
      if (loan.signal) this.signalled(loan.signal);
      else this.resume();
    };
    this.suspend(() => void use().finally(takeBack));
  }

  close(code: number, messages: string[]): void {
    this.isClosing = true;
    this.leave(() => {
      // Node would try to reset a dead terminal on its way out, and abort.
      if (this.isGone) for (const descriptor of [0, 1, 2]) closeSync(descriptor);
      else for (const message of messages) console.error(message);
      process.exit(code);
    });
  }

  /** Ctrl+C and Ctrl+\ are meant for a program that has borrowed the terminal. Other signals wait for it to end. */
  private signalled(signal: NodeJS.Signals): void {
    if (!this.loan || signal === 'SIGHUP')
      this.listener.exit({ code: exitCodeFor(signal), isAbort: signal === 'SIGINT' });
    else if (signal !== 'SIGINT' && signal !== 'SIGQUIT') this.loan.signal = signal;
  }

  private enter(): void {
    this.releaseErrors ??= holdStandardError();
    process.stdin.setRawMode(true).resume();
    this.entered = true;
    this.output.setBlocking(false);
    this.output.write(UTF8_ON + ENTER + this.abilities.questions + this.renderer.questions, true);
  }

  /** Giving the terminal back takes a turn of the event loop, in which the news of a pause reaches other players. */
  private suspend(stop: () => void): void {
    // A stop in the moment of lending would take the place of the loan.
    if (this.isClosing || (this.loan && this.afterLeaving)) return;
    this.listener.suspending();
    this.leave(stop);
  }

  /** Reads on up to the answer to a last question, so that no release, click or answer lands in the shell. */
  private leave(then: () => void): void {
    if (this.isGone || !(this.entered || this.afterLeaving)) return then();
    this.afterLeaving = then;
    if (!this.entered) return;
    this.entered = false;
    this.repeats.forget();
    this.probe?.cancel();
    if (this.probe?.verdict !== 'slow') this.probe = undefined;
    const lastText = this.renderer.release() + this.abilities.release() + LEAVE + UTF8_OFF;
    if (isInForeground()) return this.output.drain(lastText, () => this.finishLeaving());
    // In the background, the answer would go to the shell.
    this.output.write(lastText);
    this.finishLeaving();
  }

  private finishLeaving(): void {
    const then = this.afterLeaving!;
    this.afterLeaving = undefined;
    // A job in the background would be stopped for touching the keyboard, which is the shell's by then.
    if (!this.isGone && isInForeground()) process.stdin.setRawMode(false);
    if (!this.isGone) {
      process.stdin.pause();
      this.output.setBlocking(true);
      this.releaseErrors?.();
      this.releaseErrors = undefined;
    }
    then();
  }

  /** After SIGSTOP we were never asked to leave, but the shell has put the terminal in a mode of its own. */
  private resume(): void {
    if (this.afterLeaving || this.loan || this.isClosing) return;
    if (this.entered) {
      this.output.write(this.renderer.release() + this.abilities.release());
      // Node skips a change to the mode that it believes is set.
      process.stdin.setRawMode(false);
    }
    this.enter();
    this.listener.resumed();
  }

  /** The window was closed, so there is nothing to restore. */
  private gone(): void {
    this.isGone = true;
    this.listener.exit({ code: exitCodeFor('SIGHUP') });
  }

  private redraw(): void {
    this.meter = new LinkMeter();
    this.probe?.cancel();
    this.probe = undefined;
    if (!this.entered) return;
    this.output.write('\x1b[r');
    this.renderer.restart();
    this.listener.abilitiesChanged();
  }

  private caughtUp(): void {
    this.meter.caughtUp(Date.now());
    this.renderer.caughtUp();
    if (this.skippedFrame && this.entered) this.listener.repaint();
  }

  private dispatch(decoded: Decoded[], at: number): void {
    const events: InputEvent[] = [];
    const { origin } = this.renderer;
    for (const event of decoded) {
      const pressed =
        event.type === 'key' && event.phase === 'press' && !this.listener.isChord?.(event) ? event.name : '';
      if (event.type === 'reply') this.takeReply(event);
      else if (pressed === 'ctrl+z' && this.entered) this.jobControl.suspend();
      else if (pressed === 'ctrl+l') this.redraw();
      else events.push(event.type === 'mouse' ? { ...event, x: event.x - origin.x, y: event.y - origin.y } : event);
    }
    if (!events.length || !this.entered) return;
    if (this.reportsReleases) this.deliver(events);
    else this.repeats.take(events, at);
  }

  private deliver(events: InputEvent[]): void {
    this.isAnsweringKey = true;
    this.listener.input(events);
    this.isAnsweringKey = false;
  }

  private takeReply(reply: Reply): void {
    if (reply.to === 'status') this.output.answered();
    this.reader.roundTrip = this.output.shortestRoundTrip ?? 0;
    if (!this.entered) return;
    const { depth } = this;
    const followUp = this.abilities.learn(reply);
    if (followUp) this.output.write(followUp, true);
    this.reader.isEscapeEncoded = this.abilities.encodesEscape;
    if (this.depth !== depth) this.listener.abilitiesChanged();
    this.renderer.learn(reply, this.size);
  }

  private abilitiesChanged(): void {
    if (this.entered) this.listener.abilitiesChanged();
  }
}
