import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/core/numbers';
import { levelText } from '../test/games/quappe/support';
import { levelText as spaceLevel } from '../test/games/spacemission/support';
import { ROOT } from '../test/support/folders';

export interface Scene {
  name: string;
  game: string;
  /** Without them, the shipped levels are played. */
  files?: Record<string, string>;
  flags?: string[];
  keys?: string;
  loadingMs?: number;
  warmUpMs?: number;
}

/** Units that come thick and fast, above and below the ship's lane. */
export function crowdedSpace(units: number, gap: number): string {
  const lines = range(0, units - 1).map(
    (index) => `Enemy ${[1, 3, 4, 5, 6][index % 5]} ${index * gap} ${32 * [0, 1, 2, 10, 11, 12, 13][index % 7]} 3`,
  );
  return `${spaceLevel()}${lines.join('\r\n')}`;
}

export function scenes(): Scene[] {
  const lanes = range(0, 9).map((lane) =>
    range(0, 5).map((index) => [70 * index + 5 * lane, 1 + (lane % 5), lane < 5 ? lane : 1 + (lane % 3)]),
  );
  return [
    { name: 'Tetris, the bot in a marathon', game: 'tetris', flags: ['--demo', '--mode', 'marathon'] },
    { name: 'Duplix, the bot in a marathon', game: 'duplix', flags: ['--demo', '--mode', 'marathon'] },
    { name: 'Karl Quappe, our last level', game: 'quappe', flags: ['--level', '12'] },
    { name: 'Karl Quappe, our last level, under cga', game: 'quappe', flags: ['--level', '12', '--video', 'cga'] },
    { name: 'SpaceMission, our level 10', game: 'spacemission', flags: ['--level', '10'] },
    {
      name: 'SpaceMission arcade, level 6',
      game: 'spacemission',
      flags: ['--mode', 'arcade', '--level', '6', '--difficulty', 'easy'],
    },
    {
      name: 'SpaceMission arcade, the bot in level 11',
      game: 'spacemission',
      flags: ['--demo', '--mode', 'arcade', '--level', '11'],
      warmUpMs: 4000,
    },
    { name: 'Digger, the bot on our map 4', game: 'digger', flags: ['--demo', '--level', '4'], loadingMs: 3000 },
    {
      name: 'Digger expedition, the bot on our map 4',
      game: 'digger',
      flags: ['--demo', '--mode', 'expedition', '--level', '4'],
      loadingMs: 3000,
      warmUpMs: 8000,
    },
    {
      name: 'Karl Quappe, 60 objects',
      game: 'quappe',
      files: { 'a.lvl': levelText(lanes, { otter_allow: 1, snake1_speed: 2 }) },
    },
    {
      name: 'SpaceMission, 300 units',
      game: 'spacemission',
      files: { 'Level 1.lev': crowdedSpace(300, 16) },
    },
    {
      name: 'RushHour, our fullest map, on hard',
      game: 'rushhour',
      files: {
        'level.txt': `"Full" 0,0,1 ${'14,3,999 '.repeat(3)} robots,2 end`,
        '1.map': readFileSync(join(ROOT, 'levels/rushhour/Gridlock Bay/5.map'), 'latin1'),
      },
      flags: ['--demo'],
      warmUpMs: 18_000,
    },
    {
      name: 'RushHour, 45 crossings',
      game: 'rushhour',
      files: {
        'level.txt': `"Full" 0,0,1 ${'17,4,999 '.repeat(3)} robots,45 end`,
        '1.map': range(0, 10)
          .map((y) => (y % 2 ? `${'-+'.repeat(9)}--` : ' |'.repeat(9)))
          .join('\n'),
      },
      keys: ' ',
    },
    {
      name: 'Digger, 1000 by 500, a lake of 240,000 cells draining',
      game: 'digger',
      files: {
        'Scenario.txt': '[Landscape]\nMapWidth=1000\nMapHeight=500\n',
        // The miner starts under a ceiling of loose sand, and brings it down.
        'Landscape.txt': `map Lake { mat=Tunnel;
          overlay { mat=Water; hgt=240px; };
          overlay { mat=FlySand; y=240px; hgt=1px; };
          overlay { mat=Earth; y=243px; hgt=1px; algo=lines; a=8; b=12; };
        };`,
      },
      keys: 'w',
      loadingMs: 2000,
    },
  ];
}
