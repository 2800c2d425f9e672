import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import type { Canvas } from '../../../../video/canvas';
import { BLACK, BLUE, BROWN, CYAN, GREEN, GREY, MAGENTA, mixed, rgb } from '../../../../video/colour';
import { darkInk, type Ink } from '../../../../video/ink';
import type { ColourMode } from '../../../../video/look';
import { noise, paintGradient } from '../../../../video/paint';
import type { Place, Stage } from '../journey';
import { BALLOON, BIRD, LIGHTNING, MOON } from './art';
import type { Palette } from './palettes';

/** What each part of a scene is painted with. */
export interface Easel {
  canvas: Canvas;
  colours: ColourMode;
  palette: Palette;
  /** Dots to a pixel of the pictures. */
  scale: number;
}

const SUN = darkInk(0xe8c080, BROWN);
const FAIR_CLOUD = darkInk(0xa8c0d0, GREY);
const STORM_CLOUD = darkInk(0x343c44, BLACK);
const RAIN = darkInk(0x586878, BLUE);
const AURORA = rgb(0x30a878);
const ROCKETS = [darkInk(0xc09038, BROWN), darkInk(0xa85090, MAGENTA), darkInk(0x50a070, GREEN)];
const TWIN_MOONS = [MOON.recoloured({ m: darkInk(0xd8b080, BROWN) }), MOON.recoloured({ m: darkInk(0x98c0d0, CYAN) })];

/** A point that lies `inset` pixels from the left or the right edge, where the boxes leave most sky. */
function fromEdge({ canvas, scale }: Easel, side: number, inset: number, share: number): Point {
  const x = side ? canvas.width - inset * scale : inset * scale;
  return { x, y: Math.round(share * canvas.height) };
}

function paintMoons(easel: Easel, sides: number[]): void {
  const { canvas, colours, scale } = easel;
  for (const side of sides) {
    const moon = sides.length > 1 ? TWIN_MOONS[side] : MOON;
    const { x } = fromEdge(easel, side, 4, 0);
    const area = { x: x - 3 * scale, y: 2 * scale, width: 6 * scale, height: 6 * scale };
    canvas.draw(moon, area, colours, { mirrored: !side });
  }
}

function paintSunrise(easel: Easel, sides: number[]): void {
  const { canvas, colours, scale, palette } = easel;
  // Twin suns are smaller, and stand above the lighthouses.
  const [radius, share] = sides.length > 1 ? [3, 0.2] : [5.5, 0.58];
  for (const side of sides) {
    const { x, y } = fromEdge(easel, side, radius + 2, share);
    const halo = mixed(palette.top.rgb, palette.horizon.rgb, share + 0.3);
    if (colours === 'rgb') canvas.disc(x, y, 1.45 * radius * scale, halo);
    canvas.disc(x, y, radius * scale, SUN[colours]);
  }
  for (const bird of range(0, 7)) {
    const { x, y } = fromEdge(easel, bird % 2, 5 + ((5 * bird) % 13), 0.06 + 0.04 * bird);
    canvas.draw(BIRD, { x, y, width: 4, height: 2 }, colours);
  }
}

function paintCloud({ canvas, colours, scale }: Easel, { x, y }: Point, cloud: Ink): void {
  canvas.disc(x - 3 * scale, y, 1.8 * scale, cloud[colours]);
  canvas.disc(x, y - scale, 2.8 * scale, cloud[colours]);
  canvas.disc(x + 3.5 * scale, y, 1.8 * scale, cloud[colours]);
  canvas.rect(x - 6 * scale, y, 12 * scale, 2 * scale, cloud[colours]);
}

function paintSummer(easel: Easel, sides: number[]): void {
  const { canvas, colours, scale } = easel;
  for (const cloud of range(0, 5)) {
    const x = (cloud * canvas.width) / 5;
    paintCloud(easel, { x, y: canvas.height * (cloud % 2 ? 0.3 : 0.1) }, FAIR_CLOUD);
  }
  for (const side of sides) {
    const { x, y } = fromEdge(easel, side, 5, 0.08);
    canvas.draw(BALLOON, { x: x - 3.5 * scale, y, width: 7 * scale, height: 8 * scale }, colours);
  }
}

function paintStorm(easel: Easel, sides: number[]): void {
  const { canvas, colours, scale } = easel;
  for (const drop of range(1, (canvas.width * canvas.height) / 60)) {
    const x = scramble(drop, 1) % canvas.width;
    const y = scramble(drop, 2) % canvas.height;
    for (const step of range(0, 2)) canvas.rect(x - step / 2, y + step, 0.5, 1, RAIN[colours]);
  }
  for (const side of sides) {
    const { x } = fromEdge(easel, side, 5, 0);
    const area = { x: x - 2 * scale, y: 4 * scale, width: 4.5 * scale, height: 11 * scale };
    canvas.draw(LIGHTNING, area, colours, { mirrored: !side });
  }
  for (let x = 0; x < canvas.width + 6 * scale; x += 4 * scale)
    canvas.disc(x, scale * (scramble(x) % 3), 3.5 * scale, STORM_CLOUD[colours]);
}

/** Curtains of light, which are brightest at the hem. */
function paintAurora({ canvas, colours, scale, palette }: Easel): void {
  const bands = colours === 'rgb' ? 4 : 1;
  for (let x = 0; x < canvas.width; x++) {
    const hem = canvas.height * (0.1 + 0.3 * noise(x / (12 * scale), 0, 5));
    const band = scale * (1 + 2 * noise(x / 2, 0, 6));
    for (const step of range(1, bands)) {
      const colour = colours === 'rgb' ? mixed(palette.top.rgb, AURORA, 0.75 - 0.15 * step) : GREEN;
      canvas.rect(x, hem - step * band, 1, band, colour);
    }
  }
}

/** Along the axes and the diagonals, which are the lines that coarse pixels draw well. */
const RAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

function paintRockets(easel: Easel): void {
  const { canvas, colours, scale } = easel;
  for (const rocket of range(0, 7)) {
    const centre = fromEdge(easel, rocket % 2, 5 + 9 * (rocket >> 1), [0.13, 0.15, 0.4, 0.36][rocket % 4]);
    const colour = ROCKETS[rocket % ROCKETS.length][colours];
    for (const { x, y } of RAYS) {
      const reach = scale * (x && y ? 3 : 4);
      for (const step of range(scale + 1, reach)) canvas.rect(centre.x + x * step, centre.y + y * step, 1, 1, colour);
    }
  }
}

const WEATHER: Record<Stage, (easel: Easel, sides: number[]) => void> = {
  night: paintMoons,
  dawn: paintSunrise,
  summer: paintSummer,
  storm: paintStorm,
  winter: paintAurora,
  festival: paintRockets,
};

/** Over the strait, everything in the sky has a twin. */
export function paintSky(easel: Easel, place: Place, stage: Stage): void {
  const { canvas, palette, colours } = easel;
  paintGradient(canvas, palette.top, palette.horizon, colours);
  WEATHER[stage](easel, place === 'strait' ? [0, 1] : [1]);
}
