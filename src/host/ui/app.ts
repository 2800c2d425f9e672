import { isDeepStrictEqual } from 'node:util';
import type { Size } from '../../core/geometry';
import type { InputEvent, KeyEvent, MouseEvent } from '../../core/input';
import type { Sound } from '../../engine/sounds';
import type { Speaker } from '../../sound/speaker';
import { describeCrash } from '../../storage/crash';
import { useLanguage } from '../../storage/language-files';
import type { OptionName, SettingsStore } from '../../storage/settings';
import { ENGLISH, speak, t } from '../../text/language';
import { plainText } from '../../text/plain';
import {
  createAdapter,
  mayHavePixels,
  type Adapter,
  type AdapterName,
  type ColourDepth,
  type VideoMode,
} from '../../video/adapters';
import { WHITE, YELLOW } from '../../video/colour';
import type { Display, DisplayListener, Exit, Pictures } from '../../video/display';
import { Snow, resolveBlink } from '../../video/effects';
import { Frame, STANDARD_SIZE } from '../../video/frame';
import type { Background, Cancel, TaskListener } from '../../work/background';
import type { InputOf, TaskName } from '../../work/tasks';
import { showMessage } from './dialogs';
import { barItemAt, drawKeyBar } from './key-bar';
import { repeatsByDefault, type Screen } from './screen';
import { ScreenStack } from './screen-stack';

export interface AppOptions {
  scoresFolder: string;
  replaysFolder: string;
  /** It is handed in because it closes a circle: a list leads to a replay, that to a run, and a run to a list. */
  watchReplay(app: App, path: string): void;
  video?: AdapterName;
  pictures?: Pictures;
  ascii?: boolean;
  language?: string;
  mute?: boolean;
}

/** By themselves, these are only for a game that has them bound. */
const MODIFIER_KEYS = ['shift', 'ctrl'];
const BLINK_MS = 270,
  SNOW_MS = 50;
/** Sounds that have a setting of their own. */
const SOUND_SWITCHES: Partial<Record<Sound, OptionName>> = { drop: 'dropSound', fanfare: 'music', march: 'music' };
const ABORT: Exit = { code: 130, isAbort: true };

/** Hands input and time to the top screen, from one timer, and shows what the screens draw. */
export class App extends ScreenStack implements DisplayListener {
  adapter!: Adapter;
  /** The batches of input so far. */
  inputs = 0;
  private readonly snow = new Snow();
  private frame = new Frame(0, 0);
  private mode?: VideoMode;
  private timer?: NodeJS.Timeout;
  private repaintTimer?: NodeJS.Timeout;
  private speaker?: Speaker;
  private isExiting = false;
  private readonly messages: { title: string; text: string }[] = [];

