/** Old versions are dropped once they hold this many characters in all. */
const MAX_CHARACTERS = 32_000_000;

/** The text of a level and, once there is one, that of the list which it belongs to. */
export interface Texts {
  level: string;
  list?: string;
}

export function areEqual(one: Texts, other: Texts): boolean {
  return one.level === other.level && one.list === other.list;
}

/** Texts with undo and redo. */
export class History {
  private readonly past: Texts[] = [];
  private future: Texts[] = [];

  constructor(public texts: Texts) {}

  change(changed: Partial<Texts>, continued = false): void {
    const texts = { ...this.texts, ...changed };
    if (areEqual(texts, this.texts)) return;
    if (!continued || !this.past.length) this.past.push(this.texts);
    while (this.past.length * texts.level.length > MAX_CHARACTERS) this.past.shift();
    this.texts = texts;
    this.future = [];
  }

  undo(): boolean {
    return this.step(this.past, this.future);
  }

  redo(): boolean {
    return this.step(this.future, this.past);
  }

  private step(from: Texts[], to: Texts[]): boolean {
    if (!from.length) return false;
    to.push(this.texts);
    this.texts = from.pop()!;
    return true;
  }
}
