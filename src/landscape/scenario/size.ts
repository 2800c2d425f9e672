import type { Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { sizeProblem } from '../render/limits';
import type { IniFile } from './entries';

export const DEFAULT_SIZE: Size = { width: 100, height: 50 };
/** The engine puts this in place of the file's own maximum. */
const MOST = 10_000;
const MOST_PLAYERS = 4;

/** How many times as wide the map is for so many players. */
export function widening(ini: IniFile, players = 1): number {
  return ini.flag('Landscape.MapPlayerExtend') ? clamp(players, 1, MOST_PLAYERS) : 1;
}

/** The size without its random part. */
export function scenarioSize(ini: IniFile, players = 1): Size {
  const side = (key: string, defaults: number[]): number => {
    const [usual, , least] = ini.numbers(key, defaults);
    return clamp(Math.max(usual, least), 1, MOST);
  };
  const keys = ['Landscape.MapWidth', 'Landscape.MapHeight'];
  const width = Math.min(MOST, side(keys[0], [DEFAULT_SIZE.width, 0, 64, 250]) * widening(ini, players));
  const size = { width, height: side(keys[1], [DEFAULT_SIZE.height, 0, 40, 250]) };
  const problem = sizeProblem(size);
  if (problem) ini.findings.error(Math.max(...keys.map((key) => ini.get(key)?.at ?? 0)), problem);
  return problem ? DEFAULT_SIZE : size;
}
