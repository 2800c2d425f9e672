import type { KeyEvent, MouseEvent } from '../../core/input';
import type { KeySet } from '../../engine/controls';
import type { Run } from '../../engine/run';
import type { Company } from '../../games/view';
import { isHoldingUp, type Room } from '../../net/room';
import { t } from '../../text/language';
import { drawCard, type Card } from '../../video/card';
import type { Frame } from '../../video/frame';
import type { App } from '../app';
import { isReserved } from '../input/bindings';
import { Keyboard, keyboardOptions } from '../input/keyboard';
import { Clock } from '../play/clock';
import { Countdown } from '../play/countdown';
import { PauseScreen } from '../play/pause';
import { barFor } from '../play/play-bar';
import { RunPicture } from '../play/run-picture';
import type { Session } from '../play/session';
import { flipSwitch } from '../play/switches';
import { ask } from '../ui/dialogs';
import { HELP_KEYS, showGameHelp } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { keysForSeat } from './seat-keys';
import { SharedOutcome } from './shared-outcome';
import { holdUpText } from './troubles';

export interface SharedRunOptions {
  /** Only a host has these: the line that gets a guest back in, and the way to go on without them. */
  host?: { joinLine(): string; callBot(): void };
  leave(): void;
}

/** A run that is played over a network. Whatever covers this screen pauses the game for all. */
export class SharedRunScreen implements Screen {
  readonly outcome: SharedOutcome;
  private readonly app: App;
  private readonly keySet: KeySet;
  private readonly keyboard: Keyboard;
  private readonly picture: RunPicture;
  private readonly clock: Clock;
  private countdown?: Countdown;

  constructor(
    private readonly session: Session,
    private readonly room: Room,
    private readonly options: SharedRunOptions,
  ) {
    const { game, setup } = room.agreed!;
    this.app = session.app;
    this.keySet = keysForSeat(session, setup.choices, room.seat);
    this.keyboard = new Keyboard(this.keySet, keyboardOptions(this.app), (action) => room.act(action));
    this.outcome = new SharedOutcome(session, room, {
      isGameKey: (name) => this.isGameKey(name),
      close: () => this.app.close(this),
    });
    this.picture = new RunPicture(session, new RoomSource(room, this.outcome));
    this.picture.useKeys(this.keySet);
    this.clock = new Clock(1000 / game.ticksPerSecond);
    this.app.prepareSoundSoon();
    this.standStill();
  }

  /** Not for a friend who has only paused. */
  private get canCallBot(): boolean {
    const isMissing = this.room.members.some((member) => isHoldingUp(member) && member.presence !== 'paused');
    return this.options.host !== undefined && isMissing;
  }

  bar(): BarItem[] {
    if (!this.room.isWaiting) return barFor(this.keySet);
    return [
      ...(this.canCallBot ? [barItem('b', t('Give their seat to the computer'))] : []),
      barItem('escape', t('Menu')),
    ];
  }

  draw(frame: Frame): void {
    const isOver = this.outcome.run.isOver;
    const isOnTop = this.app.top === this && !isOver;
    this.picture.draw(frame, !isOver && (!isOnTop || this.room.isWaiting));
    if (isOnTop && this.room.isWaiting) drawCard(frame, this.waitingCard());
    else if (isOnTop) this.countdown?.draw(frame);
  }

  update(now: number): number | undefined {
    const { room, outcome } = this;
    room.setPaused(false);
    if (room.isWaiting && !outcome.run.isOver) return void this.standStill();
    const nextNumber = outcome.run.isOver ? undefined : this.countdown?.update(now);
    if (nextNumber) return nextNumber;
    this.countdown = undefined;
    this.advance(now);
    for (const sound of new Set(room.takeSounds())) this.app.play(sound);
    outcome.follow();
    return outcome.run.isOver ? void outcome.show() : this.clock.wake;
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

  key({ name, phase }: KeyEvent): void {
    const { app, session } = this;
    if (name === 'b' && this.canCallBot) this.options.host!.callBot();
    else if (this.isGameKey(name)) {
      if (this.countdown) return;
      // The ticks that are due come first, so that the key acts on the game as it is now.
      this.advance(app.now());
      this.keyboard.press(name, phase === 'repeat');
    } else if (HELP_KEYS.includes(name))
      showGameHelp(app, session.entry.title, session.module.help(this.outcome.run.setup.choices), this.keySet);
    else if (name === 'f10') this.hidden();
    else if (name === 'escape') this.showMenu();
    else this.picture.say(flipSwitch(app, name));
  }

  mouse(event: MouseEvent): void {
    const action = event.kind === 'down' && this.picture.view.actionAt?.(this.room.shown!.state, event);
    if (action && !this.countdown) this.room.act(action);
  }

  release(name: string): void {
    if (this.app.keysAreHeld) this.keyboard.release(name);
  }

  covered(): void {
    // A room that is paused would not take the ends of holds.
    this.standStill();
    this.room.setPaused(true);
  }

  blurred(): void {
    this.hidden();
  }

  hidden(): void {
    if (!this.outcome.run.isOver) this.app.push(new PauseScreen(this.app));
  }

  closed(): void {
    this.app.tell(t('High scores'), this.outcome.keep());
  }

  rescue(isAbort: boolean): string[] {
    return isAbort ? this.outcome.drop() : this.outcome.keep();
  }

  private advance(now: number): void {
    if (!this.outcome.run.isOver) this.room.advance(this.clock.ticksDue(now), this.keyboard);
  }

  /** Play goes on after a countdown, since nobody knows when the others will be ready. */
  private standStill(): void {
    this.clock.stop();
    this.keyboard.releaseAll();
    this.countdown = this.session.module.hasCountdown || this.outcome.run.ticks ? new Countdown() : undefined;
  }

  private waitingCard(): Card {
    const { room, options } = this;
    const { names } = this.outcome.company;
    const reasons = room.members.flatMap(
      (member, seat) => (seat !== room.seat && holdUpText(member, names[seat])) || [],
    );
    const isSomebodyGone = room.members.some(({ presence }) => presence === 'dropped' || presence === 'left');
    const wayBack = isSomebodyGone && options.host ? ['', t('This gets them back in:'), options.host.joinLine()] : [];
    if (!room.isConnected) return { title: t('Waiting'), lines: [t('The connection is lost. Trying again.')] };
    return { title: t('Waiting'), lines: reasons.length ? [...reasons, ...wayBack] : [t('Getting the game')] };
  }

  private showMenu(): void {
    const items = [
      { label: t('Resume') },
      { label: this.options.host ? t('End the game for all') : t('Leave the game'), run: this.options.leave },
    ];
    ask(this.app, { title: t('Paused'), width: 36 }, items);
  }
}

/** What the picture is drawn from. A guest's run is replaced with each rollback. */
class RoomSource {
  constructor(
    private readonly room: Room,
    private readonly outcome: SharedOutcome,
  ) {}

  get run(): Run {
    return this.outcome.run.isOver ? this.outcome.run : this.room.shown!;
  }

  get company(): Company {
    return this.outcome.company;
  }
}
