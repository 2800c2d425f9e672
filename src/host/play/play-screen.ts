import type { KeyEvent, MouseEvent } from '../../core/input';
import { BotPlayer } from '../../engine/bot';
import type { Setup } from '../../engine/game';
import type { PaceStep } from '../../engine/pace';
import { Run } from '../../engine/run';
import { phrase, t, translated } from '../../text/language';
import type { Frame } from '../../video/frame';
import type { Cancel } from '../../work/background';
import { inSlices } from '../../work/slices';
import type { App } from '../app';
import { isReserved } from '../input/bindings';
import { Keyboard, keyboardOptions } from '../input/keyboard';
import { showSettings } from '../menus/settings-menu';
import { Outcome, type EarlierPart } from '../outcome/outcome';
import { Players } from '../outcome/players';
import { usualName } from '../outcome/usual-name';
import { leadItem, paceToBeat } from '../replays/rival-pace';
import { offerScores, type FinishedRun } from '../scores/name-entry';
import { ask } from '../ui/dialogs';
import { HELP_KEYS } from '../ui/help';
import type { BarItem, Screen } from '../ui/screen';
import { Countdown } from './countdown';
import { Driver } from './driver';
import { GameOverScreen, type EndedRun } from './game-over';
import { PauseScreen } from './pause';
import { barFor } from './play-bar';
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
  earlier?: EarlierPart;
}

/** A run that a person plays. */
export class PlayScreen implements Screen, FinishedRun, EndedRun {
  readonly run: Run;
  readonly outcome: Outcome;
  private readonly app: App;
  private keyboard!: Keyboard;
  private readonly driver: Driver;
  private readonly picture: RunPicture;
  private barItems: BarItem[] = [];
  private countdown?: Countdown;
  private furthestLevel: number;
  private isEnding = false;
  private paceToBeat?: PaceStep[];
  private readonly stopSearching?: Cancel;

  constructor(
    readonly session: Session,
    start: Setup | Run,
    private readonly options: PlayOptions,
  ) {
    const { app, module } = session;
    this.run = start instanceof Run ? start : new Run(module.game, start);
    const { setup, ticks } = this.run;
    const partner = module.botPartner?.(setup.choices);
    const botPlayers = partner ? [new BotPlayer(module.bot, partner.seat)] : [];
    this.app = app;
    this.furthestLevel = this.run.state.level;
    this.outcome = new Outcome(session, this.run, {
      players: new Players((player) => usualName(app.settings, player, options.earlier?.listing)),
      unranked: options.unranked ?? (partner && !partner.isRival ? phrase('With the bot') : undefined),
      canContinue: !options.backTo && !session.launch.watch,
      earlier: options.earlier,
    });
    if (!options.backTo)
      this.stopSearching = inSlices(paceToBeat(session, this.run), (pace) => (this.paceToBeat = pace));
    this.driver = new Driver(session, this.run, { sources: [...botPlayers, { feed: () => this.keyboard.feed() }] });
    this.picture = new RunPicture(session, this.driver);
    this.countdown = module.hasCountdown && !ticks ? new Countdown() : undefined;
    this.say(session.news || (partner && translated(partner.notice)));
    this.applySettings();
    session.news = undefined;
  }

  get earnsPlace(): boolean {
    return this.outcome.openClaims.length > 0;
  }

  get unranked(): string | undefined {
    return this.outcome.unranked;
  }

  bar(): BarItem[] {
    const { run, outcome, paceToBeat, barItems } = this;
    return paceToBeat ? [leadItem(run, outcome.pace, paceToBeat), ...barItems] : barItems;
  }

  draw(frame: Frame): void {
    const isOnTop = this.app.top === this;
    this.picture.draw(frame, !isOnTop && !this.isEnding);
    if (isOnTop) this.countdown?.draw(frame);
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
    this.outcome.follow();
    if (!this.run.isOver) return wake && wake + this.driver.sleepFor(this.picture.ticksAtRest);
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
    this.stopSearching?.();
    const { kept, notices } = this.outcome.settle();
    this.session.news = kept.join(' ');
    this.app.tell(t('High scores'), notices);
    this.app.tell(t('Replay'), this.outcome.takeNotices());
  }

  rescue(isAbort: boolean): string[] {
    return this.outcome.rescue(isAbort);
  }

  quit(isAbort: boolean): boolean {
    if (isAbort || this.options.backTo || this.isEnding) return false;
    this.leave(() => this.app.exit({ code: 0 }));
    return true;
  }

  nameOf(player = ''): string {
    return this.outcome.players.nameOf(player);
  }

  proceed(): void {
    offerScores(this, () => this.close(), !this.unranked);
  }

  restart(): void {
    this.outcome.abandon();
    this.app.stopSound();
    this.close();
    this.options.again();
  }

  close(): void {
    this.app.close(this);
  }

  /** A run that has been slowed for a moment stays off the lists. */
  private applySettings(): void {
    const { app, run } = this;
    const keySet = this.session.keySet(run.setup.choices);
    const speed = Number(app.settings.option('speed')) / 100;
    this.keyboard = new Keyboard(keySet, keyboardOptions(app), (action) => run.act(action));
    this.barItems = barFor(keySet, this.options.backTo);
    this.picture.useKeys(keySet);
    this.driver.setSpeed(speed);
    if (speed === 1) return;
    this.outcome.unranked ??= phrase('Practice speed');
    this.say(t('Practice speed: not for the lists'));
  }

  private leftSettings(): void {
    this.applySettings();
    this.showPauseMenu();
  }

  /** An orderly end: the score so far is offered for the list. */
  private leave(then: () => void): void {
    this.isEnding = true;
    this.outcome.end();
    this.app.closeAbove(this);
    offerScores(this, then);
  }

  private showPauseMenu(): void {
    const { session, options } = this;
    const load = (saved: Setup): void => {
      this.outcome.abandon();
      options.load!(saved);
    };
    const saving = [
      { label: t('Save'), run: () => askToSave(session, this.run) },
      { label: t('Load'), run: () => showLoadMenu(session, load) },
    ];
    ask(this.app, { title: t('Paused'), width: 30 }, [
      { label: t('Resume') },
      ...(session.module.saves && options.load ? saving : []),
      { label: t('Settings'), run: () => showSettings(this.app, () => this.leftSettings()) },
      { label: t('Restart'), run: () => this.restart() },
      { label: t('Quit|#a run'), run: () => this.leave(() => this.close()) },
    ]);
  }
}
