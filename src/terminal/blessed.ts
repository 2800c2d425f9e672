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
  const program = { cols: 0, rows: 0, cursorHidden: true, clear: nothing, _write: (text: string) => (written = text) };
  const screen = Object.assign(Object.create(Screen.prototype), {
    program,
    tput: CAPABILITIES,
    options: {},
    cursor: {},
    dattr: 0,
  });
  let touched: number[] = [];
  return {
    put(x, y, text) {
      screen.lines[y][x] = [0, text];
      screen.olines[y][x] = [0, UNKNOWN];
      screen.lines[y].dirty = true;
      touched.push(y * program.cols + x);
    },
    render() {
      written = '';
      screen.draw(0, screen.lines.length - 1);
      for (const index of touched) {
        const [x, y] = [index % program.cols, Math.floor(index / program.cols)];
        screen.lines[y][x] = screen.olines[y][x] = AT_REST;
      }
      touched = [];
      return written;
    },
    reset({ width, height }) {
      program.cols = width;
      program.rows = height;
      screen.alloc();
      for (const line of [...screen.lines, ...screen.olines]) line.fill(AT_REST);
    },
  };
}
