import type { StoredLevel } from '../../../levels/packs';
import type { Level } from '../rules/level';
import { writeMap } from './map-format';

/** Generated streets come from the level's number and name again. */
export function stored(level: Level): StoredLevel {
  const { name, palette, backItem, gfx, difficulties, robots, connections, title, generatedAs } = level;
  const words = [
    `"${name.replaceAll('"', "'")}"`,
    ...[palette, backItem, gfx],
    ...difficulties.flatMap(({ delay, random, todo }) => [delay, random, todo]),
    ...['robots', robots],
    ...['connect', ...connections.flatMap(({ from, direction, to }) => [from, direction, to]), 'endconnect'],
    ...(title === null ? [] : ['title', `"${title}"`]),
    'end',
  ];
  const city = { 'level.txt': words.join(',') };
  return generatedAs
    ? { files: city, options: { firstLevel: generatedAs } }
    : { files: { ...city, '1.map': writeMap(level) } };
}
