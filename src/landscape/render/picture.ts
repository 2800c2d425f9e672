import type { Size } from '../../core/geometry';
import type { Meter } from '../../core/progress';
import { BatchRenderer } from './batch-renderer';
import { OrderedRenderer } from './ordered-renderer';
import type { Paint, Painters, Painting, Renderer, Scene } from './scene';

/** A slice grows or shrinks until it takes about this long, because the cost of a pixel varies a millionfold. */
const SLICE_MS = 25;
const MOST_PIXELS_AT_ONCE = 32_768;

function rendererFor(scene: Scene | Painting, painters: Painters): Renderer {
  if ('pixels' in scene) return { render: (from, to) => painters.set(scene.pixels.subarray(from, to), from) };
  return new (scene.script?.usesRandom ? OrderedRenderer : BatchRenderer)(scene, painters);
}

/** A map that is rendered piece by piece, from the top. */
export class Picture<Of extends Scene | Painting = Scene | Painting> implements Size {
  readonly width: number;
  readonly height: number;
  readonly painters: Painters;
  /** The pixels that are ready. */
  done = 0;
  private readonly renderer: Renderer;

  /** With `SharedArrayBuffer`, another thread can watch the pixels come. */
  constructor(
    readonly scene: Of,
    Memory: ArrayBufferConstructor | SharedArrayBufferConstructor = ArrayBuffer,
  ) {
    ({ width: this.width, height: this.height } = scene.size);
    const pixels = this.width * this.height;
    const isNarrow = scene.layers.length < 2 ** 16;
    this.painters = isNarrow ? new Uint16Array(new Memory(2 * pixels)) : new Uint32Array(new Memory(4 * pixels));
    this.renderer = rendererFor(scene, this.painters);
  }

  get progress(): number {
    return this.done / this.painters.length;
  }

  /** By default, all that is left. Throws a MapError if a script runs away. */
  advance(pixels = Infinity): this {
    const end = Math.min(this.painters.length, this.done + pixels);
    this.renderer.render(this.done, end);
    this.done = end;
    return this;
  }

  /** Like `advance`, but tells the meter how far it is. */
  render(meter: Meter, step: string, pixels = Infinity): this {
    const end = Math.min(this.painters.length, pixels);
    for (let slice = 16; this.done < end;) {
      meter.report(step, this.done / end);
      const started = meter.now();
      this.advance(Math.min(slice, end - this.done));
      const wasQuick = meter.now() - started < SLICE_MS;
      slice = wasQuick ? Math.min(4 * slice, MOST_PIXELS_AT_ONCE) : Math.ceil(slice / 2);
    }
    return this;
  }

  /** A table from the numbers in `painters` to something about their layers. */
  byPainter<T>(describe: (layer?: Of['layers'][number]) => T): T[] {
    return [undefined, ...this.scene.layers].map((layer) => describe(layer));
  }
}

function gridWord(layer?: Paint): string {
  if (!layer?.material) return 'sky';
  const texture = layer.texture ? `-${layer.texture}` : '';
  return layer.material + texture + (layer.sub ? '+' : '');
}

function endOfRun(painters: Painters, from: number, end: number): number {
  let to = from + 1;
  while (to < end && painters[to] === painters[from]) to++;
  return to;
}

/** The lines of the grid text. */
export function* gridLines(picture: Picture): Generator<string> {
  const { width, height, painters } = picture;
  const cells = picture.byPainter(gridWord);
  yield `${width} ${height}\n`;
  for (let start = 0; start < painters.length; start += width) {
    const runs: string[] = [];
    for (let from = start, end = start + width; from < end;) {
      const cell = cells[painters[from]];
      let to = from;
      while (to < end && cells[painters[to]] === cell) to = endOfRun(painters, to, end);
      runs.push(`${to - from}*${cell}`);
      from = to;
    }
    yield `${runs.join(' ')}\n`;
  }
}
