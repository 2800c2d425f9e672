import { MapError } from '../map-error';
import { patternOf, type Pattern } from './algorithms';
import { probeCross } from './border';
import { chainUpTo, type Layer } from './layout';
import { US, VS } from './pixel-lists';
import type { Painters, Renderer, Scene } from './scene';
import { looseBounds, transform } from './transform';

/** Nothing can be remembered here, so borders of borders multiply. */
const MAX_TESTS_PER_PIXEL = 200_000;

function combined(left: boolean, operator: Layer['operator'], right: boolean): boolean {
  if (operator === '&') return left && right;
  if (operator === '|') return left || right;
  return operator === '^' ? left !== right : right;
}

/** Makes every hit test that the engine makes, in its order, which a script that calls Random depends on. */
export class OrderedRenderer implements Renderer {
  private readonly patterns: Pattern[] = [];
  private tests = 0;

  constructor(
    private readonly scene: Scene,
    private readonly painters: Painters,
  ) {}

  render(from: number, to: number): void {
    const map = [this.scene.layers[0]];
    for (let pixel = from; pixel < to; pixel++) {
      this.tests = 0;
      this.visit(map, pixel, true);
    }
  }

  /** Returns whether any chain of the list is set. */
  private visit(layers: Layer[], pixel: number, isPainting: boolean): boolean {
    let value = false,
      any = false;
    let operator: Layer['operator'];
    for (const layer of layers) {
      const hit = this.hit(layer, pixel);
      value = combined(value, operator, hit);
      operator = layer.operator;
      const isActive = isPainting && !operator;
      if (isActive && value && !layer.mask) this.painters[pixel] = layer.number;
      if (layer.group || (isActive && value)) value = this.visit(layer.children, pixel, isActive) || value;
      any ||= value && !operator;
    }
    return any;
  }

  private hit(layer: Layer, pixel: number): boolean {
    const { size, file } = this.scene;
    if (++this.tests > MAX_TESTS_PER_PIXEL)
      throw new MapError(
        file,
        layer.node.at,
        `too many borders of borders for a map that uses Random: the limit is ${MAX_TESTS_PER_PIXEL} tests for a pixel`,
      );
    const x = pixel % size.width;
    const y = Math.floor(pixel / size.width);
    US[0] = x;
    VS[0] = y;
    if (
      !layer.loose &&
      (x < layer.x || y < layer.y || x >= ((layer.x + layer.width) | 0) || y >= ((layer.y + layer.height) | 0))
    )
      return false;
    transform(layer, 1);
    return (this.patterns[layer.number] ??= this.boundedPattern(layer))(US[0], VS[0]) !== layer.invert;
  }

  private boundedPattern(layer: Layer): Pattern {
    const { size, script } = this.scene;
    const chain = layer.algorithm === 'border' && layer.parent && chainUpTo(layer.parent);
    const pattern: Pattern = chain
      ? (u, v) => probeCross(layer, size, u, v, (probe) => !this.visit(chain, probe, false))
      : patternOf(layer, script);
    const [left, top, right, bottom] = looseBounds(layer);
    return layer.loose ? (u, v) => u >= left && u < right && v >= top && v < bottom && pattern(u, v) : pattern;
  }
}
