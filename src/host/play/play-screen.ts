import type { KeyEvent, MouseEvent } from '../../core/input';
import { phrase, t, translated } from '../../text/language';
import { drawCard } from '../../video/card';
import type { Frame } from '../../video/frame';
import { isReserved } from '../input/bindings';
import { Keyboard, keyboardOptions } from '../input/keyboard';
import type { Outcome } from '../outcome/outcome';
import { PauseScreen, type PauseEntry } from '../run/pause';
import { RunScreen } from '../run/run-screen';
import { showSettings } from '../settings/settings-menu';
import { barItem } from '../ui/key-bar';
import type { BarItem } from '../ui/screen';
import { Countdown } from './countdown';
import { GameOverScreen, type EndedRun } from './game-over';
import type { Match } from './match';
import { offerScores } from './name-entry';
import { barFor, barForTask } from './play-bar';
import { taskItems } from './task-words';

/** By then a terminal has said whether it reports key releases. */
const AID_SECONDS = 2;

/** The controls of a run that a person plays. In a network game, whatever covers this screen pauses the game for all. */
export class PlayScreen extends RunScreen<Match> implements EndedRun {
  private keyboard!: Keyboard;
  private barItems: BarItem[] = [];
  private countdown?: Countdown;
  private isEnding = false;
  private aidSwitches = 0;

  constructor(readonly match: Match) {
    super(match.session, match);
    this.app.prepareSoundSoon();
    this.say(match.greeting);
    this.applySettings();
    if (this.run.ticks ? this.isShared : this.session.module.hasCountdown) this.countdown = new Countdown();
  }

  get outcome(): Outcome {
    return this.match.outcome;
  }

  private get isShared(): boolean {
    return this.match.roster !== undefined;
  }

  bar(): BarItem[] {
    const { holdUp } = this.match;
    if (holdUp) {
      const remedies = holdUp.remedy ? [barItem(holdUp.remedy.key, holdUp.remedy.text)] : [];
      return [...remedies, barItem('escape', t('Menu'))];
    }
    if (this.run.setup.daily)
      return barForTask(taskItems(this.session.module, this.run), this.barItems, this.app.room.width);
    const lead = this.match.lead?.();
    return lead ? [lead, ...this.barItems] : this.barItems;
  }

  override draw(frame: Frame): void {
    const { holdUp } = this.match;
    const isOnTop = this.app.top === this;
    super.draw(frame, !this.isEnding && (!isOnTop || holdUp !== undefined));
    if (isOnTop && holdUp) drawCard(frame, holdUp.card);
    else if (isOnTop) this.countdown?.draw(frame);
  }

  update(now: number): number | undefined {
    const { match, outcome } = this;
    match.setPaused?.(false);
    if (match.holdUp) return void this.standStill();
    const nextNumber = outcome.run.isOver ? undefined : this.countdown?.update(now);
    if (nextNumber) return nextNumber;
    this.countdown = undefined;
    this.offerAid();
    const wake = this.advance(now, this.keyboard);
    match.follow();
    if (outcome.run.isOver) return void this.showEnd();
    return wake && wake + this.clock.sleepFor(this.ticksAtRest);
  }

  isGameKey(name: string): boolean {
    return this.keyboard.controlFor(name) !== undefined;
  }

  knowsKey(name: string): boolean {
    return isReserved(name) || this.isGameKey(name);
  }

  mayRepeat(name: string): boolean {
    return this.keyboard.mayRepeat(name);
  }

  override key(event: KeyEvent): void {
    const { name } = event;
    const remedy = this.match.holdUp?.remedy;
    if (this.outcome.run.isOver) return;
    if (name === remedy?.key) remedy.run();
    else if (name === 'f2' && !this.isShared) this.restart();
    else if (this.isGameKey(name)) this.press(event);
    else if (name !== 'escape') super.key(event);
    else if (this.match.backTo) this.close();
    else this.pauseToChoose();
  }

  mouse(event: MouseEvent): void {
    const action = (event.kind === 'down' || event.kind === 'drag') && this.view.actionAt?.(this.run.state, event);
    if (action && !this.isWaitingForAll) this.match.act(action);
  }

  release(name: string): void {
    if (this.app.keysAreHeld) this.keyboard.release(name);
  }

  override covered(): void {
    // This comes first, because a room that is paused would not take the ends of holds.
    this.standStill();
    this.match.setPaused?.(true);
  }

