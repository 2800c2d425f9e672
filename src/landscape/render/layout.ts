import type { Point, Rect, Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { draw, skipSeeds, type EngineRandom } from '../arithmetic';
import type { Algorithm, MapStatement, Node, Operator, Setting } from '../language/syntax';

/** A map or an overlay, with its box in pixels and its seed drawn. */
export interface Layer extends Rect {
  node: Node;
  /** Its place in the list of all layers, counted from 1. */
  number: number;
  parent?: Layer;
  /** The overlays in it. */
  children: Layer[];
  /** Its points, with a gap for each overlay among them. */
  corners: (Point | undefined)[];
  operator?: Operator;
  /** In lower case. Without one, it paints sky. */
  material?: string;
  texture?: string;
  sub: boolean;
  algorithm: Algorithm;
  seed: number;
  offsetX: number;
  offsetY: number;
  zoomX: number;
  zoomY: number;
  /** `a` and `b` against 100, against the width and, for `b`, against the height. */
  a: number;
  b: number;
  aAcross: number;
  bAcross: number;
  bDown: number;
  turbulence: number;
  lambda: number;
  rotate: number;
  invert: boolean;
  loose: boolean;
  group: boolean;
  mask: boolean;
}

function length(setting: Pick<Setting, 'value' | 'unit'> | undefined, reference: number, bareUnit = '%'): number {
  if (!setting) return 0;
  return (setting.unit ?? bareUnit) === '%' ? (Math.imul(setting.value, reference) / 100) | 0 : setting.value;
}

function placed({ settings }: Node, around: Rect): Rect {
  const whole = { value: 100 };
  return {
    x: (around.x + length(settings.x, around.width)) | 0,
    y: (around.y + length(settings.y, around.height)) | 0,
    width: length(settings.wdt ?? whole, around.width),
    height: length(settings.hgt ?? whole, around.height),
  };
}

function layerOf(
  node: Node,
  number: number,
  { x, y, width, height }: Rect,
  random: EngineRandom,
  parent?: Layer,
): Layer {
  const { settings } = node;
  const zoom = (setting?: Setting): number => clamp((100 - (setting?.value ?? 0)) | 0, 1, 200);
  return {
    node,
    number,
    parent,
    children: [],
    corners: [],
    operator: node.operator,
    x,
    y,
    width,
    height,
    material: settings.mat?.text.toLowerCase(),
    texture: settings.tex?.text.toLowerCase(),
    sub: settings.sub?.value !== 0,
    algorithm: (settings.algo?.text ?? 'solid') as Algorithm,
    seed: settings.seed?.value || (draw(random, 32768) << 16) + draw(random, 65536),
    offsetX: parent ? length(settings.ox, parent.width) : 0,
    offsetY: parent ? length(settings.oy, parent.height) : 0,
    zoomX: zoom(settings.zoomX),
    zoomY: zoom(settings.zoomY),
    a: length(settings.a, 100, 'px'),
    b: length(settings.b, 100, 'px'),
    aAcross: length(settings.a, width, 'px'),
    bAcross: length(settings.b, width, 'px'),
    bDown: length(settings.b, height, 'px'),
    turbulence: settings.turbulence?.value ?? 0,
    lambda: settings.lambda?.value ?? 0,
    rotate: settings.rotate?.value ?? 0,
    invert: Boolean(settings.invert?.value),
    loose: Boolean(settings.loosebounds?.value),
    group: Boolean(settings.grp?.value),
    mask: Boolean(settings.mask?.value),
  };
}

/** Every layer of a map, the map first. */
export function layOut({ node: map, state }: MapStatement, size: Size): Layer[] {
  const random = { state };
  const layers: Layer[] = [];
  const add = (node: Node, box: Rect, parent?: Layer): Layer => {
    const layer = layerOf(node, layers.length + 1, box, random, parent);
    layers.push(layer);
    for (const child of node.children) {
      const childBox = placed(child, layer);
      layer.corners.push(child.kind === 'point' ? childBox : undefined);
      if (child.kind !== 'point') layer.children.push(add(child, childBox, layer));
      // An overlay inside a point is never visited, but draws its seed.
      else skipSeeds(random, child.totals.seeds);
    }
    return layer;
  };
  add(map, { x: 0, y: 0, ...size });
  return layers;
}

/** A list of overlays, cut after each that no operator follows. A chain that is left open counts for nothing. */
export function chainsOf(layers: Layer[]): Layer[][] {
  const chains: Layer[][] = [[]];
  for (const layer of layers) {
    chains.at(-1)!.push(layer);
    if (!layer.operator) chains.push([]);
  }
  return chains.slice(0, -1);
}

/** The chain that ends in this layer, as a border inside the layer sees it: only here does a point break a chain. */
export function chainUpTo(layer: Layer): Layer[] {
  if (!layer.parent) return [layer];
  const { children, corners } = layer.parent;
  let chain: Layer[] = [];
  for (let slot = 0, index = 0; chain.at(-1) !== layer; slot++) {
    if (corners[slot] || !chain.at(-1)?.operator) chain = [];
    if (!corners[slot]) chain.push(children[index++]);
  }
  return chain;
}
