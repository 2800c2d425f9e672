import { wrap } from '../../../core/numbers';
import type { Severity } from '../../../levels/diagnostics';
import { plural, t, translated } from '../../../text/language';
import {
  BIG_LOG,
  BITES,
  CROCODILE,
  DIVES,
  FIELD_WIDTH,
  FLOATS,
  FLOAT_WIDTHS,
  SETTING_NAMES,
  SMALL_LOG,
  SNAKES,
  TURTLE,
  VEHICLES,
  VEHICLE_WIDTHS,
  type Mover,
  type SettingName,
  type Settings,
} from '../rules/level';
import { FULL_CLOCK, HOP_TICKS } from '../rules/rules';
import { HOME_ROW } from '../rules/world';
import { SPEED_FIELD, type NumberLayout } from './number-layout';

/** `index` counts numbers from the start of the file. */
export interface Problem {
  severity: Severity;
  index: number;
  message: string;
}

const FIELDS = ['start_x', 'start_y', 'speed', 'loeschen', 'item', 'zusatz'];
/** The only `zusatz` that each thing in the river can have. */
const EXTRAS: Record<number, number> = { [TURTLE]: DIVES, [CROCODILE]: BITES };
const MAX_OBJECTS = 60;
export const MAX_SPEED = 5,
  MAX_INTEGER = 32767;
/** A big log has to leave the screen before it comes round again. */
const ROOMY_WIDTH = FIELD_WIDTH + FLOAT_WIDTHS[BIG_LOG];
/** With nothing in the way. The last hop counts as it begins. */
const CROSSING_TICKS = (HOME_ROW - 1) * HOP_TICKS;
const TIMES = SETTING_NAMES.filter((name) =>
  /^(croco|turtel|zeit_(keine|fliege|ali))|appearence|wieoft|anim|wann/.test(name),
);

const SWITCHES = ['fliege_erlaubt', 'ali_erlaubt', 'otter_allow'] as const;

function recordName(lane: number, object: number): string {
  const numbers = { lane: (lane % 5) + 1, object: object + 1 };
  return lane < 5 ? t('lane {lane}, object {object}', numbers) : t('river {lane}, object {object}', numbers);
}

function floatName(item: number): string {
  return FLOATS[item] ? translated(FLOATS[item]) : t('thing|#of no known kind');
}

function listed(kinds: string[]): string {
  return kinds.map((name, number) => `${number} ${translated(name)}`).join(', ');
}

function inspectMovers(numbers: number[], { records }: NumberLayout, problems: Problem[]): Mover[][] {
  const firstOfKind = new Map<string, { speed: number; place: string }>();
  let count = 0;
  return records.map((starts, lane) =>
    starts.map((start, object) => {
      const [x, y, speed, erase, item, extra] = numbers.slice(start, start + FIELDS.length);
      const isRiver = lane >= 5;
      const kinds = isRiver ? FLOATS : VEHICLES;
      const kind = kinds[item] && translated(kinds[item]);
      const place = recordName(lane, object);
      const report = (severity: Severity, field: string, message: string): number =>
        problems.push({ severity, index: start + FIELDS.indexOf(field), message: `${place}, ${field}: ${message}` });

      if (++count === MAX_OBJECTS + 1)
        report(
          'error',
          'start_x',
          t('a level may have {most} objects, and this one has {count}', {
            most: MAX_OBJECTS,
            count: records.flat().length,
          }),
        );
      for (const [field, value] of Object.entries({ start_x: x, start_y: y }))
        if (Math.abs(value) > MAX_INTEGER)
          report('error', field, t('{value} is outside -{most} to {most}', { value, most: MAX_INTEGER }));
      if (isRiver && object > 0 && x < numbers[starts[object - 1]])
        report(
          'warning',
          'start_x',
          t('{x} is left of the object before it; the original needs a river in ascending order', { x }),
        );
      if (Math.abs(speed) > MAX_SPEED)
        report('error', 'speed', t('{value} is outside -{most} to {most}', { value: speed, most: MAX_SPEED }));
      else if (erase !== 2 * Math.abs(speed))
        report(
          'warning',
          'loeschen',
          t("{erase} should be {right}, twice the speed's size", { erase, right: 2 * Math.abs(speed) }),
        );
      if (!kind) report('error', 'item', t('{item} is unknown; take {items}', { item, items: listed(kinds) }));
      else {
        const suits = (isRiver && EXTRAS[item]) || 0;
        const fitting = suits ? t('0 or {number}', { number: suits }) : 0;
        if (extra && extra !== suits)
          report('warning', 'zusatz', t('{extra} does not suit a {kind}; take {fitting}', { extra, kind, fitting }));
        const first = firstOfKind.get(kind);
        if (!first) firstOfKind.set(kind, { speed, place });
        else if (first.speed * speed < 0 && !mayGoBothWays(isRiver, item))
          report(
            'error',
            FIELDS[SPEED_FIELD],
            t('every {kind} must go the same way, and {other} goes the opposite way', { kind, other: first.place }),
          );
      }
      return { x, y, speed, item, extra };
    }),
  );
}

export function mayGoBothWays(isRiver: boolean, item: number): boolean {
  return isRiver && (item === TURTLE || item === SMALL_LOG);
}

