import type { ColourDepth } from '../video/adapters';
import type { Reply } from './decoder';

const ASK_KEYBOARD = '\x1b[?u',
  ASK_IDENTITY = '\x1b[>c',
  ASK_MODE = '\x1b[?2026$p';
/** Sets a colour that no table of 256 holds, and asks what has become of it. */
const ASK_COLOUR = '\x1b[38;2;1;2;3m\x1bP$qm\x1b\\\x1b[m';
const PUSH_KEYBOARD = '\x1b[>31u',
  POP_KEYBOARD = '\x1b[<u';

/** Flags of the kitty keyboard protocol. Without the last, letters would never be released. */
const ENCODES_ESCAPE = 1,
  REPORTS_PHASES = 2,
  ENCODES_ALL_KEYS = 8;
const GNU_SCREEN = 83;

/** The first frame is drawn before any answer can arrive, so it goes by the environment. */
export function guessDepth({ NO_COLOR, COLORTERM = '', TERM = '', STY, TMUX }: NodeJS.ProcessEnv): ColourDepth {
  if (NO_COLOR || /^vt\d+$/.test(TERM)) return 'none';
  if (STY && !TMUX && TERM.startsWith('screen')) return '256';
  if (/truecolor|24bit/.test(COLORTERM) || /direct|kitty|alacritty|ghostty|wezterm|foot/.test(TERM)) return '24-bit';
  return /^(linux|ansi|cons25|rxvt)$|-(8|16)color|-color$/.test(TERM) ? '16' : '256';
}

/** What the terminal can do, as learnt from its answers. */
export class Abilities {
  depth: ColourDepth;
  private keyboardFlags = 0;
  private hasPushed = false;
  private isGnuScreen = false;

  constructor(environment: NodeJS.ProcessEnv) {
    this.depth = guessDepth(environment);
  }

  get reportsReleases(): boolean {
    const needed = REPORTS_PHASES | ENCODES_ALL_KEYS;
    return (this.keyboardFlags & needed) === needed;
  }

  get encodesEscape(): boolean {
    return Boolean(this.keyboardFlags & ENCODES_ESCAPE);
  }

  /** These go out ahead of a whole frame, which covers what a terminal prints if it does not know one. */
  get questions(): string {
    return ASK_KEYBOARD + ASK_IDENTITY + ASK_MODE;
  }

  /** Returns what to send next. */
  learn({ to, values }: Reply): string {
    if (to === 'keyboard') return this.learnKeyboard(values[0]);
    // GNU screen hands down the outer terminal's COLORTERM, but drops 24-bit colours.
    if (to === 'identity') this.isGnuScreen = values[0] === GNU_SCREEN;
    if (this.isGnuScreen && this.depth === '24-bit') this.depth = '256';
    if (to === 'colour' && values.slice(-3).join() === '1,2,3') this.depth = '24-bit';
    // A terminal that knows the question about modes will not print the one about colours as text.
    return to === 'mode' && this.depth === '256' && !this.isGnuScreen ? ASK_COLOUR : '';
  }

  /** Returns what undoes our changes to the keyboard. */
  release(): string {
    const undo = this.hasPushed ? POP_KEYBOARD : '';
    this.hasPushed = false;
    this.keyboardFlags = 0;
    return undo;
  }

  /** Some terminals know the protocol but grant only a part of it, so we push, and then ask what we got. */
  private learnKeyboard(flags: number): string {
    if (this.hasPushed) {
      this.keyboardFlags = flags;
      return '';
    }
    this.hasPushed = true;
    return PUSH_KEYBOARD + ASK_KEYBOARD;
  }
}
