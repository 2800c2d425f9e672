/** Old versions are dropped once they hold this many characters in all. */
const MAX_CHARACTERS = 32_000_000;

/** A text with undo and redo. */
export class History {
  private readonly past: string[] = [];
  private future: string[] = [];

  constructor(public text: string) {}

  change(text: string, continued = false): void {
    if (text === this.text) return;
    if (!continued || !this.past.length) this.past.push(this.text);
    while (this.past.length * text.length > MAX_CHARACTERS) this.past.shift();
    this.text = text;
    this.future = [];
  }

  undo(): boolean {
    return this.step(this.past, this.future);
  }

  redo(): boolean {
    return this.step(this.future, this.past);
  }

  private step(from: string[], to: string[]): boolean {
    if (!from.length) return false;
    to.push(this.text);
    this.text = from.pop()!;
    return true;
  }
}
