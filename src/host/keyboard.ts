import type { Control, KeySet } from '../core/controls';

export interface KeyboardOptions {
  reportsReleases(): boolean;
  repeatDelay: number;
  repeatInterval: number;
}

/** Presses closer together than this come from the terminal's key repeat, not from a finger. */
const REPEAT_GAP_MS = 70;
/** A key counts as let go once its repeats have stopped for this long. */
const REPEAT_END_MS = 100;

/** Turns keys into a game's actions, with or without key releases. Each key is tracked by itself. */
export class Keyboard {
  private readonly held = new Map<string, { control: Control; due: number }>();
  private lastPress = { name: '', at: -Infinity };

  constructor(
    private readonly keySet: KeySet,
    private readonly options: KeyboardOptions,
    private readonly act: (action: string) => void,
  ) {}

  controlFor(name: string): Control | undefined {
    return this.keySet.controls.find(({ keys }) => keys.includes(name));
  }

  press(name: string, isRepeat: boolean, now: number): void {
    const control = this.controlFor(name);
    if (!control) return;
    const isRapid = name === this.lastPress.name && now - this.lastPress.at < REPEAT_GAP_MS;
    this.lastPress = { name, at: now };
    if (this.options.reportsReleases()) {
      // A repeat of a key that we do not know as held was pressed during a pause.
      if (this.held.has(name) || (isRepeat && !control.whenHeld)) return;
      if (control.whenHeld)
        this.held.set(name, {
          control,
          due: control.whenHeld === 'repeat' ? now + this.options.repeatDelay : Infinity,
        });
      this.act(control.whenHeld === 'hold' ? `hold ${control.action}` : control.action);
    } else if (control.whenHeld === 'hold' && (isRapid || this.held.has(name))) {
      if (!this.held.has(name)) this.act(`hold ${control.action}`);
      this.held.set(name, { control, due: now + REPEAT_END_MS });
    } else this.act(control.action);
  }

  release(name: string): void {
    const control = this.held.get(name)?.control;
    this.held.delete(name);
    const stillHeld = [...this.held.values()].some((other) => other.control === control);
    if (control?.whenHeld === 'hold' && !stillHeld) this.act(`release ${control.action}`);
  }

  releaseAll(): void {
    for (const name of this.held.keys()) this.release(name);
  }

  update(now: number): void {
    // Of two repeating keys that work against each other, such as left and right, the later one wins.
    const opposite = (action: string): string =>
      action.replace(/(left|right)$/, (side) => (side === 'left' ? 'right' : 'left'));
    const entries = this.held.size ? [...this.held] : [];
    entries.forEach(([name, key], index) => {
      if (now < key.due) return;
      if (key.control.whenHeld === 'hold') return this.release(name);
      key.due = Math.max(key.due + this.options.repeatInterval, now - this.options.repeatInterval);
      const isOverruled = entries
        .slice(index + 1)
        .some(([, later]) => later.control.action === opposite(key.control.action));
      if (!isOverruled) this.act(key.control.action);
    });
  }
}
