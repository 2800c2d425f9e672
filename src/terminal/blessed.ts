import type { Size } from '../core/geometry';

/** The part of blessed's screen that we use: its cell buffer, and the diff that it draws from it. */
export interface BlessedScreen {
  /** The next `render` writes this text in the cell, even if it did so the last time: the pen may have been another. */
  put(x: number, y: number, text: string): void;
  /** Returns the escape sequences that bring the terminal up to date. */
  render(): string;
  /** Starts again with empty cells. */
  reset(size: Size): void;
}

/** No cell has this content. */
const UNKNOWN = '\0';
/** blessed reads every cell of a changed line, which is far quicker if those at rest are all one object. */
const AT_REST = [0, ' '];

const nothing = (): string => '';

/** All that blessed's drawing asks of terminfo. These two sequences are the same in every terminal that we support. */
const CAPABILITIES = {
  unicode: true,
  strings: { parm_right_cursor: true },
  cup: (y: number, x: number) => `\x1b[${y + 1};${x + 1}H`,
  cuf: (columns: number) => `\x1b[${columns}C`,
  sc: nothing,
  rc: nothing,
};

/**
 * A blessed screen without its constructor, which would take over input and signals, run `tmux -V`, and spend a fifth
 * of our start on terminfo entries that it often misreads. terminal.ts deals with all of that. Its own attributes stay
 * unused, because they hold only 512 colours and are slow to write: see pen.ts.
 */
export function createBlessedScreen(): BlessedScreen {
  const Screen = require('blessed/lib/widgets/screen') as { prototype: object };
  let written = '';
  const program = { cursorHidden: true, _write: (text: string) => (written = text) };
  const screen = Object.assign(Object.create(Screen.prototype), {
    program,
    tput: CAPABILITIES,
    options: {},
    cursor: {},
    dattr: 0,
  });
  return {
    put(x, y, text) {
      const line = screen.lines[y];
      line[x] = [0, text];
      line.dirty = true;
      screen.olines[y][x] = [0, UNKNOWN];
    },
    render() {
      const touched = [...screen.lines.keys()].filter((y) => screen.lines[y].dirty);
      written = '';
      screen.draw(0, screen.lines.length - 1);
      for (const y of touched) {
        screen.lines[y].fill(AT_REST);
        screen.olines[y].fill(AT_REST);
      }
      return written;
    },
    reset({ width, height }) {
      const restingLines = (): unknown[] => Array.from({ length: height }, () => Array(width).fill(AT_REST));
      screen.lines = restingLines();
      screen.olines = restingLines();
    },
  };
}