  constructor(
    readonly display: Display,
    readonly settings: SettingsStore,
    private readonly background: Background,
    readonly options: AppOptions,
  ) {
    super();
    this.applyVideoSettings();
    this.applyLanguage();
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

  /** Every way out leads through here, so that each screen can keep what its user would want kept. */
  exit({ code, isAbort = false, message }: Exit): void {
    if (this.isExiting) return;
    this.isExiting = true;
    // What follows is printed, and a command's output is the same in every locale.
    speak(ENGLISH);
    const messages = this.messages.map(({ text }) => text);
    for (const screen of this.stack.toReversed()) {
      try {
        messages.push(...(screen.rescue?.(isAbort) ?? []));
      } catch (error) {
        messages.push(describeCrash(error));
      }
    }
    // Giving the terminal back takes a moment, in which no news from a peer or a task may reach a screen.
    this.stack.length = 0;
    this.settings.save();
    this.display.close(code, [...messages.map(plainText), ...(message ? [message] : [])]);
  }

  crashed(error: unknown): void {
    this.exit({ code: 1, message: describeCrash(error) });
  }

  /** Runs long work in the background, and repaints after each piece of news from it. */
  startTask<Name extends TaskName>(name: Name, input: InputOf<Name>, listener: TaskListener<Name>): Cancel {
    const thenRepaint =
      <News>(tell?: (news: News) => void) =>
      (news: News): void => {
        tell?.(news);
        this.repaint();
      };
    return this.background.start(name, input, {
      progress: thenRepaint(listener.progress),
      early: thenRepaint(listener.early),
      done: thenRepaint(listener.done),
      failed: thenRepaint((cause: string) => {
        listener.failed?.(cause);
        this.tell('Diskette', [t('The levels cannot be read: {cause}.', { cause })]);
      }),
    });
  }

  /** Shows a message with the next frame, over whichever screen is on top by then. */
  tell(title: string, lines: string[]): void {
    if (lines.length) this.messages.push({ title, text: lines.join('\n') });
  }

  applyLanguage(): void {
    useLanguage(this.options.language, this.settings.option('language'));
  }

  applyVideoSettings(): void {
    const { settings, options, display } = this;
    const depth = settings.option('depth');
    const pictures = options.pictures ?? (settings.option('pictures') as Pictures);
    const mode: VideoMode = {
      name: options.video ?? (settings.option('video') as AdapterName),
      depth: depth === 'auto' ? display.depth : (depth as ColourDepth),
      ascii: options.ascii ?? settings.option('ascii') === 'on',
      isCalm: settings.option('blink') === 'off',
    };
    const isPossible = mayHavePixels({ ...mode, environment: process.env });
    // A setting serves all of a user's terminals, so only the flag can overrule one.
    mode.hasImages = display.choosePictures?.(isPossible ? pictures : 'blocks', options.pictures !== undefined);
    // A new adapter makes the views paint their scenery again, and the terminal every cell.
    if (!isDeepStrictEqual(mode, this.mode)) this.adapter = createAdapter({ ...mode, environment: process.env });
    this.mode = mode;
  }

  /** Gets the speaker ready ahead of play, but after the first frame, because that takes a few milliseconds. */
  prepareSoundSoon(): void {
    if (!this.speaker && !this.options.mute) setImmediate(() => this.prepareSound());
  }

  private prepareSound(): Speaker | undefined {
    if (this.options.mute || this.settings.option('sound') === 'off') return undefined;
    // It needs node:child_process, which the menu can do without.
    const { Speaker } = require('../../sound/speaker') as typeof import('../../sound/speaker');
    return (this.speaker ??= new Speaker(() => this.display.bell()));
  }

  play(sound: Sound): void {
    const option = sound.endsWith('-title') ? 'music' : SOUND_SWITCHES[sound];
    if (this.settings.option(option ?? 'sound') === 'on') this.prepareSound()?.play(sound);
  }

  stopSound(): void {
    this.speaker?.stop();
  }

  input(events: InputEvent[]): void {
    this.inputs++;
    for (const event of events) {
      if (!this.top) break;
      if (event.type === 'key') this.key(event);
      else if (event.type === 'blur') this.top.blurred?.();
      else this.mouse(event);
    }
    this.repaint();
  }

  mayRepeat(key: KeyEvent): boolean {
    const { name } = this.asKnown(key);
    return this.top.mayRepeat?.(name) ?? repeatsByDefault(name);
  }

  /** Where Ctrl and C are both keys of the game, pressing them together must not abort it. */
  isChord({ name }: KeyEvent): boolean {
    const keys = name.split('+');
    return keys.length === 2 && keys[0] === 'ctrl' && keys.every((key) => this.top?.isGameKey?.(key));
  }

  suspending(): void {
    this.top.hidden?.();
  }

  resumed(): void {
    this.top.hidden?.();
    this.repaint();
  }

  abilitiesChanged(): void {
    this.applyVideoSettings();
    this.repaint();
  }

  /** For news that may come in floods, or while a frame is being made. */
  repaintSoon(): void {
    this.repaintTimer ??= setTimeout(() => {
      this.repaintTimer = undefined;
      this.repaint();
    }, 0);
  }

  repaint(): void {
    if (this.isExiting) return;
    if (!this.top) return this.exit({ code: 0 });
    if (this.settings.notices.length || this.messages.length) this.showMessages();
    let next = Infinity;
    if (this.isTooSmall()) this.askForRoom();
    else next = this.updateAndDraw();
    // Timers come last, so that they do not stand between a key and its picture.
    clearTimeout(this.timer);
    if (next < Infinity) this.timer = setTimeout(() => this.repaint(), Math.max(1, Math.ceil(next - this.now())));
  }

  private showMessages(): void {
    this.tell(t('Settings'), this.settings.notices.splice(0));
    for (const { title, text } of this.messages.splice(0)) showMessage(this, title, text);
  }

  /** Returns when the next frame is due. */
  private updateAndDraw(): number {
    const now = this.now();
    let wake: number | undefined;
    // A screen may put another on top as it updates.
    let updated: Screen | undefined;
    while (this.top && updated !== this.top) {
      updated = this.top;
      wake = updated.update?.(now);
    }
    return Math.min(wake ?? Infinity, this.display.ready() ? this.draw(now) : Infinity);
  }

  key(pressed: KeyEvent): void {
    const { top } = this;
    const event = this.asKnown(pressed);
    if (MODIFIER_KEYS.includes(event.name) && !top.takesModifiers && !top.isGameKey?.(event.name)) return;
    if (event.phase === 'repeat' && !top.isGameKey?.(event.name) && !this.mayRepeat(pressed)) return;
    if (event.phase === 'release') top.release?.(event.name);
    else if (event.name === 'ctrl+c' || event.name === 'ctrl+\\') this.quit(event.name === 'ctrl+c');
    else if (!this.isTooSmall()) top.key(event);
  }

  /** A key that the screen has no use for acts as the key in its place, as on a Cyrillic or French keyboard. */
  private asKnown(key: KeyEvent): KeyEvent {
    if (this.isChord(key)) return { ...key, name: key.name.replace('ctrl+', '') };
    const isKnown = this.top.knowsKey?.(key.name) ?? key.name <= '~';
    return isKnown || !key.place ? key : { ...key, name: key.place };
  }

  /** A click on the key bar presses the key that it shows. */
  private mouse(event: MouseEvent): void {
    const isOnBar = event.y === this.frame.height - 1 && event.kind === 'down';
    if (!isOnBar) return this.top.mouse?.(event);
    const barWidth = this.frame.width - (this.top.barMargin ?? 0);
    const name = barItemAt(this.top.bar(), barWidth, event.x)?.key;
    if (!name) return;
    this.key({ type: 'key', name, phase: 'press' });
    this.top?.release?.(name);
  }

  /** A screen may first ask a question, if there is room to show one. */
  private quit(isAbort: boolean): void {
    const isAsking = !this.isTooSmall() && this.stack.toReversed().some((screen) => screen.quit?.(isAbort));
    if (!isAsking) this.exit(isAbort ? ABORT : { code: 0 });
  }

  private isTooSmall(): boolean {
    const { width, height } = this.display.size;
    return width < STANDARD_SIZE.width || height < STANDARD_SIZE.height;
  }

  private askForRoom(): void {
    this.top.hidden?.();
    const { width, height } = this.display.size;
    const frame = new Frame(width, height);
    [t('Window too small'), t('Needs 80x24'), t('Has {width}x{height}', { width, height })].forEach((line, index) =>
      frame.centred(Math.max(0, (height - 3) >> 1) + index, line, { fg: index ? WHITE : YELLOW }),
    );
    if (this.display.ready()) this.display.show(frame, this.adapter);
  }

  /** Returns when the picture changes by itself next. */
  private draw(now: number): number {
    const lowest = this.stack.findLastIndex((screen) => !screen.overlay);
    const visible = this.stack.slice(Math.max(0, lowest));
    const { width, height } = this.room;
    const { look } = this.adapter;
    const fits = this.frame.width === width && this.frame.height === height && this.frame.look === look;
    if (!fits) this.frame = new Frame(width, height, look);
    const { frame, adapter } = this;
    frame.clear();
    for (const screen of visible) {
      if (screen.overlay) resolveBlink(frame, true);
      drawKeyBar(frame, screen.bar(), screen.barMargin);
      screen.draw(frame);
    }
    const phase = Math.floor(now / BLINK_MS);
    if (look.isCalm) resolveBlink(frame, true);
    const blinks = !adapter.hardBlink && resolveBlink(frame, phase % 2 === 0);
    const snows = adapter.snow && this.snow.fall(frame);
    this.display.show(frame, adapter);
    if (snows) return now + SNOW_MS;
    return blinks ? (phase + 1) * BLINK_MS : Infinity;
  }
}
