import type { Point } from '../../core/geometry';
import { kindOfMap } from '../../landscape/scenario/map';
import type { RenderedMap } from './rendered-map';
import type { Place } from './text-editor';

/** Of an error as it is printed. */
export function placeOfError(error: string): Place | undefined {
  const [, path, line] = /^(.+?):(\d+):\d+: error: /.exec(error) ?? [];
  return path && !/\.bmp$/i.test(path) ? { path, line: Number(line) } : undefined;
}

/** Where it is written what a pixel is made of. A painted map has no such place. */
export function placeOfPixel(rendered: RenderedMap, { x, y }: Point): Place | undefined {
  const { map } = rendered;
  if (kindOfMap(map) === 'painted') return undefined;
  const painter = rendered.painterAt(x, y);
  const layerAt = painter === undefined ? undefined : rendered.paintOf(painter)?.at;
  const sectionAt = map.classic ? map.file.text.search(/\[\s*landscape\s*\]/i) : 0;
  return { path: map.file.path, line: rendered.lineAt(layerAt ?? Math.max(0, sectionAt)) };
}
