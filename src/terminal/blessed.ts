import type { Size } from '../core/geometry';

/** The part of blessed's screen that we use: its cell buffer, and the diff that it draws from it. */
export interface BlessedScreen {
  /**
   * The next `render` writes this text, which fills so many columns, even if it did so the last time: the pen may have
   * been another. The texts of a line must come from left to right.
   */
  put(x: number, y: number, text: string, columns: number): void;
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
  /** By line, the column after its latest text. */
  let ends: number[] = [];
  return {
    // blessed moves the cursor by the cells at rest that it passes, so a text of any width needs only one cell.
    put(x, y, text, columns) {
      const line = screen.lines[y];
      const oldLine = screen.olines[y];
      for (let column = ends[y]; column < x; column++) {
        line.push(AT_REST);
        oldLine.push(AT_REST);
      }
      line.push([0, text]);
      oldLine.push([0, UNKNOWN]);
      line.dirty = true;
      ends[y] = x + columns;
    },
    render() {
      written = '';
      screen.draw(0, ends.length - 1);
      for (let y = 0; y < ends.length; y++) {
        if (ends[y]) screen.lines[y].length = screen.olines[y].length = ends[y] = 0;
      }
      return written;
    },
    reset({ height }) {
      ends = Array<number>(height).fill(0);
      screen.lines = ends.map(() => []);
      screen.olines = ends.map(() => []);
    },
  };
}
