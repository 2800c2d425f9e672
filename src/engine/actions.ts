/** One thing that a player does. Keys, bots, replays and peers all speak in these. */
export interface Action<Name extends string = string> {
  /** Which player acts, counted from 0. */
  seat: number;
  name: Name;
  /** Where a key is held, its action is sent as it goes down and again as it comes up. Without this, it is a tap. */
  hold?: 'start' | 'end';
  /** What a click has pointed at, by its number in the game. */
  target?: number;
}

/** Whether an action can only be tapped, can also be held, or can also be aimed at a target. */
export type ActionKind = 'tap' | 'holdable' | 'aimable';

/** The action that a value stands for, without any other fields, or nothing if these rules have no such action. */
export function checkedAction<Name extends string>(
  value: unknown,
  kinds: Record<Name, ActionKind>,
  seats: number,
): Action<Name> | undefined {
  const { seat, name, hold, target } = (value ?? {}) as Action<Name>;
  if (!isIndex(seat) || seat >= seats) return undefined;
  if (typeof name !== 'string' || !Object.hasOwn(kinds, name)) return undefined;
  if (hold === undefined && target === undefined) return { seat, name };
  const isHold = (hold === 'start' || hold === 'end') && target === undefined;
  if (kinds[name] === 'holdable' && isHold) return { seat, name, hold };
  const isAimed = isIndex(target) && hold === undefined;
  return kinds[name] === 'aimable' && isAimed ? { seat, name, target } : undefined;
}

function isIndex(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** The same kind for each of several names. */
export function allOfKind<Name extends string>(kind: ActionKind, names: readonly Name[]): Record<Name, ActionKind> {
  return Object.fromEntries(names.map((name) => [name, kind])) as Record<Name, ActionKind>;
}
