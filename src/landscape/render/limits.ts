import type { Size } from '../../core/geometry';
import type { TextFile } from '../../text/text-file';
import type { Attribute } from '../language/syntax';
import { MapError } from '../map-error';
import type { Layer } from './layout';

const MAX_PIXELS = 64_000_000;
const MAX_TURBULENCE = 1_410_065_407,
  MAX_LAMBDA = 1000,
  MAX_MANDEL_DEPTH = 100_000,
  MAX_BORDER_REACH = 100_000,
  MAX_PAIRS = 126;

export function sizeProblem({ width, height }: Size): string | undefined {
  return width * height > MAX_PIXELS ? `${width} by ${height} is too large: the limit is 64 million pixels` : undefined;
}

/** What would make the engine crash or hang. */
function hazardOf({
  algorithm,
  a,
  aAcross,
  bDown,
  turbulence,
  lambda,
  parent,
}: Layer): [Attribute, string] | undefined {
  if (turbulence > MAX_TURBULENCE)
    return [
      'turbulence',
      `turbulence is past its limit of ${MAX_TURBULENCE}; only its number of digits matters, so try 10000`,
    ];
  if (turbulence >= 10 && lambda > MAX_LAMBDA)
    return ['lambda', `lambda is past its limit of ${MAX_LAMBDA}; 0 to 10 is usual`];
  if ((algorithm === 'random' || algorithm === 'rndchecker') && a === -2)
    return ['a', `algo=${algorithm} divides by a + 2, so a cannot be -2`];
  if (algorithm === 'mandel' && (a < 0 || a > MAX_MANDEL_DEPTH))
    return ['a', `a is the depth of algo=mandel, and its limits are 0 and ${MAX_MANDEL_DEPTH}`];
  if (algorithm !== 'border') return undefined;
  if (parent?.group)
    return [
      'algo',
      'a border inside a layer with grp=1 would depend on itself; wrap the border in a plain overlay, or drop grp',
    ];
  if (Math.max(aAcross, bDown) > MAX_BORDER_REACH)
    return [aAcross > bDown ? 'a' : 'b', `this border reaches too far: the limit is ${MAX_BORDER_REACH} pixels`];
  return undefined;
}

/** The layers at which a pixel can arrive. What the others say does no harm. */
export function reachedLayers(layer: Layer): Layer[] {
  const isEmpty =
    !layer.loose && (((layer.x + layer.width) | 0) <= layer.x || ((layer.y + layer.height) | 0) <= layer.y);
  const inner = layer.group || !layer.operator ? layer.children.flatMap(reachedLayers) : [];
  return isEmpty ? inner : [layer, ...inner];
}

export function refuseHazards(file: TextFile, layers: Layer[]): void {
  const pairs = new Set<string>();
  for (const layer of layers) {
    const { settings } = layer.node;
    const hazard = hazardOf(layer);
    if (hazard) throw new MapError(file, settings[hazard[0]]!.at, hazard[1]);
    if (layer.material && pairs.add(`${layer.material}-${layer.texture}`).size > MAX_PAIRS)
      throw new MapError(file, settings.mat!.at, `too many pairs of material and texture: the limit is ${MAX_PAIRS}`);
  }
}
