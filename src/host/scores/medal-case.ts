import { clamp } from '../../core/numbers';
import { levelList } from '../../engine/game';
import { cleanName } from '../../storage/score-lists';
import type { SettingsStore } from '../../storage/settings';
import { GOLD } from '../../video/medals';

/** The medals that have been won in one game. They are kept in the settings. */
export class MedalCase {
  constructor(
    private readonly settings: SettingsStore,
    private readonly game: string,
  ) {}

  /** For a list as a whole or, with a number, for one of its levels. It is 0 if none has been won. */
  medalIn(list: string, level?: number): number {
    return clamp(this.settings.current.medals[this.keyFor(list, level)] ?? 0, 0, GOLD);
  }

  /** Keeps the better of this medal and the one that is there. */
  add(medal: number, list: string, level?: number): void {
    if (medal <= this.medalIn(list, level)) return;
    const key = this.keyFor(list, level);
    this.settings.update(({ medals }) => (medals[key] = Math.max(medal, medals[key] ?? 0)));
  }

  count(medal: number): number {
    const all = Object.entries(this.settings.current.medals);
    return all.filter(([key, won]) => key.startsWith(`${this.game}/`) && won === medal).length;
  }

  private keyFor(list: string, level?: number): string {
    const name = cleanName(list);
    return `${this.game}/${level === undefined ? name : levelList(name, level)}`;
  }
}
