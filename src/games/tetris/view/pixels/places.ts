// Where the boxes and the portraits go.

import type { Rect } from '../../../../core/geometry';
import type { Box } from '../column';
import type { SideLayout } from '../layout';
import { rectInPixels } from './shaft';

/** A column of boxes leaves the top line free, and moves sideways by so many columns. */
export function placed(column: Rect, shift = 0): Rect {
  const drop = Number(!column.y);
  return { ...column, x: column.x + shift, y: column.y + drop, height: column.height - drop };
}

/** A hold beside a short queue gets its height, so that both make one bay. */
export function levelled(boxes: Box[]): Box[] {
  return boxes.map((box) => {
    const queue = boxes.find(
      ({ x, y, pieces }) => y === box.y && Math.abs(x - box.x) === box.width && pieces?.length === 2,
    );
    return queue ? { ...box, height: queue.height } : box;
  });
}

/** What a portrait leaves to the boxes of a side of a match. */
export function belowNiche({ panel, size }: SideLayout): Rect {
  const lines = 2 * size + 1;
  return { ...panel, y: panel.y + lines, height: panel.height - lines };
}

export function nicheOf(layout: SideLayout): Rect {
  const { x, y, width } = rectInPixels(layout.panel);
  return { x, y, width, height: rectInPixels(belowNiche(layout)).y - y + 1 };
}
