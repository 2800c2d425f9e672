// Where the boxes, the portraits and the banners go.

import type { Rect } from '../../../../core/geometry';
import type { Frame } from '../../../../video/frame';
import type { Box } from '../column';
import { layOutMatch, type SideLayout } from '../layout';
import { rectInPixels, scaleOf } from './shaft';
import { standOf } from './watchers';
import type { Side } from './well';

/** At 80x24. */
const BANNER = { width: 92, height: 44 };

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

/** Always outside the well: above a watcher's head, or for a `seat` of a match at the foot of its boxes. */
export function bannerRoomOf(frame: Frame, { shaft, state }: Side, boxes: Box[], seat?: number): Rect {
  const scale = scaleOf(shaft);
  if (seat !== undefined) {
    const { panel } = layOutMatch(frame, frame.look)[seat];
    const figures = boxes.filter(({ x, pieces }) => x === panel.x && !pieces);
    return rectInPixels(figures.at(0) ?? panel);
  }
  const isRight = state.chutes.length > 1;
  const stand = standOf(shaft, Number(isRight));
  const free = isRight
    ? rectInPixels({ x: 0, y: 0, width: frame.width, height: 0 }).width - stand.x
    : stand.x + stand.width;
  const [width, height] = [Math.min(free - 2, Math.round(BANNER.width * scale)), Math.round(BANNER.height * scale)];
  return { x: isRight ? stand.x + 1 : free - width - 1, y: stand.y - height - 2, width, height };
}
