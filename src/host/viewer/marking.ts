import { named, t } from '../../text/language';
import type { Cancel } from '../../work/background';
import type { App } from '../ui/app';
import { RenderedMap } from './rendered-map';

/** A pixel that the layer paints still shows it, or has been painted over. */
export type Mark = 'shown' | 'covered';

/** What is marked. A layer inside a template is written once, so all its copies count as one. */
export interface Marked {
  painter: number;
  /** The layer's offset in its file, if it is written there. */
  at?: number;
  name: string;
}

export function markedAt(rendered: RenderedMap, painter: number): Marked {
  const { at, texture } = rendered.paintOf(painter) ?? {};
  if (at !== undefined) return { painter, at, name: t('line {line}', { line: rendered.lineAt(at) }) };
  const name = named(rendered.materials[painter].name);
  return { painter, name: texture ? `${name}-${texture}` : name };
}

/** All that one layer paints with one seed. */
export class Marking {
  readonly stop?: Cancel;
  /** The map with no other layer on it. */
  private readonly alone?: RenderedMap;

  constructor(
    app: App,
    readonly rendered: RenderedMap,
    readonly marked: Marked,
  ) {
    if (marked.at === undefined) return;
    this.alone = new RenderedMap(rendered.map, rendered.seed);
    this.stop = this.alone.renderIn(app, marked.at);
  }

  get name(): string {
    return this.marked.name;
  }

  /** Only a written layer can tell where it is covered. */
  get marks(): Mark[] {
    return this.alone ? ['shown', 'covered'] : ['shown'];
  }

  get progress(): number {
    return this.alone?.progress ?? 1;
  }

  get isBusy(): boolean {
    return this.rendered.isBusy || Boolean(this.alone?.isBusy);
  }

  includes(painter: number): boolean {
    const { at } = this.marked;
    return at === undefined ? painter === this.marked.painter : this.rendered.paintOf(painter)?.at === at;
  }

  markAt(x: number, y: number): Mark | undefined {
    const painter = this.rendered.painterAt(x, y);
    if (painter !== undefined && this.includes(painter)) return 'shown';
    return this.alone?.painterAt(x, y) ? 'covered' : undefined;
  }

  shareOf(mark: Mark): number {
    const shown = this.rendered.shareOf((painter) => this.includes(painter));
    return mark === 'shown' ? shown : Math.max(0, (this.alone?.shareOf(Boolean) ?? 0) - shown);
  }
}
