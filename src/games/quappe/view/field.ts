import type { Point } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';
import { t } from '../../../text/language';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { LIGHT_BLUE, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import { drawBurst } from '../../../video/sparks';
import type { Art } from '../../../video/sprite';
import {
  CROCODILE_ART,
  FLY_ART,
  FROG,
  GIRL,
  GROUND,
  HARMLESS_SNAKE_ART,
  LOG_ART,
  LURKER_ART,
  OTTER_ART,
  SNAKE_ART,
  SQUASHED,
  TURTLE_ART,
  VEHICLE_ART,
} from './art';
import type { Theme } from './art/themes';
import { DROWNINGS, FROG_SPAN, SPRAY, flyBeat, hasSettled, ridingAt, shownFacing } from './figures';
import { paintRipples, dotsAcross } from './ground';
import { HOPS, floatUnder } from '../rules/hazards';
import { lapsOf, type Layout } from './layout';
import {
  FLY_PORTRAITS,
  LURKER_PORTRAITS,
  OTTER_PORTRAIT,
  signPortrait,
  type Portrait,
  type PortraitMark,
} from './portraits';
import { CROCODILE, FLOAT_WIDTHS, TURTLE, VEHICLE_WIDTHS, type Mover } from '../rules/level';
import { OTTER_WIDTH, otterOf } from '../rules/otter';
import { DYING_TICKS, type Frog, type QuappeState } from '../rules/rules';
import {
  FIELD,
  FIRST_RIVER_ROW,
  HOME_CENTRES,
  HOME_ROW,
  HOME_WIDTH,
  PIXEL,
  SNAKE_WIDTH,
  flyHome,
  girlOf,
  homeCrocodile,
  isGirlWaiting,
  leftEdge,
  riverWidth,
  snakesOf,
  threatOf,
  type World,
} from '../rules/world';

/** From this many columns, a column is fine enough for the traffic, and half as many cells change as it moves. */
const HUGE_CANVAS = 190;

/** A frog that is drawn in characters, on top of the canvas. `x` and `y` are its cell there. */
export interface FaceMark extends Point {
  facing: Direction;
  skin: Colour;
  /** Only Karl has legs, which tells him from the frogs that are at home. */
  legs?: 'folded' | 'stretched';
  hasHeart?: boolean;
}

/** Paints all that moves in one moment of a level. */
export class Field {
  readonly faces: FaceMark[] = [];
  readonly portraits: PortraitMark[] = [];
  private readonly period: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly layout: Layout,
    private readonly world: World,
    private readonly colours: ColourMode,
    private readonly isCalm = false,
    private readonly theme: Theme = GROUND,
  ) {
    this.period = riverWidth(world.level);
  }

  drawWorld(): void {
    paintRipples(this.canvas, this.layout.rows, this.world, this.colours, this.theme);
    this.drawHomes();
    this.drawMovers();
    this.drawAnimals();
  }

  draw({ frog, interlude }: QuappeState): void {
    this.drawWorld();
    if (frog.death) this.drawDeath(frog, 1 - interlude / DYING_TICKS);
    else if (!hasSettled(frog, this.world)) this.drawFrog(frog);
  }

  private dots(x: number): number {
    return dotsAcross(this.canvas, x, this.layout.span);
  }

  private riding(x: number, float?: Mover): number {
    return ridingAt((place) => this.dots(place), this.world, x, float);
  }

  /** Draws something that fills its row, and comes round again after `period`. */
  private put(
    art: Art,
    left: number,
    width: number,
    row: number,
    { period = 0, mirrored = false, isRider = false } = {},
  ): void {
    const { top, height } = this.layout.rows[row];
    const isCoarse = !isRider && this.canvas.width >= HUGE_CANVAS;
    const span = this.dots(width);
    for (const lap of lapsOf(period, this.layout.span)) {
      const x = left + lap * this.dots(period);
      this.canvas.draw(art, { x, y: top, width: span, height }, this.colours, { mirrored, isCoarse });
    }
  }

  private putFrog(art: Art, left: number, row: number, mark: Omit<FaceMark, 'x' | 'y'>): void {
    const { top } = this.layout.rows[row];
    const spare = (this.dots(FROG_SPAN) - 4) / 2;
    if (this.layout.isCompact) this.faces.push({ ...mark, x: Math.round(left + spare), y: lineAt(top) });
    else this.put(art, left, FROG_SPAN, row, { mirrored: mark.facing === 'left', isRider: true });
  }

  private putPortrait(portrait: Portrait, middle: number, row: number): void {
    const [[glyphs]] = portrait;
    const x = Math.round(this.dots(middle) - glyphs.length / 2);
    this.portraits.push({ portrait, x, y: lineAt(this.layout.rows[row].top) });
  }

  private drawLurker(centre: number, threat: 'warning' | 'deadly'): void {
    if (this.layout.isCompact) this.putPortrait(LURKER_PORTRAITS[threat], centre, HOME_ROW);
    else this.put(LURKER_ART[threat], this.dots(centre - HOME_WIDTH / 2), HOME_WIDTH, HOME_ROW);
  }

  private drawFly(centre: number): void {
    const beat = flyBeat(this.world, this.isCalm);
    if (this.layout.isCompact) this.putPortrait(FLY_PORTRAITS[beat], centre, HOME_ROW);
    else this.put(FLY_ART[beat], this.dots(centre - FROG_SPAN / 2), FROG_SPAN, HOME_ROW);
  }

  private drawOtter(left: number, row: number, heading: number): void {
    const { period } = this;
    if (this.layout.isCompact) {
      for (const lap of lapsOf(period, this.layout.span))
        this.putPortrait(OTTER_PORTRAIT, left + lap * period + OTTER_WIDTH / 2, row);
    } else this.put(OTTER_ART, this.dots(left), OTTER_WIDTH, row, { period, mirrored: heading < 0, isRider: true });
  }

  private drawHomes(): void {
    const { world, colours } = this;
    const crocodile = homeCrocodile(world);
    HOME_CENTRES.forEach((centre, home) => {
      const left = this.dots(centre - FROG_SPAN / 2);
      if (isGirlWaiting(world, home))
        this.putFrog(GIRL.art, left, HOME_ROW, { facing: 'down', skin: GIRL.skin[colours], hasHeart: true });
      if (world.twist === 'rescue') return;
      if (world.homes[home] !== null)
        this.putFrog(FROG.down, left, HOME_ROW, { facing: 'down', skin: FROG.skin[colours] });
      else if (crocodile?.home === home) this.drawLurker(centre, crocodile.threat === 'deadly' ? 'deadly' : 'warning');
      else if (flyHome(world) === home) this.drawFly(centre);
      else if (this.layout.isCompact && this.dots(HOME_WIDTH) >= t('HOME').length)
        this.putPortrait(signPortrait(t('HOME')), centre, HOME_ROW);
    });
  }

  private floatArt(mover: Mover): Art {
    const threat = threatOf(this.world, mover);
    if (mover.item === CROCODILE) return CROCODILE_ART[threat];
    if (mover.item !== TURTLE) return LOG_ART[mover.item];
    if (threat === 'none') return TURTLE_ART.swimming[(this.world.tick >> 4) % 2];
    return threat === 'warning' ? TURTLE_ART.sinking : TURTLE_ART.under;
  }

  private drawMovers(): void {
    const { level, tick } = this.world;
    const draw = (mover: Mover, art: Art, width: number, row: number, period: number): void =>
      this.put(art, this.dots(leftEdge(mover, tick, period)), width * PIXEL, row, {
        period,
        mirrored: mover.speed < 0,
      });
    level.lanes.forEach((lane, index) => {
      const period = level.settings.level_breite_strasse * PIXEL;
      for (const mover of lane) draw(mover, VEHICLE_ART[mover.item], VEHICLE_WIDTHS[mover.item], 1 + index, period);
    });
    level.rivers.forEach((river, index) => {
      for (const mover of river)
        draw(mover, this.floatArt(mover), FLOAT_WIDTHS[mover.item], FIRST_RIVER_ROW + index, this.period);
    });
  }

  private drawAnimals(): void {
    const { world, period, colours } = this;
    const girl = girlOf(world);
    const otter = otterOf(world);
    if (girl) {
      const x = girl.x > (this.layout.span ?? FIELD) + FROG_SPAN ? girl.x - period : girl.x;
      this.putFrog(GIRL.art, this.riding(x - FROG_SPAN / 2, girl.log), FIRST_RIVER_ROW, {
        facing: 'down',
        skin: GIRL.skin[colours],
        hasHeart: true,
      });
    }
    if (otter) this.drawOtter(otter.left, otter.row, otter.heading);
    for (const { row, left, heading, step, emerging, log } of snakesOf(world)) {
      const art = (emerging ? HARMLESS_SNAKE_ART : SNAKE_ART)[step % 2];
      this.put(art, this.riding(left, log), SNAKE_WIDTH, row, {
        period: log ? period : 0,
        mirrored: heading < 0,
        isRider: true,
      });
    }
  }

  private drawFrog(frog: Frog): void {
    const { canvas, layout, colours } = this;
    const [right, up] = HOPS[frog.facing];
    const left = this.riding(frog.x - FROG_SPAN / 2, floatUnder(this.world, frog));
    const facing = shownFacing(frog);
    if (!frog.airborne || layout.isCompact) {
      const art = right ? FROG.side : FROG[facing as 'up' | 'down'];
      this.putFrog(art, left, frog.row, {
        facing,
        skin: FROG.skin[colours],
        hasHeart: frog.hasGirl,
        legs: frog.airborne ? 'stretched' : 'folded',
      });
    } else {
      // The frog has landed as far as the rules go. His legs trail back to where he came from.
      const { top, height } = layout.rows[frog.row];
      const span = this.dots(FROG_SPAN);
      const [wider, taller] = right ? [Math.floor(span) / 2, 0] : [0, height >> 1];
      const art = right ? FROG.leaps.side : FROG.leaps.upright;
      const [x, y] = [left - (right > 0 ? wider : 0), top - (up < 0 ? taller : 0)];
      const flips = { mirrored: right < 0, upsideDown: up < 0 };
      canvas.draw(art, { x, y, width: span + wider, height: height + taller }, colours, flips);
    }
    if (frog.hasGirl && !layout.isCompact) {
      const { top, height } = layout.rows[frog.row];
      const x = left + (Math.floor(this.dots(FROG_SPAN)) - 5) / 2;
      canvas.draw(GIRL.art, { x, y: top + height - 4, width: 5, height: 4 }, colours);
    }
  }

  private drawDeath({ x, row, death }: Frog, progress: number): void {
    const { top, height } = this.layout.rows[row];
    const middle = { x: this.dots(x), y: top + height / 2 };
    if (!DROWNINGS.includes(death!)) {
      this.put(SQUASHED, this.dots(x - 0.75 * FROG_SPAN), 1.5 * FROG_SPAN, row, { isRider: true });
      if (this.isCalm) return;
      return drawBurst(this.canvas, {
        ...middle,
        progress: 3 * progress,
        reach: 1.5 * height,
        count: 14,
        colours: [WHITE, YELLOW],
      });
    }
    const ring = height * (0.4 + 0.6 * Math.min(1, 2 * progress));
    if (progress < 0.7) {
      this.canvas.disc(middle.x, middle.y, ring, progress < 0.3 && !this.isCalm ? WHITE : LIGHT_BLUE);
      this.canvas.disc(middle.x, middle.y, ring - 1, this.theme.water[this.colours]);
    }
    if (this.isCalm) return;
    drawBurst(this.canvas, {
      ...middle,
      progress: 1.6 * progress,
      reach: 2 * height,
      count: 8 * height,
      colours: SPRAY,
      fall: 0.6,
    });
  }
}
