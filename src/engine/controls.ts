import { phrase, translated } from '../text/language';
import type { Action } from './actions';

/** An action and the keys that send it. */
export interface Control<Name extends string = string> {
  /** Its name in the settings file, where changed keys are stored. It never changes. */
  id: string;
  action: Action<Name>;
  label: string;
  /** Where players share a keyboard, whose key it is, counted from 1. */
  owner?: number;
  keys: string[];
  /**
   * What holding the key does: it sends the action again and again, or as the start and the end of a hold.
   * With 'handled' the rules repeat it, by the player's handling, as far as the terminal reports releases. Without
   * this, it acts once.
   */
  whenHeld?: 'repeat' | 'hold' | 'handled';
}

/** The actions by which a game's rules are told the player's settings for held keys. Each is aimed at milliseconds. */
export type HandlingActions<Name extends string = string> = Record<
  'repeatDelay' | 'repeatInterval' | 'softDrop' | 'dropGuard',
  Name
>;

/** All of a game's controls for one way to play it. */
export interface KeySet<Name extends string = string> {
  name: string;
  controls: Control<Name>[];
  /** Keys that the player has changed in the set of this name hold here too, until they are changed here. */
  basedOn?: string;
  /** For a set with controls that are 'handled'. */
  handling?: HandlingActions<Name>;
  /** For the key bar: a word, and the ids of the controls that it covers. */
  hints?: Record<string, readonly string[]>;
  /** For choosing between sets. A row has up to three keys as they lie on a keyboard, and `.` for a gap. */
  picture?: { title: string; rows: string[]; note: string };
}

/** A control of the first seat. `keys` are separated by spaces, the main one first. */
export function control<Name extends string>(
  name: Name,
  label: string,
  keys: string,
  whenHeld?: Control['whenHeld'],
): Control<Name> {
  return { id: name, action: { seat: 0, name }, label, keys: keys.split(' '), whenHeld };
}

/** The same control for another seat. Its id gets a prefix, which keeps it apart from the other seats'. */
export function atSeat<Name extends string>(seat: number, idPrefix: string, base: Control<Name>): Control<Name> {
  return { ...base, id: idPrefix + base.id, action: { ...base.action, seat } };
}

export const DIRECTIONS = ['left', 'up', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Arrows, W/A/S/D and the numeric pad. */
export function movement(whenHeld?: Control['whenHeld']): Control<Direction>[] {
  return [
    control('up', phrase('Up'), 'up w 8', whenHeld),
    control('down', phrase('Down'), 'down s 2', whenHeld),
    control('left', phrase('Left'), 'left a 4', whenHeld),
    control('right', phrase('Right'), 'right d 6', whenHeld),
  ];
}

/** A set without the controls of these ids, and without the hints that cover them. */
export function withoutControls(keySet: KeySet, ids: readonly string[]): KeySet {
  const controls = keySet.controls.filter(({ id }) => !ids.includes(id));
  const hints = Object.entries(keySet.hints ?? {}).filter(([, covered]) => !covered.some((id) => ids.includes(id)));
  return { ...keySet, controls, hints: keySet.hints && Object.fromEntries(hints) };
}

export function fullLabel({ label, owner }: Control): string {
  return owner ? `${owner}: ${translated(label)}` : translated(label);
}
