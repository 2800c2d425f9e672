import { readFileSync } from 'node:fs';

/** `kill %1` wakes a stopped job so that it can take its SIGTERM. On a busy machine, that is slow to arrive. */
const SETTLE_MS = { foreground: 20, background: 300 };

/** Only Linux tells this cheaply. Elsewhere the system stops a background job once it touches the terminal. */
export function isInForeground(): boolean {
  try {
    const status = readFileSync('/proc/self/stat', 'latin1');
    const [, , ownGroup, , , foregroundGroup] = status.slice(status.lastIndexOf(')') + 2).split(' ');
    return foregroundGroup === ownGroup || foregroundGroup === '-1';
  } catch {
    return true;
  }
}

/** Ctrl+Z, `fg`, `bg` and SIGSTOP. */
export class JobControl {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly giveTerminalBack: (then: () => void) => void,
    private readonly takeTerminalAgain: () => void,
  ) {}

  listen(): void {
    process.on('SIGTSTP', this.suspend);
    process.on('SIGCONT', () => this.resumeSoon());
  }

  readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    clearTimeout(this.timer);
    this.giveTerminalBack(() => this.stop());
  };

  private stop(): void {
    process.off('SIGTSTP', this.suspend);
    // The whole group must stop, or the shell would go on waiting for a parent such as npm.
    process.kill(0, 'SIGTSTP');
    // Without a shell that does job control, nothing stops and no SIGCONT comes.
    this.resumeSoon();
  }

  private resumeSoon(): void {
    clearTimeout(this.timer);
    const wait = isInForeground() ? SETTLE_MS.foreground : SETTLE_MS.background;
    // Node hands out signals between timers and immediates.
    this.timer = setTimeout(() => setImmediate(() => this.resume()), wait);
  }

  private resume(): void {
    if (!isInForeground()) return this.suspend();
    process.off('SIGTSTP', this.suspend).on('SIGTSTP', this.suspend);
    this.takeTerminalAgain();
  }
}
