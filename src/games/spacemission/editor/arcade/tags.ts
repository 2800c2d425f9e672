import type { Point, Rect } from '../../../../core/geometry';
import { translated } from '../../../../text/language';
import { shortened } from '../../../../text/width';
import { lineAt } from '../../../../video/dots';
import type { ScriptEvent } from '../../rules/arcade/script';
import { isOnGrid } from '../../rules/level';
import type { Viewport } from '../viewport';
import type { Handle } from './handles';
import { KIND_NAMES, nameOf } from './names';

/** The words on the grid that stand for a handle, and the cells of the frame that they take. */
export interface Tag extends Rect {
  handle: Handle;
  text: string;
}

function wordsFor(event: ScriptEvent, edge: Handle['edge']): string {
  if (event.kind === 'wave') return `${event.count} ${nameOf(event.foe)}${event.gift ? `+${nameOf(event.gift)}` : ''}`;
  if (event.kind === 'gift') return `+${nameOf(event.gift)}`;
  if (event.kind === 'boss') return nameOf(event.boss).toUpperCase();
  if (event.kind === 'cave') return edge === 'ceiling' ? `▼${event.ceiling}` : `▲${event.floor}`;
  return translated(KIND_NAMES[event.kind]);
}

export function isSamePlace(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/**
 * A tag that begins at each place on show. It reaches up to the next tag, or with the chosen handle as far as it needs.
 * `~` marks an event that is off the grid, and `*` a place that has several.
 */
export function tagsAtPlaces(viewport: Viewport, handles: Handle[], chosen?: Handle): Tag[] {
  const { scroll, layout } = viewport;
  const { grid, columns } = layout;
  const shown = handles.filter(({ place }) => place.x >= scroll && place.x < scroll + columns);
  return shown.flatMap((handle) => {
    const { event, edge, place } = handle;
    const stack = shown.filter((other) => isSamePlace(other.place, place));
    if (handle !== (stack.find((other) => other === chosen) ?? stack[0])) return [];
    const further = shown.filter((other) => handle !== chosen && other.place.y === place.y && other.place.x > place.x);
    const end = Math.min(...further.map((other) => other.place.x));
    const marks = `${stack.length > 1 ? '*' : ''}${isOnGrid({ y: 0, ...event }) ? '' : '~'}`;
    const text = (marks + wordsFor(event, edge)).slice(0, (end - place.x) * layout.place.width - 1);
    const { x, y } = viewport.cornerOf(place);
    const line = lineAt(y + layout.place.height / 2);
    return [{ handle, text, x: grid.x + x, y: grid.y + line, width: text.length, height: 1 }];
  });
}

/** A tag that would pass the grid's right edge moves left, as far as the tag before it allows, and points to its place. */
export function tagsOf(viewport: Viewport, handles: Handle[], chosen?: Handle): Tag[] {
  const { grid } = viewport.layout;
  const edge = grid.x + grid.width - 1;
  const tags = tagsAtPlaces(viewport, handles, chosen);
  return tags.map((tag) => {
    if (tag.x + tag.width <= edge) return tag;
    const before = tags.filter(({ x, y }) => tag.handle !== chosen && y === tag.y && x < tag.x);
    const start = Math.min(tag.x, Math.max(grid.x, ...before.map(({ x, width }) => x + width + 1)));
    const text = `${shortened(tag.text, edge - start - 1)}►`;
    return { ...tag, text, x: Math.min(tag.x, edge - text.length), width: text.length };
  });
}
