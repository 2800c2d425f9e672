import type { Rect } from '../../../../../core/geometry';
import { CLEAR, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BRICK, CANVAS, COPPER, GLASS, GOLD, INK, LAMPLIGHT, NEON, PLUM, SLATE, STONE, TILE, WOOD } from '../palette';
import { speckle } from '../sprites';
import type { Site } from '../town/site';
import { GABLE_PITCH, roofOf, type RoofShape } from './roofs';

export interface Design {
  shape: RoofShape;
  floors: number;
  /** By default they are chosen from the town's. */
  roof?: Ramp;
  wall?: Ramp;
  front?: 'timber' | 'shop' | 'glass' | 'arches' | 'gates';
  hasChimney?: boolean;
  hasClock?: boolean;
}

/** In units of the art. */
export const FLOOR = 6;
const BAY = 5;
export const AWNINGS = [TILE, COPPER, SLATE, PLUM, GOLD];

/** A building's south wall, which is painted below its roof. */
class Facade {
  private readonly floor: number;
  private readonly bays: number;
  private readonly door: number;

  constructor(
    private readonly site: Site,
    private readonly sprite: Bitmap,
    private readonly rect: Rect,
    private readonly design: Design & { wall: Ramp },
  ) {
    this.floor = site.px(FLOOR);
    this.bays = Math.max(1, Math.floor((rect.width - 1) / site.px(BAY)));
    this.door = design.front === 'arches' ? this.bays >> 1 : site.roll(this.bays);
  }

  /** The wall reaches up to `top`, behind the roof. */
  paint(top: number): void {
    const { sprite, rect, design, floor, bays } = this;
    sprite.draw(
      Bitmap.painted(rect.width, rect.y + rect.height - top, (x, y) => this.wallAt(x, y + top - rect.y)),
      rect.x,
      top,
    );
    for (let storey = 0; storey < design.floors; storey++) {
      const y = rect.y + rect.height - 1 - (storey + 1) * floor;
      for (let bay = 0; bay < bays; bay++) {
        const x = rect.x + ((bay + 0.5) * rect.width) / bays;
        if (!storey && bay === this.door) this.paintDoor(x, y);
        else this.paintWindow(x, y, storey);
      }
    }
    if (design.front === 'shop') this.paintAwning();
  }

  paintWindow(middle: number, top: number, storey: number): void {
    const { site, sprite, design, floor } = this;
    const isWide = design.front === 'glass' || (design.front === 'shop' && !storey);
    const width = isWide ? site.px(BAY) - 1 : site.px(2.4);
    const [x, y] = [Math.round(middle - width / 2), top + site.px(1.6)];
    const height = floor - site.px(design.front === 'arches' ? 2 : 3) + Number(isWide && !storey);
    // The dice are thrown by day too, so that dusk leaves the town as it was.
    const luck = site.roll(5);
    const isLit = (site.materials.isDark || site.materials.hasSnow) && (luck > 1 || (isWide && !storey));
    sprite.rect(x, y, width, height, isLit ? LAMPLIGHT[1] : GLASS[1 + (luck >> 1)]);
    sprite.rect(x, y, width, 1, isLit ? LAMPLIGHT[luck % 2 ? 0 : 2] : GLASS[0]);
    if (!isLit) sprite.plot(x, y + 1, GLASS[4]);
    if (width > 3 && !isWide) sprite.rect(x + (width >> 1), y, 1, height, design.wall[4]);
    if (height > 5) sprite.rect(x, y + (height >> 1), width, 1, design.wall[isWide ? 1 : 4]);
    if (design.front === 'arches' && width > 2)
      for (const side of [0, width - 1]) sprite.plot(x + side, y, design.wall[3]);
    if (!isWide) sprite.rect(x, y + height, width, 1, design.wall[5]);
  }

  private wallAt(x: number, y: number): Colour {
    const { rect, floor, bays, design } = this;
    const { wall, front } = design;
    if (y === rect.height - 1) return STONE[1];
    const isPost =
      x === 0 ||
      x === rect.width - 1 ||
      Math.floor((x * bays) / rect.width) !== Math.floor(((x + 1) * bays) / rect.width);
    if (front === 'timber' && (isPost || (rect.height - 1 - y) % floor === 0)) return WOOD[1];
    if (x === rect.width - 1) return wall[2];
    if (x === 0) return wall[5];
    if (wall === WOOD) return wall[y % 2 ? 2 : 3];
    if (wall === BRICK || wall === STONE) return wall[speckle((x + y) >> 1, y) < 0.25 ? 2 : 3];
    return wall[y > rect.height - 4 && speckle(x >> 1, y) < 0.5 ? 3 : 4];
  }

  private paintDoor(middle: number, top: number): void {
    const { site, sprite, design, floor } = this;
    const width = site.px(design.front === 'gates' ? 7 : 3);
    const x = Math.max(1, Math.min(sprite.width - width - 1, Math.round(middle - width / 2)));
    const paint = design.front === 'gates' ? SLATE : site.choose([WOOD, COPPER, WOOD, SLATE]);
    sprite.rect(x, top + site.px(1), width, floor + 1 - site.px(1), paint[0]);
    for (let y = site.px(1) + 1; y < floor; y++) sprite.rect(x + 1, top + y, width - 1, 1, paint[2 + (y % 2)]);
  }

