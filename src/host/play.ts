import type { KeySet } from '../core/controls';
import type { Game, GameState, Setup } from '../core/game';
import { keyLabel, type KeyEvent, type MouseEvent } from '../core/input';
import type { Size } from '../core/numbers';
import { Pilot, RESIGN } from '../core/pilot';
import type { Frame } from '../video/frame';
import type { Look } from '../video/view';
import type { App } from './app';
import { drawBanner } from './banner';
import { Clock } from './clock';
import { ask } from './dialogs';
import { drawErrorStrip, drawToast } from './notices';
import { GameOverScreen, offerScores } from './game-over';
import { HELP_KEYS } from './help';
import { barItem } from './key-bar';
import { Keyboard } from './keyboard';
import { PauseScreen } from './pause';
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

/** One run of a game: feeds it ticks and actions, and shows it. */
export class PlayScreen implements Screen {
  readonly state: GameState;
  readonly keyboard: Keyboard;
  protected readonly app: App;
  protected botHasResigned = false;
  private readonly game: Game;
  private readonly pilot?: Pilot<GameState>;
  private readonly clock: Clock;
  private readonly look: Look;
  private readonly barItems: BarItem[];
  private ticks = 0;
  private toast = { text: '', until: 0 };
  private ending = false;

  constructor(
    readonly session: Session,
    readonly setup: Setup,
    readonly options: RunOptions,
  ) {
    const { app } = session;
    const keySet = session.keySet(setup.choices);
    const labels = new Map(keySet.controls.map(({ action, keys }) => [action, keys.map(keyLabel)]));
    this.app = app;
    if (!options.isSilent) app.prepareSound();
    this.game = session.module.game;
    this.state = this.game.start(setup);
    const bot = options.bot && session.module.bot();
    const speed = Number(app.settings.option('speed')) / 100;
    if (speed < 1) options.unranked ??= 'Practice speed';
    this.pilot =
      bot && new Pilot(bot.create(options.bot === 'partner'), bot.actionsPerSecond, this.game.ticksPerSecond);
    this.clock = new Clock(1000 / this.game.ticksPerSecond / speed);
    this.keyboard = new Keyboard(
      keySet,
      {
        reportsReleases: () => app.keysAreHeld,
        repeatDelay: Number(app.settings.option('repeatDelay')),
        repeatInterval: Number(app.settings.option('repeatInterval')),
      },
      (action) => this.act(action),
    );
    const { lists } = session.scores.read();
    const bestIn = (list?: string): number | undefined => lists.find(({ name }) => name === list)?.entries[0]?.score;
    this.look = {
      colours: app.adapter.colours,
      keysFor: (action) => labels.get(action) ?? [],
      best: bestIn(this.game.results(this.state)[0]?.list),
      bestIn,
    };
    this.barItems = barFor(keySet, this.look, options.backTo);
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
    module.view.draw(this.state, frame, this.look);
    if (this.app.settings.option('banner') === 'on')
      drawBanner(frame, entry.title, this.ticks / this.game.ticksPerSecond, module.view.bannerLine);
    drawErrorStrip(frame, this.session.shelf?.errors ?? []);
    if (this.ticks < this.toast.until) drawToast(frame, this.toast.text);
  }

  update(now: number): number | undefined {
    const wake = this.advance(now);
    if (this.state.outcome === 'playing') return wake;
    if (!this.ending) this.app.push(new GameOverScreen(this));
    this.ending = true;
    return undefined;
  }

  key({ name, phase }: KeyEvent): void {
    const now = this.app.now();
    this.advance(now);
    if (this.state.outcome !== 'playing') return;
    if (this.keyboard.controlFor(name)) this.keyboard.press(name, phase === 'repeat', now);
    else if (phase === 'repeat') return;
    else if (HELP_KEYS.includes(name)) this.session.showHelp();
    else if (name === 'f10') this.hidden();
    else if (name === 'escape' && this.options.backTo) this.app.close(this);
    else if (name === 'escape') this.showPauseMenu();
    else this.say(flipSwitch(this.app, name));
  }

  mouse(event: MouseEvent): void {
    const action = event.kind === 'down' && this.session.module.view.actionAt?.(this.state, event);
    if (action) this.act(action);
  }

  release(name: string): void {
    if (this.app.keysAreHeld) this.keyboard.release(name);
  }

  covered(): void {
    this.clock.stop();
    this.keyboard.releaseAll();
  }

  hidden(): void {
    if (this.state.outcome === 'playing') this.app.push(new PauseScreen(this.app));
  }

  quit(abort: boolean): boolean {
    if (abort || this.options.backTo || (this.ending && !(this.app.top instanceof GameOverScreen))) return false;
    this.leave(() => this.app.display.exit(0));
    return true;
  }

  say(text?: string): void {
    if (text)
      this.toast = {
        text,
        until: this.ticks + Math.max(TOAST_SECONDS, text.length / LETTERS_A_SECOND) * this.game.ticksPerSecond,
      };
  }

  restart(): void {
    this.app.stopSound();
    this.app.close(this);
    this.options.again();
  }

  /** Returns when the next frame is due. */
  protected advance(now: number): number {
    const { state, options } = this;
    const { level } = state;
    for (let due = this.clock.ticksDue(now); due > 0 && state.outcome === 'playing'; due--) {
      const action = this.pilot?.next(state);
      if (action === RESIGN) this.botHasResigned = true;
      else if (action) this.act(action);
      this.keyboard.update(now);
      if (state.outcome === 'playing') this.game.tick(state);
      this.ticks++;
    }
    for (const sound of new Set(state.sounds.splice(0))) if (!options.isSilent) this.app.play(sound);
    if (state.level > level) options.levelReached?.(state.level);
    return this.clock.wake;
  }

  private act(action: string): void {
    if (this.state.outcome === 'playing') this.game.act(this.state, action);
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
      { label: 'Save', run: () => session.saves().askToSave(session, this.state) },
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
