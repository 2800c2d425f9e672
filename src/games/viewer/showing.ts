import { formatDiagnostic } from '../../core/diagnostics';
import type { Point } from '../../core/numbers';
import { splitLines } from '../../core/text';
import { Fault, attempt } from '../../landscape/fault';
import { pictureOf, type LandscapeMap } from '../../landscape/files';
import type { Layer } from '../../landscape/layout';
import { materialNamed, type Material } from '../../landscape/materials';
import type { Picture } from '../../landscape/picture';

/** Few enough that even a slow map stays responsive. */
const PIXELS_AT_ONCE = 256;

/** One map with one seed, as far as it is rendered. */
export class Showing {
  readonly picture?: Picture;
  /** By painter. */
  readonly materials: Material[] = [];
  error?: string;
  private readonly pixelCounts = new Map<number, number>();
  private readonly lines = new Map<Layer, number>();

  constructor(
    readonly map: LandscapeMap,
    readonly seed: number,
  ) {
    this.picture = this.tryTo(() => pictureOf(map, seed));
    this.materials = this.picture?.byPainter((layer) => materialNamed(layer?.material)) ?? [];
  }

  get isBusy(): boolean {
    return !this.error && this.picture!.progress < 1;
  }

  /** The commonest first. */
  get shares(): [material: Material, share: number][] {
    const shares = new Map<string, [Material, number]>();
    for (const [painter, count] of this.pixelCounts) {
      const material = this.materials[painter];
      shares.set(material.name, [material, (shares.get(material.name)?.[1] ?? 0) + count / this.picture!.done]);
    }
    return [...shares.values()].sort((a, b) => b[1] - a[1]);
  }

  renderSome(): void {
    const { picture, pixelCounts } = this;
    const from = picture!.done;
    this.tryTo(() => picture!.advance(PIXELS_AT_ONCE));
    for (const painter of picture!.painters.subarray(from, picture!.done))
      pixelCounts.set(painter, (pixelCounts.get(painter) ?? 0) + 1);
  }

  /** Nothing outside the map, or where it is not ready. */
  painterAt(x: number, y: number): number | undefined {
    const { picture } = this;
    return picture && x >= 0 && x < picture.width && y * picture.width + x < picture.done
      ? picture.painters[y * picture.width + x]
      : undefined;
  }

  describe({ x, y }: Point): string {
    const painter = this.painterAt(x, y);
    if (painter === undefined) return '';
    const layer = this.picture!.scene.layers[painter - 1];
    const { name } = this.materials[painter];
    if (!layer) return `${name}, which no layer painted`;
    if (!this.lines.has(layer))
      this.lines.set(layer, splitLines(`${this.map.file.text.slice(0, layer.node.at)}.`).length);
    const details = layer.material
      ? `${layer.texture ? `-${layer.node.settings.tex!.text}` : ''}${layer.sub ? ', underground' : ''}`
      : '';
    const source = /[^\r\n]*/.exec(this.map.file.text.slice(layer.node.at, layer.node.at + 200))![0];
    return `${name}${details}, line ${this.lines.get(layer)}: ${source.replace(/\s+/g, ' ')}`;
  }

  private tryTo<T>(work: () => T): T | undefined {
    const result = attempt(work);
    if (!(result instanceof Fault)) return result;
    this.error = formatDiagnostic(result.file.path, result.report.diagnostics[0]);
    return undefined;
  }
}
