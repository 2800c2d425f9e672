import { keyLabel, type KeyEvent, type MouseEvent } from '../../core/input';
import { BotPlayer } from '../../engine/bot';
import type { KeySet } from '../../engine/controls';
import type { Setup } from '../../engine/game';
import { Run } from '../../engine/run';
import type { Frame } from '../../video/frame';
import type { App } from '../app';
import { isReserved } from '../input/bindings';
import { Keyboard, type KeyboardOptions } from '../input/keyboard';
import { offerScores, type FinishedRun } from '../scores/name-entry';
import { Scorekeeper } from '../scores/scorekeeper';
import { ask } from '../ui/dialogs';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { Countdown } from './countdown';
import { Driver } from './driver';
import { GameOverScreen } from './game-over';
import { PauseScreen } from './pause';
import { RunPicture } from './run-picture';
import { askToSave, showLoadMenu } from './saves';
import type { Session } from './session';
import { flipSwitch } from './switches';

export interface PlayOptions {
  /** Starts the next run, after this one has been closed. */
  again(): void;
  /** Starts a run from a save in place of this one. */
  load?(setup: Setup): void;
  /** Why the run counts for no list, if so. */
  unranked?: string;
  /** Esc goes straight back to the screen of this name. */
  backTo?: string;
  levelReached?(level: number): void;
}

/** A run that a person plays. */
export class PlayScreen implements Screen, FinishedRun {
  readonly run: Run;
  readonly scorekeeper: Scorekeeper;
  readonly unranked?: string;
  private readonly app: App;
  private readonly keyboard: Keyboard;
  private readonly driver: Driver;
  private readonly picture: RunPicture;
  private readonly barItems: BarItem[];
  private countdown?: Countdown;
  private furthestLevel: number;
  private isEnding = false;

  constructor(
    readonly session: Session,
    setup: Setup,
    private readonly options: PlayOptions,
  ) {
    const { app, module } = session;
    const keySet = session.keySet(setup.choices);
    const speed = Number(app.settings.option('speed')) / 100;
    const partner = module.botPartner?.(setup.choices);
    const botPlayers = partner ? [new BotPlayer(module.bot, partner.seat)] : [];
    this.app = app;
    this.run = new Run(module.game, setup);
    this.furthestLevel = this.run.state.level;
    this.unranked = options.unranked ?? (partner && 'With the bot') ?? (speed < 1 ? 'Practice speed' : undefined);
    this.scorekeeper = new Scorekeeper(session.scores, app.settings, () => (this.unranked ? [] : this.run.results));
    this.keyboard = new Keyboard(keySet, keyboardOptions(app), (action) => this.run.act(action));
    this.driver = new Driver(session, this.run, { sources: [...botPlayers, this.keyboard], speed });
    this.picture = new RunPicture(session, this.driver);
    this.countdown = module.hasCountdown ? new Countdown() : undefined;
    this.barItems = barFor(keySet, options.backTo);
    this.say(speed < 1 ? 'Practice speed: not for the lists' : (partner?.notice ?? session.news));
    session.news = undefined;
  }

  bar(): BarItem[] {
    return this.barItems;
  }

  draw(frame: Frame): void {
    this.picture.draw(frame);
    if (this.app.top === this) this.countdown?.draw(frame);
  }

  say(text?: string): void {
    this.picture.say(text);
  }

  update(now: number): number | undefined {
    const nextNumber = this.countdown?.update(now);
    if (nextNumber) return nextNumber;
    this.countdown = undefined;
    const wake = this.driver.advance(now);
    const { level } = this.run.state;
    if (level > this.furthestLevel) this.options.levelReached?.(level);
    this.furthestLevel = Math.max(this.furthestLevel, level);
    if (!this.run.isOver) return wake;
    if (!this.isEnding) this.app.push(new GameOverScreen(this));
    this.isEnding = true;
    return undefined;
  }

  isGameKey(name: string): boolean {
    return this.keyboard.controlFor(name) !== undefined;
  }

