import type { KeySet } from '../core/controls';
import type { Setup } from '../core/game';
import { keyLabel, type KeyEvent, type MouseEvent } from '../core/input';
import type { Size } from '../core/numbers';
import { Pilot } from '../core/pilot';
import type { Progress } from '../core/progress';
import { Run, type ActionSource } from '../core/run';
import type { Frame } from '../video/frame';
import type { Look } from '../video/view';
import type { Cancel } from '../work/background';
import type { App } from './app';
import { drawBanner } from './banner';
import { isReserved } from './bindings';
import { Clock } from './clock';
import { ask } from './dialogs';
import { drawErrorStrip, drawToast } from './notices';
import { GameOverScreen, offerScores } from './game-over';
import { HELP_KEYS } from './help';
import { barItem } from './key-bar';
import { Keyboard } from './keyboard';
import { PauseScreen } from './pause';
import { drawProgress } from './progress-screen';
import { Scorekeeper } from './scorekeeper';
import type { BarItem, Screen } from './screen';
import type { Session } from './session';
import { flipSwitch } from './switches';

export interface RunOptions {
  /** Starts the next run, after this one has been closed. */
  again(): void;
  /** Why the run counts for no list, if so. */
  unranked?: string;
  /** Esc goes straight back to the screen of this name. */
  backTo?: string;
  bot?: 'alone' | 'partner';
  isSilent?: boolean;
  levelReached?(level: number): void;
}

const TOAST_SECONDS = 2,
  LETTERS_A_SECOND = 15;
/** A bot's thinking, or ticks that are slow, make way for the keyboard after this long. */
const SLICE_MS = 40;

/** One run of a game: feeds it ticks and actions, and shows it. */
export class PlayScreen implements Screen {
  readonly run: Run;
  readonly scorekeeper: Scorekeeper;
  readonly keyboard: Keyboard;
  protected readonly app: App;
  protected readonly pilot?: Pilot;
  private readonly sources: ActionSource[];
  private readonly clock: Clock;
  private readonly look: Look;
  private readonly barItems: BarItem[];
  private loading?: { progress: Progress; cancel: Cancel };
  private toast = { text: '', until: 0 };
  private ending = false;

  constructor(
    readonly session: Session,
    setup: Setup,
    readonly options: RunOptions,
  ) {
    const { app } = session;
    const keySet = session.keySet(setup.choices);
    const labels = new Map(keySet.controls.map(({ action, keys }) => [action, keys.map(keyLabel)]));
    this.app = app;
    if (!options.isSilent) app.prepareSound();
    const { game } = session.module;
    this.run = new Run(game, setup);
    this.scorekeeper = new Scorekeeper(session.scores, app.settings, () => (options.unranked ? [] : this.run.results));
    const bot = options.bot && session.module.bot();
    const speed = Number(app.settings.option('speed')) / 100;
    if (speed < 1) options.unranked ??= 'Practice speed';
    this.pilot = bot && new Pilot(bot, options.bot === 'partner');
    this.clock = new Clock(1000 / game.ticksPerSecond / speed);
    this.keyboard = new Keyboard(
      keySet,
      {
        reportsReleases: () => app.keysAreHeld,
        repeatDelay: Number(app.settings.option('repeatDelay')),
        repeatInterval: Number(app.settings.option('repeatInterval')),
      },
      (action) => this.run.act(action),
    );
    const keys: ActionSource = {
      feed: () => {
        this.keyboard.update(app.now());
        return true;
      },
    };
    this.sources = this.pilot ? [this.pilot, keys] : [keys];
    const { lists } = session.scores.read();
    const bestIn = (list?: string): number | undefined => lists.find(({ name }) => name === list)?.entries[0]?.score;
    this.look = {
      colours: app.adapter.colours,
      keysFor: (action) => labels.get(action) ?? [],
      best: bestIn(this.run.results[0]?.list),
      bestIn,
    };
    this.barItems = barFor(keySet, this.look, options.backTo);
    this.say(session.news);
    session.news = undefined;
    if (options.bot === 'partner') this.say('The bot has the right piece, and you the left');
    if (speed < 1) this.say('Practice speed: not for the lists');
  }

  size(window: Size): Size | undefined {
    return this.session.module.view.size?.(window);
  }

  bar(): BarItem[] {
    return this.barItems;
  }

  draw(frame: Frame): void {
    const { module, entry } = this.session;
    module.view.draw(this.run.state, frame, this.look);
    if (this.app.settings.option('banner') === 'on')
      drawBanner(frame, entry.title, this.run.ticks / this.run.game.ticksPerSecond, module.view.bannerLine);
    drawErrorStrip(frame, this.session.shelf?.errors ?? []);
    if (this.loading) drawProgress(frame, `Level ${this.run.state.level}`, this.loading.progress);
    if (this.run.ticks < this.toast.until) drawToast(frame, this.toast.text);
  }

