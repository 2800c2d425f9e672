import type { Point, Rect } from '../../../../core/geometry';
import { scramble } from '../../../../core/random';
import { attribute, type Attribute } from '../../../../video/attributes';
import { DARK_GREY, LIGHT_RED, RED, WHITE, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { writeBurst } from '../../../../video/sparks';
import { SHIP_FIGURE } from './art';

/** From hot to cold. There are no shades in it, which would look like a meteor. */
const FIRE_COLOURS = [WHITE, YELLOW, LIGHT_RED, RED, DARK_GREY];
const FIRE_GLYPHS = '☼☼*+·';
const FIRE = FIRE_COLOURS.map((colour) => attribute(colour));
/** By phase, from the engine backwards. */
const FLAMES = ['==--', '=--·'];

/** The ship with its flame, in a box of cells. Returns the cells that the hull has taken. */
export function writeShip(pane: Pane, box: Rect, phase: number, tint?: Attribute): Rect {
  const hull = SHIP_FIGURE.draw(pane, box, tint);
  const length = Math.round(hull.width / 3);
  for (let at = 0; at < length; at++) {
    const part = Math.floor((FLAMES[phase].length * at) / length);
    pane.put(hull.x - 1 - at, hull.y + (hull.height >> 1), FLAMES[phase][part], FIRE[1 + (part >> 1)]);
  }
  return hull;
}

/** A ball of fire that swells, cools and breaks up. Its middle is in cells, and its radius in columns. */
export function writeExplosion(pane: Pane, middle: Point, radius: number, progress: number): void {
  const salt = Math.round(radius);
  const reach = radius * Math.min(1, 0.5 + 1.5 * progress);
  const lines = reach / DOTS_PER_LINE;
  const dots = { x: middle.x, y: DOTS_PER_LINE * middle.y };
  writeBurst(pane, { ...dots, progress, reach: 2 * radius, count: 3 * radius, colours: FIRE_COLOURS, salt });
  for (let y = Math.floor(middle.y - lines); y < middle.y + lines; y++) {
    for (let x = Math.floor(middle.x - reach); x < middle.x + reach; x++) {
      const outwards = ((x + 0.5 - middle.x) / reach) ** 2 + ((y + 0.5 - middle.y) / lines) ** 2;
      const chance = (scramble(x + 256 * y, salt) & 255) / 256;
      const cooling = Math.floor(1.5 * outwards + 3.5 * progress + chance);
      if (outwards < 1 && cooling < FIRE.length && chance < 1.4 - progress)
        pane.put(x, y, FIRE_GLYPHS[cooling], FIRE[cooling]);
    }
  }
}