  knowsKey(name: string): boolean {
    return isReserved(name) || this.isGameKey(name);
  }

  key({ name, phase }: KeyEvent): void {
    if (this.run.isOver) return;
    if (this.isGameKey(name)) {
      this.countdown = undefined;
      // The ticks that are due come first, so that the key acts on the game as it is now.
      this.driver.advance(this.app.now());
      this.keyboard.press(name, phase === 'repeat');
    } else if (phase === 'repeat') return;
    else if (HELP_KEYS.includes(name)) this.session.showHelp();
    else if (name === 'f10') this.hidden();
    else if (name === 'escape' && this.options.backTo) this.app.close(this);
    else if (name === 'escape') this.showPauseMenu();
    else this.say(flipSwitch(this.app, name));
  }

  mouse(event: MouseEvent): void {
    if (event.kind === 'down') this.run.act(this.picture.view.actionAt?.(this.run.state, event));
  }

  release(name: string): void {
    if (this.app.keysAreHeld) this.keyboard.release(name);
  }

  covered(): void {
    this.driver.pause();
    this.keyboard.releaseAll();
  }

  blurred(): void {
    this.hidden();
  }

  hidden(): void {
    if (!this.run.isOver) this.app.push(new PauseScreen(this.app));
  }

  /** However a run leaves the screen, its score is kept. */
  closed(): void {
    this.driver.close();
    const { kept, notices } = this.scorekeeper.keepTheRest();
    this.session.news = kept.join(' ');
    this.app.tell('High scores', notices);
  }

  rescue(isAbort: boolean): string[] {
    if (isAbort) return [];
    const { kept, notices } = this.scorekeeper.keepTheRest();
    return [...kept, ...notices];
  }

  quit(isAbort: boolean): boolean {
    if (isAbort || this.options.backTo || this.isEnding) return false;
    this.leave(() => this.app.exit({ code: 0 }));
    return true;
  }

  restart(): void {
    this.app.stopSound();
    this.close();
    this.options.again();
  }

  close(): void {
    this.app.close(this);
  }

  /** An orderly end: the score so far is offered for the list. */
  private leave(then: () => void): void {
    this.isEnding = true;
    this.app.closeAbove(this);
    offerScores(this, then);
  }

  private showPauseMenu(): void {
    const { session, options } = this;
    const saving = [
      { label: 'Save', run: () => askToSave(session, this.run) },
      { label: 'Load', run: () => showLoadMenu(session, options.load!) },
    ];
    ask(this.app, { title: 'Paused', width: 30 }, [
      { label: 'Resume' },
      ...(session.module.saves && options.load ? saving : []),
      { label: 'Restart', run: () => this.restart() },
      { label: 'Quit', run: () => this.leave(() => this.close()) },
    ]);
  }
}

function keyboardOptions(app: App): KeyboardOptions {
  return {
    now: () => app.now(),
    reportsReleases: () => app.keysAreHeld,
    repeatDelay: Number(app.settings.option('repeatDelay')),
    repeatInterval: Number(app.settings.option('repeatInterval')),
  };
}

/** Single signs stand close together, as in `←↑↓→`, and names apart. */
function joinedKeys(labels: string[]): string {
  return labels.reduce((all, label) => (label.length > 1 && all ? `${all} ${label}` : all + label), '');
}

function barFor({ hints, controls }: KeySet, escape = 'Menu'): BarItem[] {
  const mainKeyOf = (id: string): string => keyLabel(controls.find((each) => each.id === id)!.keys[0] ?? '');
  const moves = Object.entries(hints ?? {}).map(([text, ids]) => ({ text, keys: joinedKeys(ids.map(mainKeyOf)) }));
  const switches = hints ? [] : [barItem('f7', 'Music'), barItem('f8', 'Thud'), barItem('f9', 'Banner')];
  return [...moves, barItem('f1', 'Help'), ...switches, barItem('f10', 'Pause'), barItem('escape', escape)];
}
