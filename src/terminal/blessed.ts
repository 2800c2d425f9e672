import type { Size } from '../core/geometry';

/** A cell of blessed's buffer. blessed compares its content by identity, and turns it into text as it writes it. */
export type BlessedCell = [attribute: number, content: { toString(): string }];
export type BlessedLine = BlessedCell[] & { dirty: boolean };

/** The part of blessed's screen that we use: its cell buffer, and the diff that it draws from it. */
export interface BlessedScreen {
  /** What should be on the screen, and what is. */
  lines: BlessedLine[];
  olines: BlessedLine[];
  /** Returns the escape sequences that bring the terminal up to date. */
  render(): string;
  /** Starts again with empty cells. */
  reset(size: Size): void;
}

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
  return {
    get lines() {
      return screen.lines;
    },
    get olines() {
      return screen.olines;
    },
    render() {
      written = '';
      screen.draw(0, screen.lines.length - 1);
      return written;
    },
    reset({ width, height }) {
      program.cols = width;
      program.rows = height;
      screen.alloc();
    },
  };
}
