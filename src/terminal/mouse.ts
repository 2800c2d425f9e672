import type { MouseEvent } from '../core/input';

const MODIFIERS = 4 | 8 | 16,
  DRAG = 32;
const WHEEL_TURNS: Record<number, MouseEvent['kind']> = { 64: 'wheel-up', 65: 'wheel-down' };
const BUTTONS = ['left', 'middle', 'right'] as const;
/** An old-style report adds this to each of its numbers. */
const OLD_OFFSET = 32;
/** Its code for a release, which does not say of which button. */
const OLD_RELEASE = 3;

/** Sideways scrolling and the extra buttons mean nothing here. */
function mouseEvent([code, column, line]: number[], isRelease: boolean): MouseEvent | undefined {
  if (!(column > 0 && line > 0)) return undefined;
  const position = { x: column - 1, y: line - 1 };
  const number = code & ~(MODIFIERS | DRAG);
  if (WHEEL_TURNS[number]) return { type: 'mouse', kind: WHEEL_TURNS[number], button: 'middle', ...position };
  if (!BUTTONS[number]) return undefined;
  const whileDown = code & DRAG ? 'drag' : 'down';
  return { type: 'mouse', kind: isRelease ? 'up' : whileDown, button: BUTTONS[number], ...position };
}

/** Reads both forms in which terminals report the mouse. */
export class MouseReports {
  private lastButton = 0;

  /** The form of mode 1006, as in `ESC [ < 0 ; 5 ; 3 M`. */
  read(parameters: string, final: string): MouseEvent | undefined {
    return mouseEvent(parameters.slice(1).split(';').map(Number), final === 'm');
  }

  /** The three characters after `ESC [ M`, from a terminal without that mode. */
  readOld(characters: string): MouseEvent | undefined {
    const [code, ...place] = [...characters].map((character) => character.charCodeAt(0) - OLD_OFFSET);
    const isRelease = (code & ~MODIFIERS) === OLD_RELEASE;
    const event = mouseEvent([isRelease ? this.lastButton : code, ...place], isRelease);
    if (event?.kind === 'down') this.lastButton = code;
    return event;
  }
}
