import type { Control, KeySet } from '../../engine/controls';
import type { ViewContext } from '../../games/view';
import type { SettingsStore } from '../../storage/settings';
import { keyLabel } from '../../text/key-names';

/** These work alike in every game. */
export function isReserved(key: string): boolean {
  return /^(escape|\?|f(1|2|7|8|9|10)|ctrl\+[clz\\])$/.test(key);
}

/** Gives the labels of an action's keys. */
export function keyFinder(controls: Control[]): ViewContext['keysFor'] {
  return (name, seat = 0) => {
    const control = controls.find(({ action }) => action.name === name && action.seat === seat);
    return control?.keys.map(keyLabel) ?? [];
  };
}

/** One key set of one game, with the player's changes. */
export class Bindings {
  constructor(
    private readonly settings: SettingsStore,
    private readonly game: string,
    private readonly standard: KeySet,
  ) {}

  get keySet(): KeySet {
    const controls = this.standard.controls.map((control) => ({
      ...control,
      keys:
        this.storedFor(control)
          ?.split(' ')
          .filter((key) => key && !isReserved(key)) ?? control.keys,
    }));
    return { ...this.standard, controls };
  }

  /** The other controls that have any of these keys. */
  rivals({ id }: Control, keys: string[]): Control[] {
    return this.keySet.controls.filter((other) => other.id !== id && other.keys.some((key) => keys.includes(key)));
  }

  /** Any other control loses these keys. */
  bind(control: Control, keys: string[]): void {
    const rivals = this.rivals(control, keys);
    this.settings.update((settings) => {
      for (const rival of rivals)
        settings.keys[this.nameFor(rival)] = rival.keys.filter((key) => !keys.includes(key)).join(' ');
      settings.keys[this.nameFor(control)] = [...new Set(keys)].join(' ');
    });
  }

  reset(): void {
    this.settings.update(({ keys }) => this.standard.controls.forEach((control) => delete keys[this.nameFor(control)]));
  }

  private storedFor(control: Control): string | undefined {
    const { keys } = this.settings.current;
    return keys[this.nameFor(control)] ?? keys[this.nameFor(control, this.standard.basedOn)];
  }

  private nameFor({ id }: Control, set = this.standard.name): string {
    return `${this.game}/${set}/${id}`;
  }
}
