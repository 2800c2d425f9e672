import { range } from '../src/core/numbers';
import { levelText } from '../test/games/quappe/support';

export interface Scene {
  name: string;
  game: string;
  files: Record<string, string>;
  flags?: string[];
  keys?: string;
}

export function scenes(): Scene[] {
  const lanes = range(0, 9).map((lane) =>
    range(0, 5).map((index) => [70 * index + 5 * lane, 1 + (lane % 5), lane < 5 ? lane : 1 + (lane % 3)]),
  );
  return [
    {
      name: 'Karl Quappe, 60 objects',
      game: 'quappe',
      files: { 'a.lvl': levelText(lanes, { otter_allow: 1, snake1_speed: 2 }) },
    },
  ];
}
