import type { KeyEvent } from '../../core/input';
import type { Control, KeySet } from '../../engine/controls';
import type { GameState } from '../../engine/game';
import type { ActionSource, Run } from '../../engine/run';
import { goalOf, twistOf } from '../../games/daily/tasks';
import type { View, ViewContext } from '../../games/view';
import type { ScoreList } from '../../storage/score-lists';
import { t, translated } from '../../text/language';
import type { Frame } from '../../video/frame';
import { keyFinder } from '../input/bindings';
import type { Session } from '../session/session';
import { flipSwitch } from '../settings/switches';
import type { App } from '../ui/app';
import { Clock, FRAME_MS } from '../ui/clock';
import { HELP_KEYS, showGameHelp } from '../ui/help';
import { drawErrorStrip, drawToast } from '../ui/notices';
import { drawProgress } from '../ui/progress';
import type { BarItem, Screen } from '../ui/screen';
import { drawBanner, sharedWidth } from './banner';
import { PauseScreen, type PauseEntry } from './pause';
import type { RunSource } from './run-source';

const TOAST_SECONDS = 2,
  LETTERS_A_SECOND = 15;

export function viewContextOf(run: Run, controls: Control[]): ViewContext {
  const { setup, loaded, ticks, log } = run;
  return { setup, loaded, ticks, lastAction: log.at(-1), keysFor: keyFinder(controls) };
}

/** Shows a run in real time, with its sounds. Play, demos and replays each add only their controls. */
export abstract class RunScreen<Source extends RunSource = RunSource> implements Screen {
  protected readonly app: App;
  protected readonly clock: Clock;
  protected view: View<GameState>;
  protected keySet!: KeySet;
  protected isSilent = false;
  private keysFor!: ViewContext['keysFor'];
  private readonly lists: ScoreList[];
  private readonly best?: number;
  private readonly bestIn = (list?: string): number | undefined =>
    this.lists.find(({ name }) => name === list)?.entries[0]?.score;
  private toast = { text: '', until: 0 };

  constructor(
    readonly session: Session,
    readonly source: Source,
  ) {
    this.app = session.app;
    this.clock = new Clock(
      source,
      () => this.app.now(),
      () => this.app.display.frameMs ?? FRAME_MS,
    );
    this.view = session.module.createView();
    this.lists = session.scores.read().lists;
    this.best = this.bestIn(this.run.results[0]?.list);
    this.useKeys(session.keySetOf(this.run.setup));
  }

  get run(): Run {
    return this.source.shown;
  }

  /** A blank parts the keys from the banner. */
  get barMargin(): number {
    const isShared = this.hasBanner && this.view.bannerLine === undefined;
    return isShared ? sharedWidth(this.app.room.width) + 1 : 0;
  }

  private get hasBanner(): boolean {
    return this.app.settings.option('banner') === 'on';
  }

  abstract bar(): BarItem[];

  draw(frame: Frame, isPaused = false): void {
    const { run, view, keysFor, best, bestIn } = this;
    const { entry, packList } = this.session;
    const { loading, roster, paceToBeat } = this.source;
    const context = viewContextOf(run, []);
    context.sinceTick = this.clock.sinceTick;
    context.isAtEnd = this.source.isAtEnd;
    view.draw(run.state, frame, Object.assign(context, { keysFor, isPaused, roster, best, bestIn, paceToBeat }));
    if (this.hasBanner) drawBanner(frame, entry.title, run.seconds, view.bannerLine);
    drawErrorStrip(frame, packList?.errors ?? []);
    if (loading) drawProgress(frame, t('Level {level}', { level: run.state.level }), loading);
    if (run.seconds < this.toast.until) drawToast(frame, this.toast.text, view.toastLine);
  }

  /** The keys that work in every run. */
  key({ name, phase }: KeyEvent): void {
    if (phase === 'repeat') return;
    if (HELP_KEYS.includes(name)) this.showHelp();
    else if (name === 'f10') this.hidden();
    else this.say(flipSwitch(this.app, name));
  }

  showHelp(): void {
    const { entry, module } = this.session;
    const { choices, daily } = this.run.setup;
    const task = daily
      ? [`${translated(twistOf(module, daily)!.rule)} ${goalOf(module, daily)}.`, t('Otherwise the usual rules hold:')]
      : [];
    showGameHelp(this.app, entry.title, [...task, ...module.help(choices, daily)], this.keySet);
  }

  /** Shows a text for as long as it takes to read. */
  say(text?: string): void {
    if (!text) return;
    const seconds = Math.max(TOAST_SECONDS, text.length / LETTERS_A_SECOND);
    this.toast = { text, until: this.run.seconds + seconds };
  }

  covered(): void {
    this.clock.stop();
  }

  hidden(): void {
    if (!this.run.isOver) this.app.push(new PauseScreen(this.app, this.pauseEntries()));
  }

  /** What a pause offers besides going on. */
  protected pauseEntries(): PauseEntry[] {
    return [{ label: t('Back'), key: 'escape', run: () => this.app.close(this) }];
  }

  /** Lets time pass. Returns when the next frame is due, or nothing if no time passes. */
  protected advance(now: number, keyboard?: ActionSource): number | undefined {
    const wake = this.clock.advance(now, keyboard);
    const sounds = new Set(this.source.takeSounds());
    if (!this.isSilent) for (const sound of sounds) this.app.play(sound);
    return wake;
  }

  protected useKeys(keySet: KeySet): void {
    this.keySet = keySet;
    this.keysFor = keyFinder(keySet.controls);
  }

  /** For how many ticks the picture will stay as it is, unless a key is pressed. */
  protected get ticksAtRest(): number {
    const { run } = this;
    const isMoving = this.hasBanner || run.seconds < this.toast.until;
    return isMoving ? 0 : (this.view.ticksAtRest?.(run.state, run.ticks) ?? 0);
  }
}