  update(now: number): number | undefined {
    const wake = this.advance(now);
    if (!this.run.isOver) return wake;
    if (!this.ending) this.app.push(new GameOverScreen(this));
    this.ending = true;
    return undefined;
  }

  key({ name, phase }: KeyEvent): void {
    const now = this.app.now();
    if (this.keyboard.controlFor(name)) this.advance(now);
    if (this.run.isOver) return;
    if (this.keyboard.controlFor(name)) this.keyboard.press(name, phase === 'repeat', now);
    else if (phase === 'repeat') return;
    else if (HELP_KEYS.includes(name)) this.session.showHelp();
    else if (name === 'f10') this.hidden();
    else if (name === 'escape' && this.options.backTo) this.app.close(this);
    else if (name === 'escape') this.showPauseMenu();
    else this.say(flipSwitch(this.app, name));
  }

  knowsKey(name: string): boolean {
    return isReserved(name) || this.keyboard.controlFor(name) !== undefined;
  }

  mouse(event: MouseEvent): void {
    const action = event.kind === 'down' && this.session.module.view.actionAt?.(this.run.state, event);
    if (action) this.run.act(action);
  }

  release(name: string): void {
    if (this.app.keysAreHeld) this.keyboard.release(name);
  }

  covered(): void {
    this.clock.stop();
    this.keyboard.releaseAll();
  }

  blurred(): void {
    this.hidden();
  }

  /** However a run leaves the screen, its score is kept. */
  closed(): void {
    this.loading?.cancel();
    const { kept, notices } = this.scorekeeper.keepTheRest();
    this.session.news = kept.join(' ');
    this.app.tell('High scores', notices);
  }

  rescue(isAbort: boolean): string[] {
    if (isAbort) return [];
    const { kept, notices } = this.scorekeeper.keepTheRest();
    return [...kept, ...notices];
  }

  hidden(): void {
    if (!this.run.isOver) this.app.push(new PauseScreen(this.app));
  }

  quit(abort: boolean): boolean {
    if (abort || this.options.backTo || this.ending) return false;
    this.leave(() => this.app.exit({ code: 0 }));
    return true;
  }

  say(text?: string): void {
    if (text)
      this.toast = {
        text,
        until: this.run.ticks + Math.max(TOAST_SECONDS, text.length / LETTERS_A_SECOND) * this.run.game.ticksPerSecond,
      };
  }

  restart(): void {
    this.app.stopSound();
    this.app.close(this);
    this.options.again();
  }

  /** Returns when the next frame is due, or nothing while a level loads. */
  protected advance(now: number): number | undefined {
    const { run, options } = this;
    const { level } = run.state;
    let due = this.clock.ticksDue(now);
    while (due > 0 && !run.isOver && !run.levelToLoad && this.app.now() < now + SLICE_MS)
      if (run.step(this.sources)) due--;
    for (const sound of new Set(run.takeSounds())) if (!options.isSilent) this.app.play(sound);
    if (run.state.level > level) options.levelReached?.(run.state.level);
    if (run.levelToLoad) return void this.load(run.levelToLoad);
    return due ? now : this.clock.wake;
  }

  private load(level: unknown): void {
    this.clock.stop();
    if (this.loading) return;
    const input = { game: this.session.entry.id, level, seed: this.run.setup.seed };
    const cancel: Cancel = this.app.startTask('loadLevel', input, {
      progress: (progress) => (this.loading = { progress, cancel }),
      done: (loaded) => {
        this.loading = undefined;
        this.run.supply(loaded);
      },
    });
    this.loading = { progress: { step: 'Loading' }, cancel };
  }

  /** An orderly end: the score so far is offered for the list. */
  private leave(then: () => void): void {
    this.ending = true;
    this.app.closeAbove(this);
    offerScores(this, then);
  }

  private showPauseMenu(): void {
    const { session } = this;
    const saving = [
      { label: 'Save', run: () => session.saves().askToSave(session, this.run.state) },
      { label: 'Load', run: () => session.saves().showLoadMenu(session) },
    ];
    ask(this.app, { title: 'Paused', width: 30 }, [
      { label: 'Resume' },
      ...(session.module.saves ? saving : []),
      { label: 'Restart', run: () => this.restart() },
      { label: 'Quit', run: () => this.leave(() => this.app.close(this)) },
    ]);
  }
}

function barFor({ hints }: KeySet, look: Look, escape = 'Menu'): BarItem[] {
  const moves = Object.entries(hints ?? {}).map(([text, actions]) => ({
    text,
    keys: actions
      .map((action) => look.keysFor(action)[0] ?? '')
      .reduce((all, key) => (key.length > 1 && all ? `${all} ${key}` : all + key)),
  }));
  const switches = [barItem('f7', 'Music'), barItem('f8', 'Drop sound'), barItem('f9', 'Banner')];
  return [
    ...moves,
    barItem('f1', 'Help'),
    ...(hints ? [] : switches),
    barItem('f10', 'Pause'),
    barItem('escape', escape),
  ];
}
