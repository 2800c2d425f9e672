import type { Diagnostic } from '../../levels/diagnostics';
import { attempt, findingsFor, MapError } from '../map-error';
import { pictureOf, type LandscapeMap } from './map';

/** For an author who tries a map in Digger. A map that cannot be made is left to the solver, which says why. */
export function goldWarnings(map: LandscapeMap, seed: number): Diagnostic[] {
  const picture = map.isHelper ? undefined : attempt(() => pictureOf(map, seed).advance());
  if (!picture || picture instanceof MapError) return [];
  const isGold = picture.byPainter((paint) => paint?.material === 'gold');
  if (picture.painters.some((painter) => isGold[painter])) return [];
  const findings = findingsFor(map.file);
  const { scene } = picture;
  const at = 'pixels' in scene ? 0 : scene.layers[0].node.at;
  findings.warning(at, 'this map has no gold, so all that Digger can offer is nuggets, strewn at random');
  return findings.diagnostics;
}
