import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import {
  CANVAS,
  COPPER,
  GOLD,
  INK,
  LAMPLIGHT,
  ROSE,
  RUST,
  SLATE,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  TILE,
  WATER,
  WOOD,
  shade,
} from '../palette';
import { inked } from '../sprites';
import type { Site } from '../town/site';

const INKS = {
  k: INK,
  d: STEEL[1],
  s: STEEL[3],
  W: CANVAS[5],
  w: CANVAS[3],
  B: WOOD[4],
  b: WOOD[2],
  n: WOOD[0],
  T: TILE[3],
  t: TILE[1],
  C: COPPER[3],
  c: COPPER[1],
  U: SLATE[4],
  u: SLATE[2],
  G: STRAW[5],
  g: STRAW[3],
  O: RUST[5],
  o: RUST[3],
  f: ROSE[4],
  L: LAMPLIGHT[2],
  l: LAMPLIGHT[1],
  I: SNOW[5],
  i: SNOW[1],
};

const art = (rows: string): PixelArt => new PixelArt(INKS, rows);

const LAMP = art('.k. kdk lLl .k. .d. .d. .d. .d. kdk');
const UNLIT_LAMP = LAMP.withInks({ L: CANVAS[5], l: STEEL[3] });
const STREET_PROPS = [art('.T. TTt kTk TTt ttt'), art('sss CCc CCc ccc'), art('.s. UUu UWu UUu .k. .k.')];

export const BENCH = art('BBBBBB bbbbbb BBBBBB n....n');
export const SHEEP = art('.WWWW.. WWWWWkk wWWWwkk .wwww.. .k..k..');
export const COW = art('......w.w .WkkWWkWk wWWkWkWWf .kWWWWw.. .w.k.wk..');
export const DUCK = art('..W. WWWO .ww.');
export const HAY = art('..GG.. .GGGg. GGGggg GGgggb .gbbb.');
export const BARREL = art('.ss. UUuu UUud Uuud .dd.');
export const CRATE = art('BBBBB BBBBB bBbbn bbBbn nnnnn');
export const GRAVE = art('.w. wWs wws sdd');
export const SNOWMAN = art('..kk... .kkkk.. .iIIi.. .IkIOO. biTTi.b .IITIb. iIIIIi. iIkIIi. iIIIii. .iiii..');
export const PEOPLE = [
  art('.nn. .ff. .ff. UUUU fUUf .uu. .uu. .kk.'),
  art('.GG. Gff. Gff. .TT. fTTf TTtt .ff. .kk.'),
  art('.kk. kkkk .ff. WWWW fWWf .uu. .uu. .kk.'),
  art('.bb. .ffb .CC. fCCf CCcc .ff. .kk.'),
];

export function place(site: Site, prop: PixelArt, x: number, y: number): void {
  site.stand(prop.scaled(site.camera.zoom, { mirrored: !site.roll(2) }), x, y);
}

export function placeLamp(site: Site, x: number, y: number): void {
  site.stand((site.materials.isDark ? LAMP : UNLIT_LAMP).scaled(site.camera.zoom), x, y);
  site.lamps.push({ x, y: y - site.px(2) });
}

/** A letter box, a bin or a bus stop. */
export function placeProp(site: Site, x: number, y: number): void {
  place(site, site.choose(STREET_PROPS), x, y);
}

export function fence(site: Site, length: number, wood: Ramp): Bitmap {
  const [height, pitch] = [site.px(3), site.px(2.4)];
  return Bitmap.painted(Math.max(1, Math.round(length)), height, (x, y) => {
    if (x % pitch < pitch / 3) return wood[y === height - 1 ? 2 : 5];
    return y === height >> 1 ? wood[3] : CLEAR;
  });
}

/** Its radius is in units of the art. */
export function fountain(site: Site, units: number): Bitmap {
  const radius = site.px(units);
  const [x, y] = [radius + 0.5, 1.15 * radius];
  return inked(2 * radius + 1, 2 * radius + 1, (sprite) => {
    sprite.ellipse(x, y + site.px(1.4), x, 0.72 * radius, STONE[2]);
    sprite.ellipse(x, y, x, 0.72 * radius, STONE[5]);
    sprite.ellipse(x, y, x - site.px(1), 0.72 * radius - site.px(1), WATER[3]);
    sprite.ellipse(x, y, radius / 2, radius / 3.5, WATER[4]);
    sprite.rect(radius, 0.3 * radius, 1, 0.9 * radius, CANVAS[5]);
    for (let out = -1; out <= 1; out += 1 / radius)
      sprite.plot(radius + 0.55 * radius * out, radius * (0.1 + 1.9 * (Math.abs(out) - 0.35) ** 2), WATER[5]);
  });
}

/** A round roof of cloth on a pole, or on several. */
export function canopy(site: Site, units: number, cloth: Ramp, poles = [0]): Bitmap {
  const radius = site.px(units);
  const depth = Math.round(1.4 * radius);
  const top = Bitmap.painted(2 * radius + 1, depth, (column, row) => {
    const [x, y] = [(column - radius) / (radius + 0.5), (2 * row + 1) / depth - 1];
    if (x * x + y * y > 1) return CLEAR;
    const gore = Math.floor((4 * Math.atan2(y + 0.3, x)) / Math.PI + 8.5);
    return gore % 2 ? shade(CANVAS, 4.7 - x - y) : shade(cloth, 3.4 - x - y);
  });
  const sprite = new Bitmap(top.width + 2, depth + Math.round(0.7 * radius) + 1);
  for (const pole of poles) sprite.rect(1 + radius * (1 + pole), depth / 2, 1, sprite.height, CANVAS[4]);
  sprite.draw(outlined(top, cloth[0]), 0, 0);
  return sprite;
}

export function stall(site: Site, cloth: Ramp): Bitmap {
  const [width, roof, stripe] = [site.px(10), site.px(5), site.px(2)];
  return inked(width, site.px(10), (sprite) => {
    sprite.rect(1, roof, width - 2, sprite.height, WOOD[0]);
    sprite.rect(0, site.px(8), width, sprite.height, WOOD[3]);
    for (let x = 0; x < width; x += stripe) {
      const stuff = (x / stripe) % 2 ? CANVAS : cloth;
      sprite.rect(x, 0, stripe, roof, stuff[stuff === CANVAS ? 5 : 3]);
      sprite.rect(x, roof - 1, stripe, 1, stuff[2]);
      sprite.rect(x, site.px(7), stripe, site.px(1), site.choose([RUST[5], GOLD[5], COPPER[4], TILE[3]]));
    }
  });
}
