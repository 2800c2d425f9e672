export interface Control {
  action: string;
  label: string;
  keys: string[];
  /**
   * What holding the key does. `repeat` sends the action again and again. `hold` sends `hold ACTION` and later
   * `release ACTION`; where the terminal reports no releases, a single tap sends the bare action instead.
   */
  whenHeld?: 'repeat' | 'hold';
}

export interface KeySet {
  name: string;
  controls: Control[];
  /** For the key bar: a word and the actions that it covers. */
  hints?: Record<string, string[]>;
}

/** `keys` are separated by spaces, the main one first. */
export function control(action: string, label: string, keys: string, whenHeld?: Control['whenHeld']): Control {
  return { action, label, keys: keys.split(' '), whenHeld };
}

/** Arrows, W/A/S/D and the numeric pad. */
export function movement(whenHeld?: Control['whenHeld']): Control[] {
  return [
    control('up', 'Up', 'up w 8', whenHeld),
    control('down', 'Down', 'down s 2', whenHeld),
    control('left', 'Left', 'left a 4', whenHeld),
    control('right', 'Right', 'right d 6', whenHeld),
  ];
}

export const DIRECTIONS = ['left', 'up', 'down', 'right'];
