/** The oldest steps are forgotten once all of them hold more characters than this. */
const MAX_CHARACTERS = 32_000_000;

/** The text of a level and, once there is one, that of the list which it belongs to. */
export interface Texts {
  level: string;
  list?: string;
}

/** Leads to another version of the texts. Of the level it holds only what differs, between what is kept at both ends. */
interface Step {
  head: number;
  tail: number;
  middle: string;
  list?: string;
}

export function areEqual(one: Texts, other: Texts): boolean {
  return one.level === other.level && one.list === other.list;
}

function stepBetween({ level: from }: Texts, { level: to, list }: Texts): Step {
  const shorter = Math.min(from.length, to.length);
  let head = 0;
  while (head < shorter && from[head] === to[head]) head++;
  let tail = 0;
  while (head + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  // A mere slice would keep the whole text in memory.
  return { head, tail, middle: structuredClone(to.slice(head, to.length - tail)), list };
}

function after({ level }: Texts, { head, tail, middle, list }: Step): Texts {
  return { level: level.slice(0, head) + middle + level.slice(level.length - tail), list };
}

/** Texts with undo and redo. */
export class History {
  /** Undo no longer reaches the first version. */
  hasForgotten = false;
  private past: Step[] = [];
  private future: Step[] = [];

  constructor(
    public texts: Texts,
    private readonly maxCharacters = MAX_CHARACTERS,
  ) {}

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  change(changed: Partial<Texts>, continued = false): void {
    const texts = { ...this.texts, ...changed };
    if (areEqual(texts, this.texts)) return;
    const joined = continued ? this.past.pop() : undefined;
    this.past.push(stepBetween(texts, joined ? after(this.texts, joined) : this.texts));
    this.texts = texts;
    this.future = [];
    this.forgetOldest();
  }

  undo(): boolean {
    return this.step(this.past, this.future);
  }

  redo(): boolean {
    return this.step(this.future, this.past);
  }

  /** Makes a change to every version, so that no undo takes it back. */
  rewrite(change: (texts: Texts) => Texts): void {
    const rewritten = change(this.texts);
    const rewrittenSteps = (steps: Step[]): Step[] => {
      let [old, latest] = [this.texts, rewritten];
      const inTurn = steps.toReversed().flatMap((step) => {
        const before = latest;
        old = after(old, step);
        latest = change(old);
        return areEqual(before, latest) ? [] : [stepBetween(before, latest)];
      });
      return inTurn.toReversed();
    };
    this.past = rewrittenSteps(this.past);
    this.future = rewrittenSteps(this.future);
    this.texts = rewritten;
  }

  private step(from: Step[], to: Step[]): boolean {
    if (!from.length) return false;
    const texts = after(this.texts, from.pop()!);
    to.push(stepBetween(texts, this.texts));
    this.texts = texts;
    return true;
  }

  private forgetOldest(): void {
    let characters = 0;
    const firstTooOld = this.past.findLastIndex(({ middle }) => (characters += middle.length) > this.maxCharacters);
    this.hasForgotten ||= firstTooOld >= 0;
    this.past.splice(0, firstTooOld + 1);
  }
}
