import type { Sound } from '../core/game';
import type { InputEvent, KeyEvent } from '../core/input';
import type { Size } from '../core/numbers';
import type { Speaker } from '../sound/speaker';
import type { SettingsStore } from '../storage/settings';
import { createAdapter, type Adapter, type AdapterName, type ColourDepth } from '../video/adapters';
import { WHITE, YELLOW } from '../video/colour';
import type { Display, DisplayListener } from '../video/display';
import { Snow, resolveBlink } from '../video/effects';
import { Frame, STANDARD_SIZE } from '../video/frame';
import { barItemAt, drawKeyBar } from './key-bar';
import type { Screen } from './screen';

export interface AppOptions {
  scoresFolder: string;
  video?: AdapterName;
  mute?: boolean;
}

const BLINK_MS = 270,
  SNOW_MS = 50;
const ABORT_CODE = 130;

/** The screen stack, and the one timer that drives it. */
export class App implements DisplayListener {
  adapter!: Adapter;
  /** The batches of input so far. */
  inputs = 0;
  private readonly stack: Screen[] = [];
  private readonly snow = new Snow();
  private frame = new Frame(0, 0);
  private timer?: NodeJS.Timeout;
  private speaker?: Speaker;

  constructor(
    readonly display: Display,
    readonly settings: SettingsStore,
    readonly options: AppOptions,
  ) {
    this.applyVideoSettings();
  }

  get top(): Screen {
    return this.stack[this.stack.length - 1];
  }

  /** Whether keys are held and released, or only tapped. */
  get keysAreHeld(): boolean {
    return this.display.reportsReleases && this.settings.option('keyReleases') === 'auto';
  }

  /** The room that a screen may fill. */
  get room(): Size {
    return this.display.isSlow ? STANDARD_SIZE : this.display.size;
  }

  now(): number {
    const [seconds, nanoseconds] = process.hrtime();
    return seconds * 1e3 + nanoseconds / 1e6;
  }

  run(): void {
    this.display.open(this);
    this.repaint();
  }

  push(screen: Screen): void {
    this.top?.covered?.();
    this.stack.push(screen);
  }

  shows(screen: Screen): boolean {
    return this.stack.includes(screen);
  }

  /** Removes a screen and everything above it. */
  close(screen: Screen): void {
    while (this.stack.includes(screen)) this.stack.pop()!.closed?.();
  }

  closeAbove(screen: Screen): void {
    while (this.top !== screen) this.close(this.top);
  }

  applyVideoSettings(): void {
    const { settings, options, display } = this;
    const depth = settings.option('depth');
    this.adapter = createAdapter({
      name: options.video ?? (settings.option('video') as AdapterName),
      depth: depth === 'auto' ? display.depth : (depth as ColourDepth),
      ascii: settings.option('ascii') === 'on',
      environment: process.env,
    });
  }

  /** Gets the speaker ready ahead of play, because that takes a few milliseconds. */
  prepareSound(): Speaker | undefined {
    if (this.options.mute || this.settings.option('sound') === 'off') return undefined;
    const { Speaker } = require('../sound/speaker') as typeof import('../sound/speaker');
    return (this.speaker ??= new Speaker(() => this.display.bell()));
  }

  play(sound: Sound): void {
    const switchedBy = sound === 'drop' ? 'dropSound' : sound === 'fanfare' || sound === 'march' ? 'music' : 'sound';
    if (this.settings.option(switchedBy) === 'on') this.prepareSound()?.play(sound);
  }

  stopSound(): void {
    this.speaker?.stop();
  }

  input(events: InputEvent[]): void {
    this.inputs++;
    for (const event of events) {
      if (!this.top) break;
      if (event.type === 'key') this.key(event);
      else if (event.type === 'blur') this.top.covered?.();
      else if (event.y !== this.frame.height - 1 || event.kind !== 'down') this.top.mouse?.(event);
      else {
        const name = barItemAt(this.top.bar(), event.x)?.key;
        if (name) for (const phase of ['press', 'release'] as const) this.key({ type: 'key', name, phase });
      }
    }
    this.repaint();
  }

  resumed(): void {
    this.top.hidden?.();
    this.repaint();
  }

  repaint(): void {
    if (!this.top) return this.display.exit(0);
    clearTimeout(this.timer);
    if (this.settings.notices.length) {
      const { showMessage } = require('./dialogs') as typeof import('./dialogs');
      showMessage(this, 'Settings', this.settings.notices.splice(0).join('\n'));
    }
    if (this.isTooSmall()) return this.askForRoom();
    const now = this.now();
    let wake: number | undefined;
    // A screen may put another on top as it updates.
    for (let updated; updated !== this.top;) wake = (updated = this.top).update?.(now);
    const next = Math.min(wake ?? Infinity, this.display.ready() ? this.draw(now) : Infinity);
    if (next < Infinity) this.timer = setTimeout(() => this.repaint(), Math.ceil(next - this.now()));
  }

  private key(event: KeyEvent): void {
    const abort = event.name === 'ctrl+c';
    if (event.phase === 'release') this.top?.release?.(event.name);
    else if (abort || event.name === 'ctrl+\\') {
      if (this.isTooSmall() && abort) this.display.exit(ABORT_CODE);
      else if (!this.stack.toReversed().some((screen) => screen.quit?.(abort)))
        this.display.exit(abort ? ABORT_CODE : 0);
    } else if (!this.isTooSmall()) this.top.key(event);
  }

  private isTooSmall(): boolean {
    const { width, height } = this.display.size;
    return width < STANDARD_SIZE.width || height < STANDARD_SIZE.height;
  }

  private askForRoom(): void {
    this.top.hidden?.();
    const { width, height } = this.display.size;
    const frame = new Frame(width, height);
    ['Window too small', 'Needs 80x24', `Has ${width}x${height}`].forEach((line, index) =>
      frame.centred(Math.max(0, (height - 3) >> 1) + index, line, { fg: index ? WHITE : YELLOW }),
    );
    if (this.display.ready()) this.display.show(frame, this.adapter);
  }

  /** Returns when the picture changes by itself next. */
  private draw(now: number): number {
    const visible = this.stack.slice(
      Math.max(
        0,
        this.stack.findLastIndex((screen) => !screen.overlay),
      ),
    );
    const { width, height } = visible[0].size?.(this.room) ?? STANDARD_SIZE;
    if (this.frame.width !== width || this.frame.height !== height) this.frame = new Frame(width, height);
    const { frame, adapter } = this;
    frame.clear();
    for (const screen of visible) {
      if (screen.overlay) resolveBlink(frame, true);
      drawKeyBar(frame, screen.bar());
      screen.draw(frame);
    }
    const phase = Math.floor(now / BLINK_MS);
    if (this.settings.option('blink') === 'off') resolveBlink(frame, true);
    const blinks = !adapter.hardBlink && resolveBlink(frame, phase % 2 === 0);
    const snows = adapter.snow && this.snow.fall(frame);
    this.display.show(frame, adapter);
    return snows ? now + SNOW_MS : blinks ? (phase + 1) * BLINK_MS : Infinity;
  }
}
