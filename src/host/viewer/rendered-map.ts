import type { Point } from '../../core/geometry';
import { Memo } from '../../core/memo';
import { materialNamed, type Material } from '../../landscape/materials';
import type { MapImage, PaintFacts } from '../../landscape/render/map-image';
import { kindOfMap, type LandscapeMap } from '../../landscape/scenario/map';
import { named, t } from '../../text/language';
import { splitLines } from '../../text/lines';
import type { Canvas } from '../../video/canvas';
import type { Cancel } from '../../work/background';
import type { App } from '../ui/app';

/** One map with one seed, as far as it is rendered. */
export class RenderedMap {
  /** By painter. */
  materials: Material[] = [];
  error?: string;
  /** As it was last painted. */
  readonly canvas = new Memo<Canvas>();
  private image?: MapImage;
  /** The pixels that are ready, from the top. */
  private ready = 0;
  private pixelCounts = new Uint32Array();
  private readonly lineNumbers = new Map<number, number>();

  constructor(
    readonly map: LandscapeMap,
    readonly seed: number,
  ) {}

  /** One that has been rendered elsewhere. */
  static of(map: LandscapeMap, seed: number, image: MapImage): RenderedMap {
    const rendered = new RenderedMap(map, seed);
    rendered.begin(image);
    rendered.advanceTo(1);
    return rendered;
  }

  get progress(): number {
    return this.ready / (this.map.size.width * this.map.size.height);
  }

  get isBusy(): boolean {
    return !this.error && this.progress < 1;
  }

  /** The commonest first. */
  get shares(): [material: Material, share: number][] {
    const shares = new Map<string, [Material, number]>();
    this.pixelCounts.forEach((count, painter) => {
      const material = this.materials[painter];
      const before = shares.get(material.name)?.[1] ?? 0;
      if (count) shares.set(material.name, [material, before + count / this.ready]);
    });
    return [...shares.values()].sort((a, b) => b[1] - a[1]);
  }

  /** Of the whole map, as far as it is ready. */
  shareOf(counts: (painter: number) => boolean): number {
    const pixels = this.pixelCounts.reduce((total, count, painter) => total + (counts(painter) ? count : 0), 0);
    return pixels / (this.map.size.width * this.map.size.height);
  }

  /** With `onlyAt`, no layer paints but those that are written at that offset. */
  renderIn(app: App, onlyAt?: number): Cancel {
    return app.startTask(
      'renderMap',
      { map: this.map, seed: this.seed, onlyAt },
      {
        early: (image) => this.begin(image),
        progress: ({ share }) => this.advanceTo(share!),
        done: (error) => (error ? (this.error = error) : this.advanceTo(1)),
      },
    );
  }

  private begin(image: MapImage): void {
    this.image = image;
    this.materials = image.paints.map((paint) => materialNamed(paint?.material, this.map.ground.materials));
    this.pixelCounts = new Uint32Array(image.paints.length);
  }

  /** Takes in the pixels up to this share of the map. */
  private advanceTo(share: number): void {
    const { painters } = this.image!;
    const end = Math.round(share * painters.length);
    for (let pixel = this.ready; pixel < end; pixel++) this.pixelCounts[painters[pixel]]++;
    this.ready = end;
  }

  /** Nothing outside the map, or where it is not ready. */
  painterAt(x: number, y: number): number | undefined {
    const { width } = this.map.size;
    const pixel = y * width + x;
    return x >= 0 && x < width && pixel < this.ready ? this.image?.painters[pixel] : undefined;
  }

  paintOf(painter: number): PaintFacts | undefined {
    return this.image!.paints[painter];
  }

  describe({ x, y }: Point): string {
    const painter = this.painterAt(x, y);
    if (painter === undefined) return '';
    const paint = this.paintOf(painter);
    const name = named(this.materials[painter].name);
    if (!paint) return kindOfMap(this.map) === 'generated' ? t('{name}, which no layer painted', { name }) : name;
    const parts = [paint.material && paint.texture ? `${name}-${paint.texture}` : name];
    if (paint.material && paint.isUnderground) parts.push(t('underground'));
    if (paint.at !== undefined) {
      const [source] = splitLines(this.map.file.text.slice(paint.at, paint.at + 200));
      parts.push(`${t('line {line}', { line: this.lineAt(paint.at) })}: ${source.replace(/\s+/g, ' ')}`);
    } else if (paint.index !== undefined) parts.push(t('index {number}', { number: paint.index }));
    return parts.join(', ');
  }

  lineAt(offset: number): number {
    if (!this.lineNumbers.has(offset))
      this.lineNumbers.set(offset, splitLines(this.map.file.text.slice(0, offset)).length);
    return this.lineNumbers.get(offset)!;
  }
}
