import type { Findings } from '../../levels/diagnostics';
import { quoted, suggestion } from '../../text/phrases';
import { STANDARD_MATERIALS, STANDARD_TEXTURES, isKnown } from '../materials';
import { functionNameFor } from '../render/algorithms';
import type { Scene } from '../render/scene';
import type { Ground } from './ground';
import { paintNamed } from './texture-map';

/** Authors write 100 for the strongest zoom, which is near enough to pass. */
const MOST_ZOOM = 100;

export function unknownMaterial(name: string): string {
  const known = STANDARD_MATERIALS.map((material) => material.name);
  return `${quoted(name)} is no standard material, so the scenario must bring it${suggestion(name, known, 2)}`;
}

function unknownTexture(name: string): string {
  return `${quoted(name)} is no standard texture, so the scenario must bring it${suggestion(name, STANDARD_TEXTURES, 2)}`;
}

function texturesOf({ textures, table = {} }: Ground): Set<string | undefined> {
  const inTable = Object.values(table).map((name) => paintNamed(name!, false).texture);
  return new Set([...STANDARD_TEXTURES.map((name) => name.toLowerCase()), ...textures, ...inTable]);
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
