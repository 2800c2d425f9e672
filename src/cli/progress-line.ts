import { describeProgress, type Meter } from '../core/progress';
import { plainText } from '../text/plain';
import { shortened } from '../text/width';

/** Work that is quicker than this shows nothing. */
const QUIET_MS = 150;
const UPDATE_MS = 100;

/** One line on standard error, where that is a terminal, which tells how long work gets on. */
export class ProgressLine implements Meter {
  private nextUpdate = this.now() + QUIET_MS;
  private isShown = false;

  /** `performance` would take two milliseconds to load. */
  now(): number {
    return 1000 * process.uptime();
  }

  report(step: string, share?: number): void {
    if (!process.stderr.isTTY || this.now() < this.nextUpdate) return;
    this.nextUpdate = this.now() + UPDATE_MS;
    this.isShown = true;
    const text = plainText(describeProgress({ step, share }));
    process.stderr.write(`\r\x1b[K${shortened(text, (process.stderr.columns || 80) - 1)}`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}

export function withProgress<Result>(work: (meter: Meter) => Result): Result {
  const line = new ProgressLine();
  try {
    return work(line);
  } finally {
    line.clear();
  }
}
