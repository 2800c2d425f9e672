import { range } from '../../src/core/numbers';
import { bitmap } from '../support/archives';

// Short levels, which reach many rules in little time.

/** A RushHour city whose streets are generated. */
export function city(levels: number, robots: number, hardCars = 25) {
  const entry = `0,0,0 14,4,15 13,3,20 12,2,${hardCars} robots ${robots}`;
  const entries = range(1, levels).map((level) => `"Town ${'ABCDEFGHIJ'[level - 1]}" ${entry}`);
  return { 'level.txt': `${entries.join('\n')}\nend\n` };
}

const TEETH = '  |  |  |  |  |  |  ';

/** It has many short entries, so it can jam in all before it jams at one of them. */
export const COMB_CITY = {
  'level.txt': '"Comb" 0,0,0 20,4,999 20,4,999 20,4,999 end',
  '1.map': [TEETH, TEETH, '--+--+--+--+--+--+--', TEETH, TEETH, ''].join('\n'),
};

const SPACE_HEADER = '[1.3.6.1.4.1.37476.2.8.1.1]';

/** Each unit is its type, x, y and lives. */
function spaceLevel(...units: string[]) {
  return [SPACE_HEADER, 'Name Short', 'Width 1200', ...units.map((unit) => `Enemy ${unit}`), ''].join('\r\n');
}

export const SHORT_MISSION = {
  'Level 1.lev': spaceLevel('5 48 224 1', '1 144 160 2', '4 240 224 0', '8 336 224 0', '6 432 288 2', '3 576 96 1'),
  'Level 2.lev': spaceLevel('3 48 224 3', '2 144 128 4', '6 240 320 2', '2 336 352 3', '7 480 224 12'),
};

export const SPACE_SAVE = [
  SPACE_HEADER,
  'Score 4200',
  'Lives 3',
  'Level 1',
  'Mode 1',
  'Width 1200',
  'Enemy 5 144 224 1',
  '',
].join('\r\n');

export const CLASSIC_MAP = { 'Scenario.txt': '[Landscape]\nAmplitude=20\nRandom=40\nLayers=Gold=30;Rock=9' };

/** It has water and no gold, so nuggets are strewn. */
export const CLASSIC_LAKES = {
  'Scenario.txt': [
    '[Landscape]',
    'Amplitude=40,10,35,45',
    'Phase=20,20',
    'Period=30,5',
    'Random=100',
    'LiquidLevel=45,5',
    'Layers=Sand=40;Water=30;Rock=20;Earth=20',
    '[Digger]',
    'Danger=8',
  ].join('\n'),
};

/** Earth with veins of gold, and pockets of these materials between them. */
export function pockets(danger: number, ...materials: string[]) {
  const indexAt = (x: number, y: number) => {
    const isPocket = y > 9 && x % 8 > 2 && y % 6 > 2;
    return isPocket ? 2 + ((Math.floor(x / 8) + Math.floor(y / 6)) % (materials.length + 1)) : 1;
  };
  const rows = range(0, 35).map((y) => range(0, 55).map((x) => (y < 7 ? 0 : 128 + indexAt(x, y))));
  return {
    'Map.bmp': bitmap(rows),
    'Material.c4g/TexMap.txt': ['Earth', 'Gold', ...materials].map((name, at) => `${at + 1}=${name}-Rough`).join('\n'),
    'Scenario.txt': `[Digger]\nDanger=${danger}`,
  };
}

const GROUND = range(0, 39).map((y) => range(0, 59).map((x) => (y < 12 ? 0 : 128 + (x % 20 < 4 && y > 22 ? 2 : 1))));

export const PAINTED_MAP = {
  'Map.bmp': bitmap(GROUND),
  'Material.c4g/TexMap.txt': '1=Clay-Rough\n2=Gold-Rough',
  'Material.c4g/Clay.c4m': '[Material]\nName=Clay\nColor=200,90,60\nDensity=50\nDigFree=1',
};

/** It has every sign of a street map of version 2. */
export const SIGNED_TOWN = {
  'level.txt': '"Signs" 0,0,0 18,4,90 14,4,90 5,0,999 robots 1 end',
  '1.map': [
    '; version 2',
    '   |      |      |',
    '---+---#--+---=--+--',
    '   |      v      |',
    '   |      |      |',
    '---+---#--+---=--O--',
    '   |      |      |',
  ].join('\n'),
};
