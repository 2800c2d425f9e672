import { EventEmitter } from 'node:events';
import type { Size } from '../core/numbers';

export type BlessedLine = [attribute: number, glyph: string][] & { dirty: boolean };

/** The part of blessed's screen that we use: its cell buffer, and the diff that it draws from it. */
export interface BlessedScreen {
  lines: BlessedLine[];
  olines: BlessedLine[];
  /** Returns the escape sequences that bring the terminal up to date. */
  render(): string;
  /** Starts again with empty cells. */
  reset(size: Size): void;
}

interface Terminfo {
  strings: Record<string, string>;
}

const USED_CAPABILITIES = ['cursor_address', 'parm_right_cursor', 'change_scroll_region'];

/** A blessed screen that never touches the real terminal: modes, input and signals are dealt with in terminal.ts. */
export function createBlessedScreen(): BlessedScreen {
  const Tput = require('blessed/lib/tput');
  // The bundled xterm entry is right for every terminal that we support; the system's entries trip blessed up.
  Tput.ipaths = [];
  const readTerminfo = Tput.prototype.readTerminfo;
  // Compiling the capabilities that we never use would take a fifth of the start.
  Tput.prototype.readTerminfo = function (): Terminfo {
    const info: Terminfo = readTerminfo.call(this, require.resolve('blessed/usr/xterm-256color'));
    return { ...info, strings: Object.fromEntries(USED_CAPABILITIES.map((name) => [name, info.strings[name]])) };
  };
  const Screen = require('blessed/lib/widgets/screen');
  // This keeps blessed from adding its own signal and exception handlers.
  Screen._bound = true;

  const output = Object.assign(new EventEmitter(), { columns: 1, rows: 1, writable: false });
  const environment = process.env;
  // Inside tmux, blessed would run `tmux -V` and wait for it.
  process.env = { NCURSES_NO_UTF8_ACS: '1' };
  const screen = new Screen({ input: new EventEmitter(), output, terminal: 'xterm-256color', forceUnicode: true });
  process.env = environment;

  let written = '';
  screen.program._write = (text: string) => (written += text);
  // The attribute holds slots of our own palette, which blessed must pass on as they are.
  screen._reduceColor = (slot: number) => slot;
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
      Object.assign(screen.program, { cols: width, rows: height });
      screen.alloc();
    },
  };
}
