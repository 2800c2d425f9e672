import type { Control, KeySet } from '../../engine/controls';
import type { SettingsStore } from '../../storage/settings';

/** These work alike in every game. */
export function isReserved(key: string): boolean {
  return /^(escape|\?|f(1|2|7|8|9|10)|ctrl\+[clz\\])$/.test(key);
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
        this.settings.current.keys[this.nameFor(control)]?.split(' ').filter((key) => key && !isReserved(key)) ??
        control.keys,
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

  private nameFor({ id }: Control): string {
    return `${this.game}/${this.standard.name}/${id}`;
  }
}
