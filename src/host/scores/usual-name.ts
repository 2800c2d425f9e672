import { playerAt } from '../../engine/game';
import type { Listing } from '../../storage/replay-schema';
import { cleanName } from '../../storage/score-lists';
import type { SettingsStore } from '../../storage/settings';

function settingsKey(player: string): string {
  return player || playerAt(0);
}

/** What a player's entry says if they give no name. */
export function defaultName(player: string): string {
  return player || 'Player';
}

/** The name that the run has on the lists already, or else the last one that was entered for this player. */
export function usualName(settings: SettingsStore, player: string, listing?: Listing): string {
  const listed = listing?.entries.findLast((entry) => entry.player === player)?.name;
  if (listed && listed !== defaultName(player)) return listed;
  return cleanName(settings.current.names[settingsKey(player)] ?? '');
}

export function rememberName(settings: SettingsStore, player: string, name: string): void {
  settings.update(({ names }) => (names[settingsKey(player)] = name));
}
