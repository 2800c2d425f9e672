import type { Rect, Size } from '../../core/geometry';

/** What a cell is to a sixel image. */
export const TEXT = 0,
  UNCHANGED = 1,
  CHANGED = 2;

/** Each image has a palette to send and a cost in the terminal, which are worth about this many cells. */
const CELLS_PER_IMAGE = 16;

/** The stretches of a line that hold its changed cells, and no text. */
function stretchesOf(states: Uint8Array, width: number, y: number, widest: number): Rect[] {
  const stretches: Rect[] = [];
  let open: Rect | undefined;
  for (let x = 0; x < width; x++) {
    const state = states[y * width + x];
    if (state === TEXT) open = undefined;
    if (state !== CHANGED) continue;
    if (open && x - open.x - open.width < CELLS_PER_IMAGE && x - open.x < widest) open.width = x + 1 - open.x;
    else stretches.push((open = { x, y, width: 1, height: 1 }));
  }
  return stretches;
}

function hasText(states: Uint8Array, width: number, area: Rect): boolean {
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) if (states[y * width + x] === TEXT) return true;
  return false;
}

/** A patch, grown by a stretch of the line below it. */
function joined(patch: Rect, stretch: Rect): Rect {
  const x = Math.min(patch.x, stretch.x);
  const right = Math.max(patch.x + patch.width, stretch.x + stretch.width);
  return { x, y: patch.y, width: right - x, height: patch.height + 1 };
}

/** A few rectangles, none above the `largest`, that cover all changed cells and no text. */
export function patchesOf(states: Uint8Array, { width, height }: Size, largest: Size): Rect[] {
  const isWorthJoining = (patch: Rect, stretch: Rect): boolean => {
    if (patch.y + patch.height !== stretch.y) return false;
    const both = joined(patch, stretch);
    const waste = both.width * both.height - patch.width * patch.height - stretch.width;
    if (waste > CELLS_PER_IMAGE || both.width > largest.width || both.height > largest.height) return false;
    return !hasText(states, width, both);
  };
  const patches: Rect[] = [];
  for (let y = 0; y < height; y++) {
    for (const stretch of stretchesOf(states, width, y, largest.width)) {
      const above = patches.find((patch) => isWorthJoining(patch, stretch));
      if (above) Object.assign(above, joined(above, stretch));
      else patches.push(stretch);
    }
  }
  return patches;
}
