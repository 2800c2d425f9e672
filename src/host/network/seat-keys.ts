import type { Control, KeySet } from '../../engine/controls';
import type { Choices } from '../../engine/game';
import type { Session } from '../session/session';

/** Alone at a keyboard, a player steers their own seat with the keys of every seat. */
export function keysForSeat(session: Session, choices: Choices, seat: number): KeySet {
  const { keySet: nameFor, standIns = {}, hints } = session.module.together!;
  const shared = session.keySetNamed(nameFor(choices));
  const controls: Control[] = [];
  for (const control of shared.controls) {
    const name = standIns[control.action.name] ?? control.action.name;
    const known = controls.find(({ action }) => action.name === name);
    if (known) known.keys = [...control.keys.slice(0, 1), ...known.keys, ...control.keys.slice(1)];
    else controls.push({ ...control, action: { seat, name }, owner: undefined });
  }
  return { hints, ...shared, controls };
}
