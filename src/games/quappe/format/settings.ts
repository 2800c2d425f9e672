import { clamp } from '../../../core/numbers';
import { decimal, named, plural, t } from '../../../text/language';
import { FIELD_WIDTH, SNAKES, type SettingName } from '../rules/level';
import { FULL_CLOCK, TICKS_PER_SECOND } from '../rules/rules';
import { MAX_INTEGER, MAX_SPEED } from './inspect';
import { RECORDS_PER_LANE } from './number-layout';

/** One of a level's 32 settings, as the editor offers it. */
export interface SettingField {
  label: string;
  lowest: number;
  highest: number;
  /** What an arrow key adds, or the values that it goes through, in descending order. */
  step: number | number[];
  note?: string;
  /** Whether it counts ticks. */
  isTime?: boolean;
  show(value: number): string;
  /** For where it is shown without its label, if `show` would not be understood there. */
  summarise?(value: number): string;
}

function ticks(label: string): SettingField {
  return {
    label,
    lowest: 0,
    highest: MAX_INTEGER,
    step: 30,
    isTime: true,
    show: (value) => `${value} (${decimal(value / 60, 1)} s)`,
  };
}

function cycle(label: string): SettingField {
  return { ...ticks(label), summarise: (value) => t('every {seconds} s', { seconds: decimal(value / 60, 1) }) };
}

function onOrOff(label: string): SettingField {
  return { label, lowest: 0, highest: 1, step: 1, show: (value) => named(value ? 'on' : 'off') };
}

function number(label: string, lowest: number, highest: number, zero?: string, step = 1): SettingField {
  return { label, lowest, highest, step, show: (value) => (!value && zero ? zero : String(value)) };
}

function width(label: string): SettingField {
  return {
    label,
    lowest: FIELD_WIDTH,
    highest: MAX_INTEGER - 3,
    step: 20,
    show: (value) => plural('{count} pixel', '{count} pixels', value),
  };
}

function snakeFields(snake: (typeof SNAKES)[number], index: number): [string, SettingField][] {
  const name = t('Snake {number}', { number: index + 1 });
  const speed = number(t('{name}: speed', { name }), -MAX_SPEED, MAX_SPEED, t('no snake'));
  return [
    [`${snake}_speed`, { ...speed, summarise: (value) => (value ? `${t('Speed')} ${value}` : speed.show(value)) }],
    [`${snake}_wieoft`, ticks(t('{name}: time away from the grass', { name }))],
    [`${snake}_anim_speed`, { ...number(t('{name}: time for a wriggle', { name }), 0, MAX_INTEGER), isTime: true }],
    [`${snake}_art`, number(t('{name}: its log in river 3', { name }), 0, RECORDS_PER_LANE, t('on the grass'))],
    [`${snake}_pos`, number(t('{name}: where it starts', { name }), 0, FIELD_WIDTH, undefined, 8)],
  ];
}

export const settingFields = (): Record<SettingName, SettingField> =>
  ({
    croco_auf: cycle(t('Crocodiles: length of a cycle')),
    croco_zu: ticks(t('Crocodiles: mouth open from')),
    turtel_oben: cycle(t('Turtles: length of a cycle')),
    turtel_unten: ticks(t('Turtles: under water from')),
    zeit_zaehler: {
      label: t('Time for a frog'),
      lowest: 1,
      highest: 5000,
      step: [50, 25, 20, 10, 5, 4, 2, 1],
      note: t('The file format allows only these clocks, and some that are too short to get across.'),
      show: (value) => `${decimal(FULL_CLOCK / TICKS_PER_SECOND / value, 1)} s`,
    },
    fliege_erlaubt: onOrOff(t('Fly in the homes')),
    zeit_fliege: ticks(t('Fly: time there')),
    zeit_keine_fliege: ticks(t('Fly: time away')),
    ali_erlaubt: onOrOff(t('Crocodile in the homes')),
    zeit_ali: ticks(t('That crocodile: time there')),
    zeit_keine_ali: ticks(t('That crocodile: time away')),
    frog_girl: {
      ...number(t('Girl: her log in river 1'), 0, RECORDS_PER_LANE, t('no girl')),
      summarise: (value) => (value ? t('on log {number}', { number: value }) : t('no girl')),
    },
    level_breite_fluss: width(t('Width of the river')),
    level_breite_strasse: width(t('Width of the road')),
    frog_appearence: number(t('Girl: on every Nth lap'), 0, MAX_INTEGER),
    ...Object.fromEntries(SNAKES.flatMap(snakeFields)),
    otter_allow: onOrOff(t('Otter')),
    otter_wann: ticks(t('Otter: time between swims')),
  }) satisfies Record<string, SettingField> as Record<SettingName, SettingField>;

export function stepped({ step, lowest, highest }: SettingField, value: number, steps: number): number {
  if (!Array.isArray(step)) return clamp(value + step * steps, lowest, highest);
  const next = steps > 0 ? step.find((each) => each < value) : step.findLast((each) => each > value);
  return next ?? value;
}
