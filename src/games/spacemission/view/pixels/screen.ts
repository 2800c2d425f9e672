import type { Point, Size } from '../../../../core/geometry';
import { wrap } from '../../../../core/numbers';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined, recoloured, type Drawing, type Pose } from '../../../../video/pixels/drawing';
import type { Filter } from '../../../../video/pixels/filter';
import { Glow, orb } from './glow';
import { Motion } from './motion';
import { OUTLINE, SPARK } from './palette';

/** The field of the smallest window. All art is measured in its pixels. */
export const STANDARD: Size = { width: 320, height: 176 };

const HALO = new Glow(16, 16, [SPARK], orb, 0.45);
const rimmedSprites = new WeakMap<Bitmap, Map<Filter | undefined, Bitmap>>();

/** With the dark line around it that lifts it off any sky. */
export function rimmed(sprite: Bitmap, tone?: Filter): Bitmap {
  let forms = rimmedSprites.get(sprite);
  if (!forms) rimmedSprites.set(sprite, (forms = new Map()));
  let form = forms.get(tone);
  if (!form) forms.set(tone, (form = outlined(tone ? recoloured(sprite, tone) : sprite, OUTLINE)));
  return form;
}

/** A bitmap that shows a field of the rules, at one moment. Its methods take places in its own pixels. */
export class Screen {
  /** Its pixels to one of the field's. */
  readonly across: number;
  readonly down: number;
  /** Its pixels to one of the art's: for what must fit a box, and for what must stay round. */
  readonly zoom: Point;
  readonly scale: number;
  readonly motion = new Motion();
  /** In ticks, with fractions. */
  time = 0;
  isCalm = false;

  constructor(
    readonly bitmap: Bitmap,
    field: Size = bitmap,
    zoom?: number,
  ) {
    this.across = bitmap.width / field.width;
    this.down = bitmap.height / field.height;
    this.zoom = { x: zoom ?? bitmap.width / STANDARD.width, y: zoom ?? bitmap.height / STANDARD.height };
    this.scale = Math.sqrt(this.zoom.x * this.zoom.y);
  }

  /** The picture is `lag` ticks behind a state that has run for `steps`. */
  showMoment(steps: number, lag: number, isCalm: boolean): void {
    this.motion.advance(steps, lag);
    this.time = steps - lag;
    this.isCalm = isCalm;
  }

  pixelAt({ x, y }: Point): Point {
    return { x: x * this.across, y: y * this.down };
  }

  /** Where a moving thing of the field is now. */
  placeOf(thing: Point & { velocity?: Point }): Point {
    return this.pixelAt(this.motion.placeOf(thing, thing.velocity));
  }

  /** The place that is so many of the art's pixels away. */
  beside({ x, y }: Point, right: number, down = 0): Point {
    return { x: x + right * this.zoom.x, y: y + down * this.zoom.y };
  }

  /** The picture of an animation that is due. In a calm look it is always the first. */
  frameOf<Picture>(pictures: readonly Picture[], ticksEach: number, offset = 0): Picture {
    return pictures[this.isCalm ? 0 : wrap(Math.floor(this.time / ticksEach) + offset, pictures.length)];
  }

  spriteOf(drawing: Drawing, pose?: Pose, size = 1): Bitmap {
    return drawing.sprite(size * drawing.width * this.zoom.x, size * drawing.height * this.zoom.y, pose);
  }

  solid(drawing: Drawing, { x, y }: Point, pose?: Pose, tone?: Filter, size?: number): void {
    this.bitmap.drawCentred(rimmed(this.spriteOf(drawing, pose, size), tone), x, y);
  }

  shine(drawing: Drawing, { x, y }: Point, pose?: Pose): void {
    this.bitmap.drawCentred(this.spriteOf(drawing, pose), x, y);
  }

  /** Lights up what lies around a place. The radius is in the art's pixels. */
  halo({ x, y }: Point, radius: number, light: Filter): void {
    const size = 2 * Math.round(radius * this.scale);
    this.bitmap.drawCentred(HALO.sprite(size, size), x, y, light);
  }
}
