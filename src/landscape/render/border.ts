import type { Size } from '../../core/geometry';
import type { Layer } from './layout';

/** Looks along the cross of a border, in the engine's order, until `stopsAt` says so. Probes are map indices. */
export function probeCross(
  layer: Layer,
  { width, height }: Size,
  u: number,
  v: number,
  stopsAt: (probe: number) => boolean,
): boolean {
  const { aAcross, bDown } = layer;
  const x = (u / layer.zoomX) | 0,
    y = (v / layer.zoomY) | 0;
  if (y >= 0 && y < height)
    for (
      let column = Math.max(0, (x - aAcross) | 0), last = Math.min(width - 1, (x + aAcross) | 0);
      column <= last;
      column++
    )
      if (stopsAt(y * width + column)) return true;
  if (x >= 0 && x < width)
    for (let row = Math.max(0, (y - bDown) | 0), last = Math.min(height - 1, (y + bDown) | 0); row <= last; row++)
      if (stopsAt(row * width + x)) return true;
  return false;
}
