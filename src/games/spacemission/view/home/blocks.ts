import type { Size } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { range, wrap } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { Canvas } from '../../../../video/canvas';
import { BLACK, BLUE, DARK_GREY, GREEN, LIGHT_CYAN, WHITE, mixed } from '../../../../video/colour';
import { ink, type Ink } from '../../../../video/ink';
import type { ColourMode, Look } from '../../../../video/look';
import { drawExplosion } from '../../../../video/sparks';
import type { Cover } from '../../../view';
import { BOSS } from '../../rules/level';
import { UNIT_ART } from '../art';
import { blastProgress, flamePhase } from '../effects';
import { drawShip } from '../field';
import { starLayers } from '../scenery';
import { FIRE_TICKS, arrival, earthSpot, type Ground, type Voyage } from './voyage';

const SPACE = ink(0x040614, BLACK);
const GROUNDS: Record<Ground, Ink> = {
  air: ink(0x78c8ff, LIGHT_CYAN),
  sea: ink(0x2468e8, BLUE),
  land: ink(0x48b048, GREEN),
  cloud: ink(0xf4f8ff, WHITE),
};
const SHADES = 6;

function paintEarth(radius: number, resolution: Size, colours: ColourMode): Canvas {
  const canvas = new Canvas({ width: 2 * radius, height: 2 * radius }, resolution);
  const shadesOf = (ground: Ink): number[] =>
    range(0, SHADES).map((shade) =>
      colours === 'rgb' ? mixed(SPACE.rgb, ground.rgb, (shade + 1) / (SHADES + 1)) : ground[colours],
    );
  const shades = Object.fromEntries(Object.entries(GROUNDS).map(([name, ground]) => [name, shadesOf(ground)]));
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const spot = earthSpot((x + 0.5) / radius - 1, (y + 0.5) / radius - 1);
      if (spot) canvas.rect(x, y, 1, 1, shades[spot.ground][Math.round(SHADES * spot.light)]);
    }
  }
  return canvas;
}

/** A cover has no frame to write its stars on, so these are painted. */
function paintStars(canvas: Canvas, steps: number, colours: ColourMode): void {
  for (const { count, fg, shift } of starLayers({ width: canvas.width, height: canvas.lines }, steps)) {
    const colour = colours === 'rgb' ? mixed(SPACE.rgb, fg, 0.5) : DARK_GREY;
    for (let star = 0; star < count; star++) {
      const bits = scramble(star, count + fg);
      canvas.rect(wrap((bits >>> 12) - shift, canvas.width), bits % canvas.height, 0.5, 1, colour);
    }
  }
}

/** Paints the way home, and keeps the Earth for as long as it has one size. */
export class VoyagePainter {
  private readonly earth = new Memo<Canvas>();

  paint(canvas: Canvas, { ship, earth, wreck, fires, steps }: Voyage, look: Pick<Look, 'colours' | 'isCalm'>): void {
    const { colours } = look;
    const { x, y, radius } = earth;
    const globe = this.earth.get([radius, canvas, colours], () => paintEarth(radius, canvas.resolution, colours));
    canvas.fill(SPACE[colours]);
    paintStars(canvas, steps, colours);
    canvas.paste(globe.bitmap, x - radius, y - radius);
    if (wreck) canvas.draw(UNIT_ART[BOSS], wreck, colours, { tint: DARK_GREY });
    for (const fire of fires)
      drawExplosion(canvas, fire, fire.radius, blastProgress({ age: fire.age, steps: FIRE_TICKS }, look), colours);
    drawShip(canvas, { ...ship, x: Math.round(ship.x), y: Math.round(ship.y) }, flamePhase(steps, look), colours);
  }
}

export const cover: Cover = (canvas, colours) =>
  new VoyagePainter().paint(canvas, arrival(canvas), { colours, isCalm: true });