  /** After dark, a neon sign shines above it. */
  private paintAwning(): void {
    const { site, sprite, rect, floor } = this;
    const [cloth, neon] = [site.choose(AWNINGS), site.choose(NEON)];
    const [stripe, depth] = [site.px(2), site.px(3)];
    const y = rect.y + rect.height - floor - site.px(2);
    for (let x = 0; x < sprite.width; x++) {
      const stuff = Math.floor(x / stripe) % 2 ? CANVAS : cloth;
      sprite.rect(x, y, 1, depth - 1, stuff[stuff === CANVAS ? 5 : 3]);
      sprite.plot(x, y + depth - 1, stuff[2]);
      if (site.materials.isDark && x > 1 && x < sprite.width - 2) sprite.rect(x, y - 1, 1, x % 3 ? stripe : 1, neon);
    }
  }
}

function paintClock(site: Site, sprite: Bitmap, y: number): void {
  const radius = site.px(2) + 0.5;
  const x = sprite.width >> 1;
  sprite.ellipse(x + 0.5, y + 0.5, radius + 1, radius + 1, GOLD[1]);
  sprite.ellipse(x + 0.5, y + 0.5, radius, radius, LAMPLIGHT[2]);
  sprite.line({ x, y }, { x, y: y - radius + 1 }, INK);
  sprite.line({ x, y }, { x: x + radius / 2, y: y + radius / 3 }, INK);
}

function paintDormers(site: Site, sprite: Bitmap, y: number, roof: Ramp): void {
  const width = site.px(4);
  const count = Math.floor(sprite.width / site.px(11));
  for (let dormer = 0; dormer < count; dormer++) {
    const x = Math.round(((dormer + 1) * sprite.width) / (count + 1) - width / 2);
    sprite.rect(x + 1, y, width, width, roof[0]);
    sprite.rect(x, y, width, width, CANVAS[4]);
    sprite.rect(x + 1, y + 1, width - 2, width - 2, site.materials.isDark ? LAMPLIGHT[1] : GLASS[1]);
    sprite.rect(x - 1, y, width + 2, 1, roof[1]);
    sprite.rect(x, y - site.px(1), width, site.px(1), roof[5]);
  }
}

function paintChimney(site: Site, sprite: Bitmap, x: number, y: number): void {
  const [width, height] = [site.px(3), site.px(4)];
  sprite.rect(x + 1, y + 1, width, height, BRICK[0]);
  sprite.rect(x, y, width, height, BRICK[2]);
  sprite.rect(x, y, 1, height, BRICK[4]);
  sprite.rect(x, y, width, 1, STONE[5]);
  sprite.rect(x + 1, y, width - 2, 1, INK);
}

/** Puts up a building that fills these pixels, from its doorstep to the top of its roof. */
export function build(site: Site, plot: Rect, design: Design): void {
  const { roof = site.choose(site.materials.roofs), wall = site.choose(site.materials.walls), shape } = design;
  const [width, height] = [Math.round(plot.width) - 2, Math.round(plot.height) - 2];
  const wallHeight = design.floors * site.px(FLOOR) + 2;
  const roofHeight = Math.max(2, height - wallHeight);
  const eaves = shape === 'flat' || shape === 'sawtooth' ? 0 : 1;
  const sprite = new Bitmap(width, roofHeight + wallHeight);
  const wallRect = { x: eaves, y: roofHeight, width: width - 2 * eaves, height: wallHeight };
  const facade = new Facade(site, sprite, wallRect, { ...design, wall });
  const gable = shape === 'gabled' ? Math.round((GABLE_PITCH * width) / 2) : 0;
  const covering = roofOf(site, shape, width, roofHeight + Number(gable > 0), roof);
  facade.paint(Math.max(0, roofHeight - (shape === 'sawtooth' ? site.px(3) : gable)));
  if (gable >= site.px(4) && !design.hasClock) facade.paintWindow(width / 2, roofHeight - site.px(4), 1);
  for (let x = eaves; x < width - eaves; x++) {
    let y = covering.height;
    while (y > 0 && covering.at(x, y - 1) === CLEAR) y--;
    sprite.plot(x, y, wall[1]);
  }
  sprite.draw(covering, 0, 0);
  const hasDormers = shape === 'ridged' && !design.front && roofHeight >= site.px(10) && site.roll(3) > 0;
  if (hasDormers) paintDormers(site, sprite, roofHeight - site.px(6), roof);
  if (design.hasClock) paintClock(site, sprite, roofHeight + (gable ? -site.px(1) : site.px(4)));
  const chimney = { x: Math.round(width * site.choose([0.22, 0.66])), y: Math.round(gable * 0.6) + 1 };
  if (design.hasChimney) paintChimney(site, sprite, chimney.x, chimney.y);
  const corner = site.stand(outlined(sprite, INK), plot.x + plot.width / 2, plot.y + plot.height);
  const isSmoking = design.hasChimney && (site.materials.hasSnow || !site.roll(3));
  if (isSmoking) site.chimneys.push({ x: corner.x + chimney.x + site.px(2), y: corner.y + chimney.y });
}