function inspectSettings(
  settings: Settings,
  rivers: Mover[][],
  report: (severity: Severity, name: SettingName, message: string) => void,
): void {
  const within = (name: SettingName, lowest: number, highest: number): boolean => {
    const fits = settings[name] >= lowest && settings[name] <= highest;
    if (!fits) report('error', name, t('is outside {lowest} to {highest}', { lowest, highest }));
    return fits;
  };
  const carrier = (name: SettingName, river: number, wanted: number): Mover | undefined => {
    const mover: Mover | undefined = rivers[river - 1][settings[name] - 1];
    if (settings[name] && !mover)
      report(
        'error',
        name,
        plural(
          'names an object that does not exist: river {river} has {count} object',
          'names an object that does not exist: river {river} has {count} objects',
          rivers[river - 1].length,
          { river },
        ),
      );
    else if (mover && mover.item !== wanted)
      report(
        'warning',
        name,
        t('names a {found} in river {river}, where a {wanted} belongs', {
          found: floatName(mover.item),
          river,
          wanted: floatName(wanted),
        }),
      );
    return mover;
  };
  const cycle = (whole: SettingName, part: SettingName, item: number, extra: number): void => {
    if (
      settings[whole] <= settings[part] &&
      rivers.flat().some((mover) => mover.item === item && mover.extra === extra)
    )
      report(
        'warning',
        whole,
        t('should be larger than {part} ({value}), or nothing ever happens', { part, value: settings[part] }),
      );
  };

  for (const name of SWITCHES)
    if (![0, 1].includes(settings[name])) report('warning', name, t('is neither 0 for off nor 1 for on'));
  for (const name of TIMES) within(name, 0, MAX_INTEGER);
  cycle('croco_auf', 'croco_zu', CROCODILE, BITES);
  cycle('turtel_oben', 'turtel_unten', TURTLE, DIVES);
  const rate = settings.zeit_zaehler;
  if (!(rate > 0 && rate <= 5000 && (100 % rate === 0 || rate % 100 === 0)))
    report('error', 'zeit_zaehler', t('is not one of 1, 2, 4, 5, 10, 20, 25, 50, or 100 to 5000 in hundreds'));
  else if (FULL_CLOCK / rate < CROSSING_TICKS)
    report(
      'warning',
      'zeit_zaehler',
      t('leaves a frog {left} of the {needed} ticks that it needs to cross: take a lower number', {
        left: Math.ceil(FULL_CLOCK / rate),
        needed: CROSSING_TICKS,
      }),
    );
  carrier('frog_girl', 1, SMALL_LOG);
  for (const name of ['level_breite_fluss', 'level_breite_strasse'] as const) {
    if (!within(name, FIELD_WIDTH, MAX_INTEGER)) continue;
    if (settings[name] % 4) report('error', name, t('is not divisible by 4'));
    else if (settings[name] < ROOMY_WIDTH)
      report('warning', name, t('is below {width}, so objects can show at both edges at once', { width: ROOMY_WIDTH }));
  }
  for (const snake of SNAKES) {
    if (!within(`${snake}_speed`, -MAX_SPEED, MAX_SPEED) || !settings[`${snake}_speed`]) continue;
    const log = carrier(`${snake}_art`, 3, BIG_LOG);
    const [room, position] = [log ? FLOAT_WIDTHS[log.item] : FIELD_WIDTH, settings[`${snake}_pos`]];
    if (position < 0 || position > room)
      report(
        'warning',
        `${snake}_pos`,
        log ? t('lies past its log; take 0 to {room}', { room }) : t('lies past the grass; take 0 to {room}', { room }),
      );
  }
}

/** Things that start beyond their lane, and vehicles that start on top of each other. */
function inspectPlaces(movers: Mover[][], { records }: NumberLayout, settings: Settings, problems: Problem[]): void {
  movers.forEach((inLane, lane) => {
    const width = lane < 5 ? settings.level_breite_strasse : settings.level_breite_fluss;
    if (width < FIELD_WIDTH) return;
    const covers = (one: Mover, other: Mover): boolean => wrap(other.x - one.x, width) < VEHICLE_WIDTHS[one.item];
    inLane.forEach((mover, object) => {
      const warn = (message: string): number =>
        problems.push({
          severity: 'warning',
          index: records[lane][object],
          message: `${recordName(lane, object)}, start_x: ${mover.x} ${message}`,
        });
      if (Math.abs(mover.x) > MAX_INTEGER) return;
      if (Math.abs(mover.x) > width)
        warn(t("lies beyond the lane's {width} pixels, and counts as {x}", { width, x: wrap(mover.x, width) }));
      const other = inLane.slice(0, object).findIndex((each) => covers(each, mover) || covers(mover, each));
      if (lane < 5 && other >= 0) warn(t('makes it overlap object {number}', { number: other + 1 }));
    });
  });
}

/** The level that a layout gives, and all that is wrong with it, in the order of the file and in the screen's language. */
export function inspect(
  numbers: number[],
  layout: NumberLayout,
): { movers: Mover[][]; settings: Settings; problems: Problem[] } {
  const problems: Problem[] = [];
  const movers = inspectMovers(numbers, layout, problems);
  const settings = Object.fromEntries(
    SETTING_NAMES.map((name, index) => [name, numbers[layout.settingsAt + index] ?? 0]),
  ) as Settings;
  inspectSettings(settings, movers.slice(5), (severity, name, message) => {
    const index = layout.settingsAt + SETTING_NAMES.indexOf(name);
    if (index < numbers.length) problems.push({ severity, index, message: `${name}: ${settings[name]} ${message}` });
  });
  if (numbers.length === layout.length) inspectPlaces(movers, layout, settings, problems);
  return { movers, settings, problems: problems.sort((a, b) => a.index - b.index) };
}
