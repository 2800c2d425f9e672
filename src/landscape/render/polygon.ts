import type { Point } from '../../core/geometry';

/** An even-odd test that includes the outline, with the engine's quirks. A gap stands for an overlay among the points. */
export function polygon(points: (Point | undefined)[]): (u: number, v: number) => boolean {
  const corners = points.flatMap((point) =>
    point ? [{ x: Math.imul(point.x, 100), y: Math.imul(point.y, 100) }] : [],
  );
  const { length: count } = corners;
  // The search for a start never looks at the first child.
  const lowest = points[0] ? 1 : 0;
  return (u, v) => {
    let anchorX = 0,
      anchorY = 0,
      start = count - 1;
    for (; start >= lowest; start--) {
      ({ x: anchorX, y: anchorY } = corners[start]);
      if (anchorY !== v) break;
    }
    let lastX = anchorX,
      isFlat = false,
      isInside = false;
    for (let step = 1; step <= count; step++) {
      const { x, y } = corners[(start + step) % count];
      if (y === v) {
        if (x === u || (isFlat && lastX < u === u < x)) return true;
      } else {
        if (isFlat) isInside = isInside !== (lastX >= u && anchorY < v === v < y);
        else if (anchorY < v === v <= y && u <= Math.max(anchorX, x)) {
          const crossing =
            u < Math.min(anchorX, x)
              ? Infinity
              : (((Math.imul(x - anchorX, v - anchorY) / ((y - anchorY) | 0)) | 0) + anchorX) | 0;
          if (u === crossing) return true;
          if (u < crossing) isInside = !isInside;
        }
        anchorX = x;
        anchorY = y;
      }
      isFlat = y === v;
      lastX = x;
    }
    return isInside;
  };
}
