import { watchLevels, type LevelSource } from '../../levels/disk/library';
import { errorsIn, type LevelKind, type Pack } from '../../levels/packs';
import { t } from '../../text/language';
import type { Cancel } from '../../work/background';
import type { App } from '../ui/app';

function contentsOf(packs: Pack[]): string {
  return JSON.stringify(packs.map(({ reports }) => reports));
}

/** The packs that a screen offers, the chosen one, and their reloading for `--watch`. */
export class PackList {
  index = 0;
  /** What is wrong with the files as they are now. The packs may be older, and sound. */
  errors: string[] = [];
  private stopWatching?: () => void;
  private lastRead?: string;
  private cancelReading?: Cancel;

  constructor(
    private readonly kind: LevelKind,
    readonly source: LevelSource,
    public packs: Pack[],
  ) {
    const firstSound = packs.findIndex((pack) => !errorsIn(pack).length);
    this.choose(Math.max(0, firstSound));
  }

  get pack(): Pack {
    return this.packs[this.index];
  }

  /** The first one, for someone who is watching the files. */
  get warning(): string | undefined {
    const diagnostics = this.pack.reports.flatMap((report) => report.diagnostics);
    const first = diagnostics.find(({ severity }) => severity === 'warning');
    return first && t('Line {line}: {message}', { line: first.line, message: first.message });
  }

  get playable(): boolean {
    return this.pack.levels.length > 0 && errorsIn(this.pack).length === 0;
  }

  choose(index: number): void {
    this.index = index;
    this.errors = errorsIn(this.pack);
  }

  /** The chosen pack stays chosen, if it is still there. */
  replace(packs: Pack[]): void {
    const index = this.indexIn(packs);
    this.packs = packs;
    this.choose(index);
  }

  /** `reloaded` gets the numbers of the levels that differ, or nothing if the files have errors. */
  watch(app: App, reloaded: (changed?: number[]) => void): void {
    const { kind, source } = this;
    this.lastRead ??= contentsOf(this.packs);
    this.stopWatching = watchLevels(kind, source, this.packs, (isCertain) => {
      this.cancelReading?.();
      const done = (fresh: Pack[]): void => {
        const contents = contentsOf(fresh);
        const isNews = contents !== this.lastRead;
        this.lastRead = contents;
        if (isNews) {
          // A watcher is blind to folders that changed while it listed them, so it is trusted only after a reading without news.
          this.stopWatching?.();
          this.watch(app, reloaded);
        }
        if (isCertain || isNews) reloaded(this.takeOver(fresh));
      };
      this.cancelReading = app.startTask('packsFor', { kind: kind.id, source }, { done });
    });
  }

  close(): void {
    this.stopWatching?.();
    this.cancelReading?.();
  }

  private indexIn(packs: Pack[]): number {
    const index = packs.findIndex(({ name }) => name === this.pack.name);
    return Math.max(0, index);
  }

  private takeOver(fresh: Pack[]): number[] | undefined {
    const old = this.pack.levels;
    this.errors = errorsIn(fresh[this.indexIn(fresh)]);
    if (this.errors.length) return undefined;
    this.replace(fresh);
    const differs = (level: unknown, index: number): boolean => JSON.stringify(level) !== JSON.stringify(old[index]);
    return this.pack.levels.flatMap((level, index) => (differs(level, index) ? [index + 1] : []));
  }
}
