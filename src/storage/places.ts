import envPaths from 'env-paths';
import { join } from 'node:path';

const { config, data } = envPaths('diskette', { suffix: '' });

export const SETTINGS_FILE = join(config, 'settings.json');
export const SCORES_FOLDER = process.env.DISKETTE_SCORES || join(data, 'scores');
export const SHIPPED_LEVELS = join(__dirname, '../../levels');
export const RESCUE_FOLDER = join(data, 'rescued');
export const REPLAYS_FOLDER = join(data, 'replays');
export const SAVES_FOLDER = join(data, 'saves');

/** Where the editor in the menu keeps a game's levels. */
export function ownLevels(game: string): string {
  return join(data, 'levels', game);
}
