import type { Rect, Size } from '../../../core/geometry';
import { clamp, range, wrap } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import { Canvas } from '../../../video/canvas';
import { DARK_GREY, GREY, WHITE, mixed, rgb, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { drawStars, noise } from '../../../video/paint';

/** The sky of one stretch of the campaign. All of it is dim, so that nothing in it is taken for a foe. */
interface Theme {
  space: number;
  nebula: number;
  planet: number;
  hasRing?: boolean;
  hasBelt?: boolean;
}

const THEMES: Theme[] = [
  { space: 0x060818, nebula: 0x142454, planet: 0x204070 },
  { space: 0x0c0610, nebula: 0x3c1430, planet: 0x502838, hasBelt: true },
  { space: 0x040e10, nebula: 0x0c3838, planet: 0x304840, hasRing: true },
  { space: 0x0a0418, nebula: 0x30145c, planet: 0x402c6c, hasRing: true, hasBelt: true },
];
const LEVELS_PER_THEME = 3;
/** Steps in which each layer crosses the screen. */
const CROSSING_STEPS = { nebula: 4800, planet: 2600, belt: 900 };
const STAR_LAYERS = [
  { fg: WHITE, cellsPerStar: 520, speed: 0.003 },
  { fg: GREY, cellsPerStar: 190, speed: 0.0013 },
  { fg: DARK_GREY, cellsPerStar: 70, speed: 0.0005 },
];

function paintNebula({ width, height, resolution }: Canvas, { space, nebula }: Theme, salt: number): Canvas {
  const canvas = new Canvas({ width: 2 * width, height }, resolution);
  const shades = range(0, 3).map((step) => mixed(rgb(space), rgb(nebula), step / 3));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const [across, down] = [(3 * x) / width, (2.4 * y) / height];
      const density = 0.68 * noise(across, down, salt, 6) + 0.32 * noise(3 * across, 3 * down, salt + 1, 18);
      canvas.rect(x, y, 1, 1, shades[clamp(Math.floor(9 * (density - 0.42)), 0, 3)]);
    }
  }
  return canvas;
}

function paintPlanet(radius: number, resolution: Size, { space, planet, hasRing }: Theme): Canvas {
  const canvas = new Canvas({ width: 4 * radius, height: 2 * radius }, resolution);
  const shade = (light: number): Colour => mixed(rgb(space), rgb(planet), clamp(Math.round(5 * light), 1, 5) / 5);
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const across = (x + 0.5) / radius - 2;
      const down = (y + 0.5) / radius - 1;
      const isGlobe = across ** 2 + down ** 2 < 1;
      const aboveRing = down + 0.22 * across;
      const fromRing = across ** 2 + (4.2 * aboveRing) ** 2;
      const clouds = 0.45 * (noise(1.5 * across + 9, 5 * down + 9, planet) - 0.5);
      if (hasRing && fromRing > 1.9 && fromRing < 3.6 && (aboveRing > 0 || !isGlobe))
        canvas.rect(x, y, 1, 1, shade(0.55));
      else if (isGlobe) canvas.rect(x, y, 1, 1, shade(0.55 - 0.4 * across - 0.25 * down + clouds));
    }
  }
  return canvas;
}

/** Nebula, planet and belt, each at its own pace. Without shades of colour there are only the stars. */
export class Sky {
  private readonly theme: Theme;
  private readonly nebula: Canvas;
  private readonly planet: Canvas;

  constructor(canvas: Canvas, stretch: number) {
    this.theme = THEMES[stretch % THEMES.length];
    this.nebula = paintNebula(canvas, this.theme, stretch);
    this.planet = paintPlanet(Math.round(canvas.height / 4.4), canvas.resolution, this.theme);
  }

  paint(canvas: Canvas, steps: number): void {
    const { width, height } = canvas;
    const { theme, planet } = this;
    // Whole columns keep the colours from clashing, and most frames from changing the sky at all.
    const shift = (layer: keyof typeof CROSSING_STEPS): number => Math.floor((steps * width) / CROSSING_STEPS[layer]);
    canvas.copy(this.nebula, shift('nebula') % this.nebula.width);
    const start = Math.floor(canvas.snapX(0.55 * width));
    const planetAt = wrap(start + planet.width - shift('planet'), width + planet.width) - planet.width;
    canvas.paste(planet.bitmap, planetAt, Math.round(0.48 * height));
    const dust = mixed(rgb(theme.space), rgb(theme.planet), 0.35);
    for (let rock = 0; theme.hasBelt && rock < width / 2.5; rock++) {
      const bits = scramble(rock, 7);
      const y = 0.12 * height + (height * ((bits & 63) + ((bits >> 6) & 63))) / 640;
      canvas.rect(wrap((bits >>> 16) - shift('belt'), width), Math.floor(y), bits & 4096 ? 2 : 1, 1, dust);
    }
  }
}

export function stretchOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_THEME);
}

export function drawStarLayers(frame: Frame, area: Rect, sky: Canvas, steps: number): void {
  for (const { fg, cellsPerStar, speed } of STAR_LAYERS) {
    const count = Math.min(Math.round((area.width * area.height) / cellsPerStar), 6000 / cellsPerStar);
    drawStars(frame, area, sky, { count, fg, shift: steps * speed * area.width });
  }
}
