// The girl and the snakes are settings, and yet they go where their logs go.

import { RIDERS, type Sheet, type Thing } from '../format/sheet';
import { SNAKES, type SettingName } from '../rules/level';

export interface Rider {
  /** The setting that names its log. */
  name: SettingName;
  river: number;
  /** Tells a snake that has lost its log from one that another level keeps on the grass. */
  habits: string;
}

function habitsOf({ settings }: Sheet, name: SettingName): string {
  const snake = SNAKES.find((each) => name.startsWith(each));
  return snake ? `${settings[`${snake}_speed`].value} ${settings[`${snake}_pos`].value}` : '';
}

export function ridersOn(sheet: Sheet, lane: number, thing: Thing): Rider[] {
  const number = sheet.lanes[lane].things.indexOf(thing) + 1;
  const riding = RIDERS.filter(([name, river]) => river === lane && sheet.settings[name].value === number);
  return riding.map(([name, river]) => ({ name, river, habits: habitsOf(sheet, name) }));
}

/** Seats those that have no log. Returns whether any is left without, since this is not its river. */
export function seat(sheet: Sheet, lane: number, thing: Thing, riders: Rider[]): boolean {
  const waiting = riders.filter(({ name, habits }) => !sheet.settings[name].value && habitsOf(sheet, name) === habits);
  for (const { name, river } of waiting)
    if (river === lane) sheet.settings[name].value = sheet.lanes[lane].things.indexOf(thing) + 1;
  return waiting.some(({ river }) => river !== lane);
}
