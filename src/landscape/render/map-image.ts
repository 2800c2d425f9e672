import type { Meter } from '../../core/progress';
import { formatDiagnostic } from '../../levels/diagnostics';
import { t } from '../../text/language';
import { MapError, attempt } from '../map-error';
import { sceneOf, type LandscapeMap } from '../scenario/map';
import { Picture } from './picture';
import type { Painters, Scene } from './scene';

/** What the viewer tells of a layer. `at` is its offset in the file, if it is written there. */
export interface PaintFacts {
  material?: string;
  texture?: string;
  isUnderground: boolean;
  at?: number;
  /** In the texture table, if the map is painted. */
  index?: number;
}

/** A map's pixels, in memory that the thread which renders them shares with the viewer. */
export interface MapImage {
  painters: Painters;
  /** By painter. The first is for pixels that no layer has painted. */
  paints: (PaintFacts | undefined)[];
}

export interface MapOrder {
  map: LandscapeMap;
  seed: number;
  /** Only the layers that are written at this offset paint, so nothing covers them. */
  onlyAt?: number;
}

/** A mask clips its children and makes its tests as before, so the other layers lie just where they did. */
function maskOthers({ layers }: Scene, at: number): void {
  for (const layer of layers) layer.mask ||= layer.node.at !== at;
}

/** Hands over the image while it is still empty, and then fills it. Returns the error that stopped it, if any. */
export function renderMap(
  { map, seed, onlyAt }: MapOrder,
  meter: Meter,
  handOver: (image: MapImage) => void,
): string | undefined {
  const fault = attempt(() => {
    const scene = sceneOf(map, seed);
    if (onlyAt !== undefined && 'file' in scene) maskOthers(scene, onlyAt);
    const picture = new Picture(scene, SharedArrayBuffer);
    const paints = picture.byPainter((layer): PaintFacts | undefined => {
      if (!layer) return undefined;
      const { material, texture, sub } = layer;
      const node = 'node' in layer ? layer.node : undefined;
      const index = 'index' in layer ? layer.index : undefined;
      return { material, texture: node?.settings.tex?.text ?? texture, isUnderground: sub, at: node?.at, index };
    });
    handOver({ painters: picture.painters, paints });
    picture.render(meter, t('Rendering'));
  });
  return fault instanceof MapError ? formatDiagnostic(fault.file.path, fault.report.diagnostics[0]) : undefined;
}
