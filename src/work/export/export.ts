import type { Meter } from '../../core/progress';
import { MapError } from '../../landscape/map-error';
import { sizeProblem } from '../../landscape/render/limits';
import type { Picture } from '../../landscape/render/picture';
import { pictureOf, type LandscapeMap } from '../../landscape/scenario/map';
import { errorsIn } from '../../levels/packs';
import { t } from '../../text/language';
import { CannotExport, ENCODERS, type ExportFormat, type ExportOptions } from './formats';

export interface ExportOrder extends Pick<ExportOptions, 'zoom' | 'hasDetails' | 'palette'> {
  map: LandscapeMap;
  seed: number;
  format: ExportFormat;
}

export type Exported = { bytes: Uint8Array; warnings: string[] } | { fault: string };

/** Renders a picture into the bytes of a file. Throws a MapError or CannotExport. */
export function encode(picture: Picture, format: ExportFormat, options: ExportOptions, meter: Meter): Buffer {
  const { zoom } = options;
  const problem = sizeProblem({ width: picture.width * zoom, height: picture.height * zoom });
  if (problem) throw new CannotExport(`with --zoom ${zoom}, ${problem}`);
  picture.render(meter, t('Rendering'));
  meter.report(t('Writing {format}', { format }));
  return Buffer.concat(Array.from(ENCODERS[format](picture, options), (piece) => Buffer.from(piece)));
}

export function exportMap({ map, seed, format, ...colouring }: ExportOrder, meter: Meter): Exported {
  const warnings: string[] = [];
  const options = { ...colouring, ground: map.ground, warn: (text: string) => warnings.push(text) };
  try {
    return { bytes: encode(pictureOf(map, seed), format, options, meter), warnings };
  } catch (error) {
    if (error instanceof MapError) return { fault: errorsIn({ reports: [error.report] })[0] };
    if (error instanceof CannotExport) return { fault: error.message };
    throw error;
  }
}
