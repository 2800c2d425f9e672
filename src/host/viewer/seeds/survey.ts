import { Memo } from '../../../core/memo';
import { range } from '../../../core/numbers';
import { materialNamed, type Material } from '../../../landscape/materials';
import type { LandscapeMap } from '../../../landscape/scenario/map';
import type { Cancel } from '../../../work/background';
import type { SeedSample } from '../../../work/seed-samples';
import type { App } from '../../ui/app';
import { RenderedMap } from '../rendered-map';
import { FEWEST_TO_JUDGE, oddityOf, spreadOf, type Oddity, type Spread } from './spread';

/** Whole pages of 12, 16 and 24. */
export const SEEDS_AT_ONCE = 48;
export const MOST_SEEDS = 20 * SEEDS_AT_ONCE;

/** A seed of the sheet. Until it is rendered, it has neither a picture nor an error. */
export interface Entry {
  seed: number;
  thumbnail?: RenderedMap;
  /** By the name of each material that it has. */
  shares?: Map<string, number>;
  error?: string;
}

export function isRendered({ thumbnail, error }: Entry): boolean {
  return thumbnail !== undefined || error !== undefined;
}

export interface MaterialSpread extends Spread {
  material: Material;
}

/** One way in which a seed stands out. */
export interface Finding {
  oddity: Oddity;
  share: number;
  spread: MaterialSpread;
}

/** Above 1. A material that is missing or rare counts for more than any share. */
function weightOf({ oddity, share, spread }: Finding): number {
  if (oddity === 'missing') return 2e6 + spread.presence;
  if (oddity === 'rare') return 1e6;
  // Half the usual share is as odd as twice that.
  return Math.min(1e5, Math.max(share / spread.middle, spread.middle / share));
}

/** One map with a row of seeds, which are rendered in the background. */
export class Survey {
  readonly entries: Entry[] = [];
  /** How many entries have been rendered. */
  done = 0;
  /** Why the work has ended before its time. */
  fault?: string;
  private readonly materials = new Map<string, Material>();
  private readonly hashes = new Set<string>();
  private readonly knownSpreads = new Memo<MaterialSpread[]>();
  private readonly knownFindings = new Memo<Map<Entry, Finding[]>>();
  private cancel?: Cancel;
  /** What the running task has yet to deliver, in its order. */
  private queue: Entry[] = [];

  constructor(
    private readonly app: App,
    readonly map: LandscapeMap,
    readonly firstSeed: number,
    count = SEEDS_AT_ONCE,
  ) {
    this.add(map.painting ? 1 : count);
  }

  get isBusy(): boolean {
    return !this.fault && this.done < this.entries.length;
  }

  /** Every seed so far has given the same map, pixel for pixel. */
  get isAllAlike(): boolean {
    const hasErrors = this.entries.some(({ error }) => error);
    return this.hashes.size === 1 && !hasErrors && this.done >= Math.min(FEWEST_TO_JUDGE, this.entries.length);
  }

  /** The commonest material first. */
  get spreads(): MaterialSpread[] {
    return this.knownSpreads.get([this.done], () => {
      const all = this.entries.flatMap(({ shares }) => shares ?? []);
      return [...this.materials.values()]
        .map((material) => ({ material, ...spreadOf(all.map((shares) => shares.get(material.name) ?? 0)) }))
        .sort((a, b) => b.middle - a.middle || b.highest - a.highest);
    });
  }

  /** The weightiest first. */
  findingsOf(entry: Entry): Finding[] {
    const all = this.knownFindings.get(
      [this.done],
      () => new Map(this.entries.map((each) => [each, this.judge(each)])),
    );
    return all.get(entry) ?? [];
  }

  /** How much a seed stands out, or 0 if it does not. */
  oddnessOf(entry: Entry): number {
    const [first] = this.findingsOf(entry);
    if (entry.error) return Number.MAX_VALUE;
    return first ? weightOf(first) : 0;
  }

  /** Returns whether there was room for more. */
  addSeeds(): boolean {
    if (this.map.painting || this.entries.length >= MOST_SEEDS) return false;
    this.add(SEEDS_AT_ONCE);
    this.resume();
    return true;
  }

  /** Renders these before all others. */
  prefer(entries: Entry[]): void {
    const wanted = entries.filter((entry) => !isRendered(entry));
    const next = this.queue.slice(0, wanted.length);
    if (wanted.every((entry) => next.includes(entry))) return;
    this.pause();
    this.resume(wanted);
  }

  resume(first: Entry[] = []): void {
    if (this.cancel) return;
    this.queue = [...new Set([...first, ...this.entries])].filter((entry) => !isRendered(entry));
    const seeds = this.queue.map(({ seed }) => seed);
    if (!seeds.length) return;
    this.fault = undefined;
    this.cancel = this.app.startTask(
      'sampleSeeds',
      { map: this.map, seeds },
      {
        early: (samples) => samples.forEach((sample) => this.take(sample)),
        done: (fault) => {
          this.cancel = undefined;
          this.fault = fault;
          if (!fault) this.resume();
        },
      },
    );
  }

  pause(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.queue = [];
  }

  private add(count: number): void {
    const next = this.firstSeed + this.entries.length;
    this.entries.push(...range(next, next + count - 1).map((seed) => ({ seed: seed >>> 0 })));
  }

  private take(sample: SeedSample): void {
    const entry = this.queue.shift()!;
    this.done++;
    if ('error' in sample) return void (entry.error = sample.error);
    const shares = new Map<string, number>();
    sample.thumbnail.paints.forEach((paint, index) => {
      const material = materialNamed(paint?.material, this.map.ground.materials);
      this.materials.set(material.name, material);
      shares.set(material.name, (shares.get(material.name) ?? 0) + sample.shares[index]);
    });
    entry.shares = shares;
    entry.thumbnail = RenderedMap.of({ ...this.map, size: sample.size }, entry.seed, sample.thumbnail);
    this.hashes.add(sample.hash);
  }

  private judge({ shares }: Entry): Finding[] {
    if (!shares || this.done < FEWEST_TO_JUDGE) return [];
    const findings = this.spreads.flatMap((spread): Finding[] => {
      const share = shares.get(spread.material.name) ?? 0;
      const oddity = oddityOf(share, spread);
      return oddity ? [{ oddity, share, spread }] : [];
    });
    return findings.sort((a, b) => weightOf(b) - weightOf(a));
  }
}
