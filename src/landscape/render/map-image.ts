import type { Meter } from '../../core/progress';
import { formatDiagnostic } from '../../levels/diagnostics';
import { MapError, attempt } from '../map-error';
import type { LandscapeMap } from '../scenario/files';
import { Picture } from './picture';
import { ParsedFile, type Painters } from './scene';

/** What the viewer tells of a layer. `at` is its offset in the file. */
export interface Paint {
  material?: string;
  texture?: string;
  isUnderground: boolean;
  at: number;
}

/** A map's pixels, in memory that the thread which renders them shares with the viewer. */
export interface MapImage {
  painters: Painters;
  /** By painter. The first is for pixels that no layer has painted. */
  paints: (Paint | undefined)[];
}

/** Hands over the image while it is still empty, and then fills it. Returns the error that stopped it, if any. */
export function renderMap(
  map: LandscapeMap,
  seed: number,
  meter: Meter,
  handOver: (image: MapImage) => void,
): string | undefined {
  const fault = attempt(() => {
    const picture = new Picture(new ParsedFile(map, seed).scene(map.index), SharedArrayBuffer);
    const paints = picture.byPainter((layer): Paint | undefined => {
      if (!layer) return undefined;
      const { material, node, sub } = layer;
      return { material, texture: node.settings.tex?.text, isUnderground: sub, at: node.at };
    });
    handOver({ painters: picture.painters, paints });
    picture.render(meter, 'Rendering');
  });
  return fault instanceof MapError ? formatDiagnostic(fault.file.path, fault.report.diagnostics[0]) : undefined;
}
