import type { Size } from '../core/numbers';
import { BatchRenderer } from './batch-renderer';
import type { Layer } from './layout';
import { OrderedRenderer } from './ordered-renderer';
import type { Painters, Renderer, Scene } from './scene';

/** A map that is rendered piece by piece, from the top. */
export class Picture implements Size {
  readonly width: number;
  readonly height: number;
  readonly painters: Painters;
  /** The pixels that are ready. */
  done = 0;
  private readonly renderer: Renderer;

  constructor(readonly scene: Scene) {
    ({ width: this.width, height: this.height } = scene.size);
    this.painters = new (scene.layers.length < 2 ** 16 ? Uint16Array : Uint32Array)(this.width * this.height);
    this.renderer = new (scene.script?.usesRandom ? OrderedRenderer : BatchRenderer)(scene, this.painters);
  }

  get progress(): number {
    return this.done / this.painters.length;
  }

  /** By default, all that is left. Throws a Fault if a script runs away. */
  advance(pixels = Infinity): this {
    const end = Math.min(this.painters.length, this.done + pixels);
    this.renderer.render(this.done, end);
    this.done = end;
    return this;
  }

  /** A table from the numbers in `painters` to something about their layers. */
  byPainter<T>(describe: (layer?: Layer) => T): T[] {
    return [undefined, ...this.scene.layers].map((layer) => describe(layer));
  }
}

/** The lines of the grid text. */
export function* gridLines(picture: Picture): Generator<string> {
  const { width, height, painters } = picture;
  const cells = picture.byPainter((layer) =>
    layer?.material ? `${layer.material}${layer.texture ? `-${layer.texture}` : ''}${layer.sub ? '+' : ''}` : 'sky',
  );
  yield `${width} ${height}\n`;
  for (let start = 0; start < painters.length; start += width) {
    const runs: string[] = [];
    for (let x = 1, from = 0; x <= width; x++) {
      const cell = cells[painters[start + from]];
      if (x < width && cells[painters[start + x]] === cell) continue;
      runs.push(`${x - from}*${cell}`);
      from = x;
    }
    yield `${runs.join(' ')}\n`;
  }
}