  blurred(): void {
    this.hidden();
  }

  /** However a run leaves the screen, its score is kept. */
  closed(): void {
    this.match.close();
    const { kept, notices } = this.outcome.settle();
    this.session.news = this.isShared ? undefined : kept.join(' ');
    this.app.tell(t('High scores'), notices);
    this.app.tell(t('Replay'), this.outcome.takeNotices());
  }

  rescue(isAbort: boolean): string[] {
    this.match.close();
    return this.outcome.rescue(isAbort);
  }

  quit(isAbort: boolean): boolean {
    if (isAbort || this.isShared || this.match.backTo || this.isEnding) return false;
    this.leave(() => this.app.exit({ code: 0 }));
    return true;
  }

  proceed(): void {
    offerScores(this, () => this.close(), !this.outcome.unranked);
  }

  restart(): void {
    this.outcome.abandon();
    this.app.stopSound();
    this.close();
    this.match.again();
  }

  protected override pauseEntries(): PauseEntry[] {
    const { backTo } = this.match;
    const restart = { label: t('Restart'), key: 'f2', run: () => this.restart() };
    if (backTo) return [restart, { label: translated(backTo), key: 'escape', run: () => this.close() }];
    const whenAlone = [
      { label: t('Settings'), key: 'f5', run: () => this.changeSettings() },
      restart,
      { label: t('Quit|#a run'), key: 'f6', run: () => this.leave(() => this.close()) },
    ];
    const entries = [...this.match.pauseEntries(), ...(this.isShared ? [] : whenAlone)];
    // A key that the player has bound stays the game's.
    return entries.map((entry) => (entry.key && this.isGameKey(entry.key) ? { ...entry, key: undefined } : entry));
  }

  /** The terminal may tell of its key releases only after the run has begun, and then the aid is taken back. */
  private offerAid(): void {
    const name = this.session.module.aidWithoutReleases;
    const { log, seconds } = this.run;
    const isOn = this.aidSwitches % 2 === 1;
    if (!name || seconds > AID_SECONDS || isOn !== this.app.keysAreHeld) return;
    // Once the player has switched it, or did before the run was left, it is theirs.
    if (log.filter(({ action }) => action.name === name).length !== this.aidSwitches) return;
    this.match.act({ seat: 0, name });
    this.aidSwitches++;
  }

  private close(): void {
    this.app.close(this);
  }

  /** Alone, a key cuts the countdown short. */
  private get isWaitingForAll(): boolean {
    return this.isShared && this.countdown !== undefined;
  }

  private press({ name, phase }: KeyEvent): void {
    if (this.isWaitingForAll) return;
    this.countdown = undefined;
    // The ticks that are due come first, so that the key acts on the game as it is now.
    this.advance(this.app.now(), this.keyboard);
    this.keyboard.press(name, phase === 'repeat');
  }

  /** A network game goes on after a countdown, since nobody knows when the others will be ready. */
  private standStill(): void {
    this.clock.stop();
    this.keyboard.releaseAll();
    if (this.isShared && (this.run.ticks || this.countdown)) this.countdown = new Countdown();
  }

  /** A run that has been slowed for a moment stays off the lists. */
  private applySettings(): void {
    const { app, match, clock } = this;
    this.useKeys(match.keySet());
    this.keyboard = new Keyboard(this.keySet, keyboardOptions(app), (action) => match.act(action));
    this.barItems = barFor(this.keySet, match.backTo);
    clock.speed = this.isShared || this.run.setup.daily ? 1 : Number(app.settings.option('speed')) / 100;
    if (clock.speed === 1) return;
    this.outcome.unranked ??= phrase('Practice speed');
    this.say(t('Practice speed: not for the lists'));
  }

  private showEnd(): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.app.push(new GameOverScreen(this));
    this.match.endShown?.();
  }

  /** An orderly end: the score so far is offered for the list. */
  private leave(then: () => void): void {
    this.isEnding = true;
    this.outcome.end();
    this.app.closeAbove(this);
    offerScores(this, then);
  }

  private pauseToChoose(): void {
    this.app.push(new PauseScreen(this.app, this.pauseEntries(), true));
  }

  private changeSettings(): void {
    showSettings(this.app, () => {
      this.applySettings();
      this.pauseToChoose();
    });
  }
}
