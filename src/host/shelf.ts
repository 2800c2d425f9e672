import { errorsIn, type Pack } from '../core/levels';
import type { LevelKind } from '../games/contract';
import { packsFor, watchPacks, type LevelSource } from './library';

/** The packs that a screen offers, the chosen one, and their reloading for `--watch`. */
export class Shelf {
  packs: Pack[];
  index = 0;
  /** What is wrong with the files as they are now. The packs may be older, and sound. */
  errors: string[] = [];
  private readonly watchers: (() => void)[] = [];

  constructor(
    private readonly kind: LevelKind,
    readonly source: LevelSource,
  ) {
    this.packs = packsFor(kind, source);
    this.choose(
      Math.max(
        0,
        this.packs.findIndex((pack) => !errorsIn(pack).length),
      ),
    );
  }

  get pack(): Pack {
    return this.packs[this.index];
  }

  /** The first one, for someone who is watching the files. */
  get warning(): string | undefined {
    const [first] = this.pack.reports
      .flatMap(({ diagnostics }) => diagnostics)
      .filter(({ severity }) => severity === 'warning');
    return first && `Line ${first.line}: ${first.message}`;
  }

  get playable(): boolean {
    return this.pack.levels.length > 0 && errorsIn(this.pack).length === 0;
  }

  choose(index: number): void {
    this.index = index;
    this.errors = errorsIn(this.pack);
  }

  refresh(): void {
    const { name } = this.pack;
    this.packs = packsFor(this.kind, this.source);
    this.choose(
      Math.max(
        0,
        this.packs.findIndex((pack) => pack.name === name),
      ),
    );
  }

  /** `reloaded` gets the numbers of the levels that differ, or nothing if the files have errors. */
  watch(reloaded: (changed?: number[]) => void): void {
    const listen = (packs: Pack[]): void => {
      const stop = watchPacks(this.kind, packs, () => {
        const fresh = packsFor(this.kind, this.source);
        this.close();
        listen([...fresh, ...this.packs]);
        reloaded(this.takeOver(fresh));
      });
      this.watchers.push(stop);
    };
    listen(this.packs);
  }

  close(): void {
    for (const stop of this.watchers.splice(0)) stop();
  }

  private takeOver(fresh: Pack[]): number[] | undefined {
    const old = this.pack;
    const index = Math.max(
      0,
      fresh.findIndex(({ name }) => name === old.name),
    );
    this.errors = errorsIn(fresh[index]);
    if (this.errors.length) return undefined;
    [this.packs, this.index] = [fresh, index];
    return this.pack.levels.flatMap((level, at) =>
      JSON.stringify(level) === JSON.stringify(old.levels[at]) ? [] : [at + 1],
    );
  }
}
