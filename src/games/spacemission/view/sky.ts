import type { Rect, Size } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import { Canvas } from '../../../video/canvas';
import { mixed, rgb, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { drawStars } from '../../../video/paint';
import {
  PLANET_TOP,
  beltRocks,
  nebulaDensity,
  planetColumn,
  planetRadius,
  planetSpot,
  shiftOf,
  starLayers,
  themeOf,
  type Theme,
} from './scenery';

function paintNebula({ width, height, resolution }: Canvas, { space, nebula }: Theme, salt: number): Canvas {
  const canvas = new Canvas({ width: 2 * width, height }, resolution);
  const shades = range(0, 3).map((step) => mixed(rgb(space), rgb(nebula), step / 3));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      canvas.rect(x, y, 1, 1, shades[nebulaDensity(x / width, y / height, salt)]);
    }
  }
  return canvas;
}

function paintPlanet(radius: number, resolution: Size, { space, planet, hasRing }: Theme): Canvas {
  const canvas = new Canvas({ width: 4 * radius, height: 2 * radius }, resolution);
  const shade = (light: number): Colour => mixed(rgb(space), rgb(planet), clamp(Math.round(5 * light), 1, 5) / 5);
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const spot = planetSpot((x + 0.5) / radius - 2, (y + 0.5) / radius - 1, planet, hasRing);
      if (spot) canvas.rect(x, y, 1, 1, shade(spot.light));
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
    this.theme = themeOf(stretch);
    this.nebula = paintNebula(canvas, this.theme, stretch);
    this.planet = paintPlanet(planetRadius(canvas.height), canvas.resolution, this.theme);
  }

  paint(canvas: Canvas, steps: number): void {
    const { width, height } = canvas;
    const { theme, planet } = this;
    canvas.copy(this.nebula, shiftOf('nebula', steps, width) % this.nebula.width);
    canvas.paste(planet.bitmap, planetColumn(steps, width, planet.width), Math.round(PLANET_TOP * height));
    if (!theme.hasBelt) return;
    const dust = mixed(rgb(theme.space), rgb(theme.planet), 0.35);
    for (const rock of beltRocks(canvas, steps)) canvas.rect(rock.x, rock.y, rock.width, 1, dust);
  }
}

export function drawStarLayers(frame: Frame, area: Rect, sky: Canvas, steps: number): void {
  for (const layer of starLayers(area, steps)) drawStars(frame, area, sky, layer);
}
