import { contains, type Point, type Rect } from '../../../../core/geometry';
import { middleOfCell } from '../../../../video/dots';
import type { ScriptEvent } from '../../rules/arcade/script';
import type { Viewport } from '../viewport';
import type { Handle } from './handles';

// In pixels, some events have a picture beside their tag.

const KINDS_WITH_ICONS: ScriptEvent['kind'][] = ['wave', 'gift', 'flare', 'boss'];
/** In heights of a place. */
export const ICON_HEIGHT = 1.4;
/** In dots, between an icon and its place. */
const GAP = 0.25;

/** In dots from the grid's corner: above the place, or below it where there is no room. */
export function iconBox(viewport: Viewport, place: Point): Rect {
  const size = viewport.layout.place;
  const { x, y } = viewport.cornerOf(place);
  const height = ICON_HEIGHT * size.height;
  return { x, y: place.y < 2 ? y + size.height + GAP : y - height - GAP, width: size.width - 1, height };
}

/** The handles whose icons lie at a cell of the frame, the uppermost first. */
export function iconsAt(viewport: Viewport, handles: Handle[], cell: Point): Handle[] {
  const middle = middleOfCell(viewport.layout.grid, cell);
  const isHit = ({ event, place }: Handle): boolean => {
    const box = iconBox(viewport, place);
    const withGaps = { ...box, y: box.y - GAP, height: box.height + 2 * GAP };
    return KINDS_WITH_ICONS.includes(event.kind) && contains(withGaps, middle);
  };
  return handles.filter(isHit).reverse();
}
