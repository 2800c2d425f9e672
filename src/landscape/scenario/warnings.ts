import type { Findings } from '../../levels/diagnostics';
import { quoted, suggestion } from '../../text/phrases';
import { STANDARD_MATERIALS, STANDARD_TEXTURES, isKnown } from '../materials';
import { functionNameFor } from '../render/algorithms';
import type { Paint, Scene } from '../render/scene';
import { wholeTable, type Ground } from './ground';
import { entryFor } from './painted';
import { paintNamed } from './texture-map';

/** Authors write 100 for the strongest zoom, which is near enough to pass. */
const MOST_ZOOM = 100;
/** The older generator gives one of these to a name without a texture, which is no fault. */
const USUAL_TEXTURES = ['smooth', 'rough'];

function unknownMaterial(name: string): string {
  const known = STANDARD_MATERIALS.map((material) => material.name);
  return `${quoted(name)} is no standard material, so the scenario must bring it${suggestion(name, known, 2)}`;
}

function unknownTexture(name: string): string {
  return `${quoted(name)} is no standard texture, so the scenario must bring it${suggestion(name, STANDARD_TEXTURES, 2)}`;
}

function texturesOf(ground: Ground): Set<string | undefined> {
  const inTable = Object.values(wholeTable(ground)).map((name) => paintNamed(name!, false).texture);
  return new Set([...STANDARD_TEXTURES.map((name) => name.toLowerCase()), ...ground.textures, ...inTable]);
}

/** What to say if the table has the paint's material, but not with its texture. */
function lackingPair(paint: Paint, ground: Ground): string | undefined {
  const pair = `${paint.material}-${paint.texture}`;
  const [, instead = pair] = entryFor(paint, wholeTable(ground), ground.added) ?? [];
  if (instead === pair) return undefined;
  return `the texture table lacks ${pair}, so a painted copy of this map would have ${instead}: take that, or add a line to TexMap.txt`;
}

/** Of a material and a texture that are each known, but not together. */
export function warnOfPairs(
  findings: Findings,
  { layers }: Scene,
  ground: Ground,
  warnedOf: Set<string | number>,
): void {
  const textures = texturesOf(ground);
  for (const layer of layers) {
    const { material, texture, node } = layer;
    const subject = `${material}-${texture}`;
    if (!material || !texture || !textures.has(texture) || warnedOf.has(subject)) continue;
    warnedOf.add(subject);
    const message = lackingPair(layer, ground);
    if (message) findings.warning(node.settings.tex!.at, message);
  }
}

/** Of the materials and textures that the older generator is given. */
export function warnAboutPaints(
  findings: Findings,
  paints: { paint: Paint; at: number }[],
  ground: Ground,
  isThorough = false,
): void {
  const textures = texturesOf(ground);
  const problemWith = (paint: Paint): string | undefined => {
    if (!isKnown(paint.material!, ground.materials)) return unknownMaterial(paint.material!);
    if (!isThorough || USUAL_TEXTURES.includes(paint.texture!)) return undefined;
    return textures.has(paint.texture) ? lackingPair(paint, ground) : unknownTexture(paint.texture!);
  };
  const places = new Map(paints.toReversed().map(({ paint, at }) => [problemWith(paint), at]));
  for (const [message, at] of places) if (message) findings.warning(at, message);
}

/** What is allowed, but may not be what the author meant. */
export function warnAbout(
  findings: Findings,
  { layers, scripted, script }: Scene,
  ground: Ground,
  warnedOf = new Set<string | number>(),
): void {
  const warn = (subject: string | number, at: number, message: () => string): void => {
    if (!warnedOf.has(subject)) findings.warning(at, message);
    warnedOf.add(subject);
  };

  const textures = texturesOf(ground);
  for (const { node } of layers) {
    const { mat, tex, zoomX, zoomY } = node.settings;
    if (mat && !isKnown(mat.text, ground.materials))
      warn(mat.text.toLowerCase(), mat.at, () => unknownMaterial(mat.text));
    if (tex && !textures.has(tex.text.toLowerCase()))
      warn(`-${tex.text.toLowerCase()}`, tex.at, () => unknownTexture(tex.text));
    for (const zoom of [zoomX, zoomY])
      if (zoom && Math.abs(zoom.value) > MOST_ZOOM)
        warn(zoom.at, zoom.at, () => `a zoom of ${zoom.value} is outside -100 to 99, and counts as the nearer of them`);
    for (const { kind, settings, at } of node.children)
      if (kind === 'point' && !(settings.x && settings.y))
        warn(at, at, () => 'this point lacks x or y: 0 is taken here, but the engine takes a stray value');
  }
  for (const layer of scripted.filter((each) => !script?.has(functionNameFor(each))))
    warn(
      layer.node.at,
      layer.node.at,
      () =>
        `this layer is never set: no Script.c beside this file has a function ${functionNameFor(layer)} that is not global`,
    );
}
