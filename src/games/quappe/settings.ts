import { clamp, cycled } from '../../core/numbers';
import { MAX_INTEGER, MAX_SPEED } from './inspect';
import { FIELD_WIDTH, SNAKES, type SettingName } from './level';
import { RECORDS_PER_LANE } from './number-layout';
import { FULL_CLOCK, TICKS_PER_SECOND } from './rules';

/** One of a level's 32 settings, as the editor offers it. */
export interface SettingField {
  label: string;
  lowest: number;
  highest: number;
  /** What an arrow key adds, or the values that it goes through. */
  step: number | number[];
  show(value: number): string;
}

function ticks(label: string): SettingField {
  return {
    label,
    lowest: 0,
    highest: MAX_INTEGER,
    step: 30,
    show: (value) => `${value} (${(value / 60).toFixed(1)} s)`,
  };
}

function onOrOff(label: string): SettingField {
  return { label, lowest: 0, highest: 1, step: 1, show: (value) => (value ? 'on' : 'off') };
}

function number(label: string, lowest: number, highest: number, zero?: string, step = 1): SettingField {
  return { label, lowest, highest, step, show: (value) => (!value && zero ? zero : String(value)) };
}

function width(label: string): SettingField {
  return { label, lowest: FIELD_WIDTH, highest: MAX_INTEGER - 3, step: 20, show: (value) => `${value} pixels` };
}

function snakeFields(snake: (typeof SNAKES)[number], index: number): [string, SettingField][] {
  const name = `Snake ${index + 1}`;
  return [
    [`${snake}_speed`, number(`${name}: speed`, -MAX_SPEED, MAX_SPEED, 'no snake')],
    [`${snake}_wieoft`, ticks(`${name}: time away from the grass`)],
    [`${snake}_anim_speed`, number(`${name}: ticks for a wriggle`, 0, MAX_INTEGER)],
    [`${snake}_art`, number(`${name}: its log in river 3`, 0, RECORDS_PER_LANE, 'on the grass')],
    [`${snake}_pos`, number(`${name}: where it starts`, 0, FIELD_WIDTH, undefined, 8)],
  ];
}

export const SETTING_FIELDS = {
  croco_auf: ticks('Crocodiles: length of a cycle'),
  croco_zu: ticks('Crocodiles: mouth open from'),
  turtel_oben: ticks('Turtles: length of a cycle'),
  turtel_unten: ticks('Turtles: under water from'),
  zeit_zaehler: {
    label: 'Time for a frog',
    lowest: 1,
    highest: 5000,
    step: [50, 25, 20, 10, 5, 4, 2, 1],
    show: (value) => `${Number((FULL_CLOCK / TICKS_PER_SECOND / value).toFixed(1))} s`,
  },
  fliege_erlaubt: onOrOff('Fly in the homes'),
  zeit_fliege: ticks('Fly: time there'),
  zeit_keine_fliege: ticks('Fly: time away'),
  ali_erlaubt: onOrOff('Crocodile in the homes'),
  zeit_ali: ticks('That crocodile: time there'),
  zeit_keine_ali: ticks('That crocodile: time away'),
  frog_girl: number('Girl: her log in river 1', 0, RECORDS_PER_LANE, 'no girl'),
  level_breite_fluss: width('Width of the river'),
  level_breite_strasse: width('Width of the road'),
  frog_appearence: number('Girl: on every Nth lap', 0, MAX_INTEGER),
  ...Object.fromEntries(SNAKES.flatMap(snakeFields)),
  otter_allow: onOrOff('Otter'),
  otter_wann: ticks('Otter: time between swims'),
} satisfies Record<string, SettingField> as Record<SettingName, SettingField>;

export function stepped({ step, lowest, highest }: SettingField, value: number, steps: number): number {
  return Array.isArray(step) ? cycled(step, value, steps) : clamp(value + step * steps, lowest, highest);
}
