import { clamp, range } from '../../../core/numbers';
import { MAX_INTEGER, MAX_SPEED, inspect, type Problem } from '../format/inspect';
import { FLOATS, SETTING_NAMES, VEHICLES, type Level } from '../rules/level';
import { FIRST_RIVER, RECORDS_PER_LANE, RECORD_LENGTH, divide } from '../format/number-layout';
import { settingFields } from '../format/settings';
import type { Sheet } from '../format/sheet';

/** Something that the checker has found, and the thing that it is about, if any. */
export interface Finding extends Problem {
  lane?: number;
  object?: number;
}

/** What the checker says of a sheet, the errors first. */
export function findingsOf(sheet: Sheet): Finding[] {
  const records = sheet.lanes.flatMap(({ things }) =>
    range(0, RECORDS_PER_LANE - 1).flatMap((object) => {
      const { x = 0, y = 0, speed = 0, erase = 0, item = 0, extra = 0 } = things[object] ?? {};
      return [x, y, speed, erase, item, extra];
    }),
  );
  const numbers = [...records, ...SETTING_NAMES.map((name) => sheet.settings[name].value)];
  const findings = inspect(numbers, divide(numbers, true)).problems.map((problem): Finding => {
    const record = Math.floor(problem.index / RECORD_LENGTH);
    if (problem.index < records.length)
      return { ...problem, lane: Math.floor(record / RECORDS_PER_LANE), object: record % RECORDS_PER_LANE };
    const name = SETTING_NAMES[problem.index - records.length];
    return { ...problem, message: problem.message.replace(name, settingFields()[name].label) };
  });
  return findings.sort((a, b) => a.severity.localeCompare(b.severity));
}

/** The sheet as a level that can be drawn, whatever errors it has. */
export function drawableLevel({ lanes, settings }: Sheet): Level {
  const movers = lanes.map(({ things }, lane) => {
    const items = (lane < FIRST_RIVER ? VEHICLES : FLOATS).length;
    return things.map((thing) => ({
      ...thing,
      item: clamp(thing.item, 0, items - 1),
      x: clamp(thing.x, -MAX_INTEGER, MAX_INTEGER),
      speed: clamp(thing.speed, -MAX_SPEED, MAX_SPEED),
    }));
  });
  const values = SETTING_NAMES.map((name) => {
    const { lowest, highest } = settingFields()[name];
    return [name, clamp(settings[name].value, lowest, highest)];
  });
  return {
    name: '',
    title: '',
    lanes: movers.slice(0, FIRST_RIVER),
    rivers: movers.slice(FIRST_RIVER),
    settings: Object.fromEntries(values),
  };
}
