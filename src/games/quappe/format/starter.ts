import { inEnglish } from '../../../text/language';
import { SETTING_NAMES, type Settings } from '../rules/level';
import { kindsFor, laneName, newThing } from './kinds';
import { settingFields } from './settings';
import { writeSheet } from './sheet';

const PREAMBLE = [
  '# My first level',
  '#',
  '# Each lane has nine records, and a speed of 0 ends it. A positive speed goes',
  '# right, and loeschen is twice its size. The screen is 320 pixels wide.',
  '# Road items:  0 red car, 1 white car, 2 blue car, 3 lorry, 4 small car',
  '# River items: 0 big log, 1 small log, 2 crocodile, 3 turtle',
  '# zusatz is 1 for a turtle that dives, and 2 for a crocodile that bites.',
];
/** By lane: an item, its speed, and where each of them starts. */
const TRAFFIC: [item: number, speed: number, ...xs: number[]][] = [
  [0, -1, 40, 240],
  [1, 1, 120, 320],
  [2, -2, 80],
  [4, 2, 200],
  [3, -1, 20, 220],
  [1, 1, 0, 104, 208, 312],
  [3, -1, 20, 40, 60, 160, 180, 200, 300, 320, 340],
  [0, 2, 0, 140, 280],
  [1, -1, 40, 144, 248, 352],
  [0, 1, 60, 200, 340],
];
const USUAL: Partial<Settings> = {
  croco_auf: 300,
  croco_zu: 210,
  turtel_oben: 330,
  turtel_unten: 260,
  zeit_zaehler: 1,
  fliege_erlaubt: 1,
  zeit_fliege: 420,
  zeit_keine_fliege: 300,
  zeit_ali: 300,
  zeit_keine_ali: 360,
  level_breite_fluss: 420,
  level_breite_strasse: 420,
  frog_appearence: 1,
  snake1_anim_speed: 10,
  snake2_anim_speed: 10,
  snake3_anim_speed: 10,
  otter_wann: 240,
};

function firstLevel(): string {
  const lanes = TRAFFIC.map(([item, speed, ...xs], lane) => ({
    heading: [...(lane ? [] : PREAMBLE), '', `# ${laneName(lane)}`, '#  x,    y, speed, loeschen, item, zusatz'],
    things: xs.map((x) => newThing(lane, kindsFor(lane)[item], x, speed)),
    footer: [],
  }));
  const settings = SETTING_NAMES.map((name, index) => [
    name,
    {
      value: USUAL[name] ?? 0,
      above: index ? [] : ['', '# Settings. Times are in ticks of 1/60 s.'],
      after: `# ${name}: ${settingFields()[name].label}`,
    },
  ]);
  return writeSheet({ lanes, settings: Object.fromEntries(settings), footer: [] });
}

export const FIRST_LEVEL = inEnglish(firstLevel);

export const STARTER = { 'level.ini': '1\r\nLEVEL1.LVL\r\n', 'LEVEL/LEVEL1.LVL': FIRST_LEVEL };
