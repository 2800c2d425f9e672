import type { Action } from '../../engine/actions';
import type { Control, HandlingActions, KeySet } from '../../engine/controls';
import type { ActionSource } from '../../engine/run';
import type { App } from '../ui/app';

export interface KeyboardOptions {
  now(): number;
  reportsReleases(): boolean;
  /** In milliseconds. */
  handling: Record<keyof HandlingActions, number>;
}

/** Presses closer together than this come from the terminal's key repeat, not from a finger. */
const REPEAT_GAP_MS = 70;
/** A key counts as let go once its repeats have stopped for this long. */
const REPEAT_END_MS = 100;

const OPPOSITES: Record<string, string> = { left: 'right', right: 'left' };

/** Turns keys into a game's actions, with or without key releases. Each key is tracked by itself. */
export class Keyboard implements ActionSource {
  private readonly held = new Map<string, { control: Control; due: number }>();
  /** Whether the rules have been told the handling for a terminal with releases, or for one without. */
  private toldFor?: boolean;
  private lastPress = { name: '', at: -Infinity };

  constructor(
    private readonly keySet: KeySet,
    private readonly options: KeyboardOptions,
    private readonly act: (action: Action) => void,
  ) {}

  controlFor(name: string): Control | undefined {
    return this.keySet.controls.find(({ keys }) => keys.includes(name));
  }

  mayRepeat(name: string): boolean {
    return this.controlFor(name)?.whenHeld !== undefined;
  }

  press(name: string, isRepeat: boolean): void {
    const now = this.options.now();
    const control = this.controlFor(name);
    if (!control || (isRepeat && !control.whenHeld)) return;
    const isRapid = name === this.lastPress.name && now - this.lastPress.at < REPEAT_GAP_MS;
    this.lastPress = { name, at: now };
    this.tellHandling();
    if (this.options.reportsReleases()) this.pressWithReleases(name, control);
    else if (control.whenHeld === 'handled' && isRepeat && this.isInstant(control)) this.flick(control);
    else if (control.whenHeld === 'hold' && (isRepeat || isRapid || this.held.has(name))) {
      if (!this.held.has(name)) this.act({ ...control.action, hold: 'start' });
      this.held.set(name, { control, due: now + REPEAT_END_MS });
    } else this.act(control.action);
  }

  release(name: string): void {
    const control = this.held.get(name)?.control;
    this.held.delete(name);
    const stillHeld = [...this.held.values()].some((other) => other.control === control);
    if (control && control.whenHeld !== 'repeat' && !stillHeld) this.act({ ...control.action, hold: 'end' });
  }

  releaseAll(): void {
    for (const name of this.held.keys()) this.release(name);
  }

  /** Repeats the keys that are held, and ends the holds whose repeats have stopped. */
  feed(): boolean {
    const now = this.options.now();
    const { repeatInterval } = this.options.handling;
    for (const [name, key] of this.held) {
      if (now < key.due) continue;
      if (key.control.whenHeld === 'hold') this.release(name);
      else {
        key.due = Math.max(key.due + repeatInterval, now - repeatInterval);
        if (!this.isOverruled(name)) this.act(key.control.action);
      }
    }
    return true;
  }

  private pressWithReleases(name: string, control: Control): void {
    const { action, whenHeld } = control;
    // A repeat of a key that we do not know as held was pressed during a pause.
    if (this.held.has(name)) return;
    if (whenHeld === 'repeat')
      this.held.set(name, { control, due: this.options.now() + this.options.handling.repeatDelay });
    const isHold = whenHeld === 'hold' || whenHeld === 'handled';
    if (isHold) this.held.set(name, { control, due: Infinity });
    this.act(isHold ? { ...action, hold: 'start' } : action);
  }

  /** It is told by actions, so that a replay has it, and each player of a network game has their own. */
  private tellHandling(): void {
    const { handling: actions, controls } = this.keySet;
    const reportsReleases = this.options.reportsReleases();
    if (!actions || this.toldFor === reportsReleases) return;
    this.toldFor = reportsReleases;
    // Without releases, the system has waited already by the time that a key is known to be held.
    const handling = { ...this.options.handling, ...(reportsReleases ? {} : { repeatDelay: 0 }) };
    for (const seat of new Set(controls.map(({ action }) => action.seat)))
      for (const [setting, name] of Object.entries(actions))
        this.act({ seat, name, target: handling[setting as keyof HandlingActions] });
  }

  private isInstant({ action }: Control): boolean {
    const { repeatInterval, softDrop } = this.options.handling;
    return (action.name in OPPOSITES ? repeatInterval : softDrop) === 0;
  }

  /** A hold of no length, which is all that an instant repeat needs. */
  private flick({ action }: Control): void {
    this.act({ ...action, hold: 'start' });
    this.act({ ...action, hold: 'end' });
  }

  /** Of two repeating keys that work against each other, such as left and right, the later one wins. */
  private isOverruled(key: string): boolean {
    const { seat, name } = this.held.get(key)!.control.action;
    const later = [...this.held.values()].slice([...this.held.keys()].indexOf(key) + 1);
    return later.some(({ control: { action } }) => action.seat === seat && action.name === OPPOSITES[name]);
  }
}

export function keyboardOptions(app: App): KeyboardOptions {
  const ms = (name: keyof HandlingActions): number => Number(app.settings.option(name));
  return {
    now: () => app.now(),
    reportsReleases: () => app.keysAreHeld,
    handling: {
      repeatDelay: ms('repeatDelay'),
      repeatInterval: ms('repeatInterval'),
      softDrop: ms('softDrop'),
      dropGuard: ms('dropGuard'),
    },
  };
}
