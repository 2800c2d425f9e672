import type { Screen } from './screen';

/** The open screens, of which the top one has the keyboard. */
export class ScreenStack {
  protected readonly stack: Screen[] = [];

  get top(): Screen {
    return this.stack[this.stack.length - 1];
  }

  isBottom(screen: Screen): boolean {
    return this.stack[0] === screen;
  }

  shows(screen: Screen): boolean {
    return this.stack.includes(screen);
  }

  push(screen: Screen): void {
    this.top?.covered?.();
    this.stack.push(screen);
  }

  /** Removes a screen and everything above it. */
  close(screen: Screen): void {
    while (this.stack.includes(screen)) this.stack.pop()!.closed?.();
  }

  closeAbove(screen: Screen): void {
    while (this.shows(screen) && this.top !== screen) this.close(this.top);
  }
}
