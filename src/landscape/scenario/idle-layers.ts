import type { Rect } from '../../core/geometry';
import type { Findings } from '../../levels/diagnostics';
import { quoted } from '../../text/phrases';
import type { TextFile } from '../../text/text-file';
import type { Program } from '../language/syntax';
import type { Layer } from '../render/layout';
import type { Scene } from '../render/scene';

function overlap(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const right = Math.min(one.x + one.width, other.x + other.width);
  const bottom = Math.min(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}

function isEmpty({ width, height }: Rect): boolean {
  return width <= 0 || height <= 0;
}

/** `room` is where the layers around it let it paint. */
function reasonToBeIdle(layer: Layer, room: Rect): string | undefined {
  if (layer.algorithm === 'poly' && !layer.invert && !layer.corners.some(Boolean))
    return 'algo=poly needs children such as point { x=10%; y=50%; };';
  if (layer.loose) return undefined;
  if (isEmpty(layer)) return `its box is ${layer.width} by ${layer.height} pixels`;
  return isEmpty(overlap(layer, room)) ? 'its box lies outside the map or the layer around it' : undefined;
}

/** Each layer that a pixel can come to, and why it paints nothing, if it does not. */
function* verdicts({ children }: Layer, room: Rect): Generator<[Layer, string | undefined]> {
  for (const [index, layer] of children.entries()) {
    // In a chain or a group, other layers decide too.
    const standsAlone = !layer.group && !layer.operator && !children[index - 1]?.operator;
    const reason = standsAlone ? reasonToBeIdle(layer, room) : undefined;
    yield [layer, reason];
    if (!reason) yield* verdicts(layer, standsAlone && !layer.loose ? overlap(layer, room) : room);
  }
}

/** Of layers that cannot paint by their box or shape. One that is merely rare, or covered, is the author's business. */
export function warnOfIdleLayers(findings: Findings, { layers: [map], size }: Scene): void {
  const all = [...verdicts(map, { x: 0, y: 0, ...size })];
  // A template's child is not to blame if it paints in any of the copies.
  const excused = new Set(all.flatMap(([{ node }, reason]) => (reason ? [] : [node.at])));
  for (const [{ node }, reason] of all) {
    if (!excused.has(node.at)) findings.warning(node.at, `this layer paints nothing: ${reason}`);
    excused.add(node.at);
  }
}

/** A script may draw a template by its name. */
export function warnOfIdleTemplates(findings: Findings, { unusedTemplates }: Program, script?: TextFile): void {
  const wordsOfScript = new Set(script?.text.match(/\w+/g));
  for (const { name, at, settings } of unusedTemplates)
    if (settings.mat && !wordsOfScript.has(name!))
      findings.warning(at, `${quoted(name!)} paints nothing: it is a template, and no map has a copy such as ${name};`);
}
