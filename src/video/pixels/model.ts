import { CLEAR, type Colour } from '../colour';
import { Bitmap } from './bitmap';
import { Drawing, type Projection } from './drawing';
import type { Part } from './parts';
import { shadeAt } from './ramp';

/** The lamp is at the top left of the screen, however a model is turned. */
const LAMP = { x: -0.45, y: -0.65, z: 0.61 };
/** The level of what faces the viewer, which is the base colour of `rampOf`. */
const FACING_LEVEL = 0.6;
const CONTRAST = 0.75;
/** The darkest shade is kept for the outline. */
const LOWEST_LEVEL = 0.2;
/** What a part loses right below or beside the edge of a later one. */
const CAST_SHADOW = 0.22;
const GRAIN = 0.3;
const NO_PART = -1;

export interface ModelOptions {
  /** Its outermost pixels take their ramp's darkest shade, or this colour. With `false` they are lit like the others. */
  outline?: Colour | false;
}

/** A drawing that is built from lit parts, each on top of those before. It gains detail with size, and turns without jags. */
export class Model extends Drawing {
  private readonly parts: Part[];

  constructor(
    width: number,
    height: number,
    parts: (Part | Part[])[],
    private readonly options: ModelOptions = {},
  ) {
    super(width, height);
    this.parts = parts.flat();
  }

  protected render(projection: Projection): Bitmap {
    const { width, height, xAt, yAt } = projection;
    const { outline } = this.options;
    // Each of its pixels holds a part's index.
    const owners = Bitmap.painted(width, height, (x, y) => this.partAt(xAt(x, y), yAt(x, y)));
    return Bitmap.painted(width, height, (x, y) => {
      const owner = owners.at(x, y);
      if (owner === NO_PART) return CLEAR;
      const part = this.parts[owner];
      if (typeof part.material === 'number') return part.material;
      if (outline !== false && isOnEdge(owners, x, y)) return outline ?? part.material[0];
      const isShaded = this.shades(owners.at(x, y - 1), owner) || this.shades(owners.at(x - 1, y), owner);
      const level = lightOn(part, projection, x, y) - (isShaded ? CAST_SHADOW : 0);
      return shadeAt(part.material, Math.max(LOWEST_LEVEL, level), x, y, GRAIN);
    });
  }

  private partAt(x: number, y: number): number {
    let top = NO_PART;
    for (let index = this.parts.length - 1; index >= 0; index--) {
      const { bounds, depth, material, isMarking } = this.parts[index];
      if (x < bounds[0] || y < bounds[1] || x > bounds[2] || y > bounds[3] || depth(x, y) < 0) continue;
      if (material === CLEAR) break;
      if (top === NO_PART) top = index;
      if (!isMarking) return top;
    }
    return NO_PART;
  }

  private shades(upper: number, lower: number): boolean {
    if (upper <= lower) return false;
    const { isFlush, isMarking, material } = this.parts[upper];
    return !isFlush && !isMarking && typeof material !== 'number';
  }
}

/** What is only a pixel or two thick keeps its colour on the lit side, or it would be all outline. */
function isOnEdge(owners: Bitmap, x: number, y: number): boolean {
  const isOutside = (right: number, down: number): boolean => owners.at(x + right, y + down) === NO_PART;
  if (isOutside(1, 0) && !isOutside(-1, 0)) return true;
  if (isOutside(0, 1) && !isOutside(0, -1)) return true;
  if (isOutside(-1, 0) && !isOutside(1, 0) && !isOutside(2, 0)) return true;
  return isOutside(0, -1) && !isOutside(0, 1) && !isOutside(0, 2);
}

function lightOn({ depth, bevel = 0, light = 0 }: Part, { xAt, yAt }: Projection, x: number, y: number): number {
  const depthAt = (right: number, down: number): number => depth(xAt(x + right, y + down), yAt(x + right, y + down));
  const level = FACING_LEVEL + (typeof light === 'number' ? light : light(xAt(x, y), yAt(x, y)));
  const tilt = bevel ? 1 - depthAt(0, 0) / bevel : 0;
  if (tilt <= 0) return level;
  const across = depthAt(-0.5, 0) - depthAt(0.5, 0);
  const down = depthAt(0, -0.5) - depthAt(0, 0.5);
  const sideways = (across * LAMP.x + down * LAMP.y) / (Math.hypot(across, down) || 1);
  return level + CONTRAST * (tilt * sideways + (Math.sqrt(1 - tilt * tilt) - 1) * LAMP.z);
}
