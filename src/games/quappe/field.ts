import { scramble } from '../../core/random';
import type { Canvas, SpriteOptions } from '../../video/canvas';
import { BLACK, BLUE, DARK_GREY, GREEN, LIGHT_BLUE, LIGHT_GREEN, rgb } from '../../video/colour';
import type { Sprite } from '../../video/sprite';
import type { ViewContext } from '../view';
import { HOPS, floatUnder } from './hazards';
import { CROCODILE, TURTLE, type Mover } from './level';
import { otterOf } from './otter';
import { DYING_TICKS, HOP_TICKS, type Frog, type QuappeState } from './rules';
import { LARGE, SMALL, type Sprites } from './sprites';
import {
  FIELD,
  FIRST_RIVER_ROW,
  FROG_WIDTH,
  GRASS_ROW,
  HOME_CENTRES,
  HOME_ROW,
  HOME_WIDTH,
  PIXEL,
  flyHome,
  girlOf,
  homeCrocodile,
  leftEdge,
  riverWidth,
  snakesOf,
  threatOf,
  type World,
} from './world';

const LAWN = rgb(0x007800);
const DROWNINGS = ['water', 'turtle', 'edge'];

/** Paints one moment of a level on a canvas of 80 by 40, or of 160 by 78. */
export class Field {
  private readonly sprites: Sprites;
  private readonly rowHeight: number;
  private readonly mono: boolean;
  private readonly period: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly world: World,
    context: ViewContext,
  ) {
    this.sprites = canvas.width > 80 ? LARGE : SMALL;
    this.rowHeight = this.sprites.girl.height;
    this.mono = context.colours === 'mono';
    this.period = riverWidth(world.level);
  }

  draw({ frog, interlude }: QuappeState): void {
    this.drawGround();
    this.drawHomes();
    this.drawMovers();
    this.drawAnimals();
    if (frog.death) this.drawDeath(frog, 1 - interlude / DYING_TICKS);
    else if (!interlude) this.drawFrog(frog);
  }

  private column(x: number): number {
    return Math.round((x * this.canvas.width) / FIELD);
  }

  private top(row: number): number {
    return this.canvas.height - (row + 1) * this.rowHeight;
  }

  /** A rider's column is counted from its float's, so that rounding does not make it slide about. */
  private riding(x: number, float?: Mover): number {
    const edge = float ? leftEdge(float, this.world.tick, this.period) : 0;
    return this.column(edge) + this.column(x - edge);
  }

  /** Draws something that comes round again after `period`. On a monochrome screen, `rim` parts it from its float. */
  private put(
    sprite: Sprite,
    column: number,
    row: number,
    period: number,
    options: SpriteOptions = {},
    rim = false,
  ): void {
    for (const lap of period ? [0, -1, 1] : [0]) {
      const x = column + lap * this.column(period);
      if (rim && this.mono) this.canvas.rect(x - 1, this.top(row), sprite.width + 2, sprite.height, BLACK);
      this.canvas.sprite(sprite, x, this.top(row), options);
    }
  }

  private drawGround(): void {
    const { canvas, rowHeight, mono } = this;
    canvas.rect(0, 0, canvas.width, this.top(GRASS_ROW), BLUE);
    canvas.rect(0, 0, canvas.width, this.top(HOME_ROW - 1), GREEN);
    for (const row of [0, GRASS_ROW]) if (!mono) canvas.rect(0, this.top(row), canvas.width, rowHeight, LAWN);
    for (let x = 0; x < canvas.width; x++) {
      const tuft = scramble(x);
      if (tuft % 3 === 0) canvas.set(x, tuft % this.top(HOME_ROW - 1), mono ? GREEN : LAWN);
      for (const row of [0, GRASS_ROW]) {
        if (mono ? x % 2 : scramble(x, row) % 5 === 0)
          canvas.set(x, this.top(row) + (mono ? rowHeight - 1 : (tuft >>> 8) % rowHeight), GREEN);
      }
      if (rowHeight > 3 && x % 12 < 5) for (let row = 1; row < 5; row++) canvas.set(x, this.top(row), DARK_GREY);
      for (let row = FIRST_RIVER_ROW; row < HOME_ROW && rowHeight > 3 && !mono; row++)
        if (scramble(x >> 1, row + (this.world.tick >> 6)) % 29 === 0) canvas.set(x, this.top(row - 1) - 1, LIGHT_BLUE);
    }
  }

  private drawHomes(): void {
    const { sprites, world } = this;
    const [crocodile, fly] = [homeCrocodile(world), flyHome(world)];
    HOME_CENTRES.forEach((centre, home) => {
      const [left, width] = [this.column(centre - HOME_WIDTH / 2), this.column(HOME_WIDTH)];
      this.canvas.rect(left, this.top(HOME_ROW), width, this.rowHeight, BLUE);
      const guest =
        world.homes[home] !== null
          ? sprites.settled
          : crocodile?.home === home
            ? sprites.lurker[crocodile.threat as 'warning' | 'deadly']
            : fly === home
              ? sprites.fly[(world.tick >> 3) % 2]
              : undefined;
      if (guest) this.put(guest, left + (width - guest.width) / 2, HOME_ROW, 0);
    });
  }

  private floatSprite(mover: Mover): Sprite {
    const { crocodile, turtle, sinking, ripples, logs } = this.sprites;
    const threat = threatOf(this.world, mover);
    if (mover.item === CROCODILE) return crocodile[threat];
    if (mover.item !== TURTLE) return logs[mover.item];
    if (threat === 'none') return turtle[(this.world.tick >> 4) % 2];
    return threat === 'warning' ? sinking : ripples;
  }

  private drawMovers(): void {
    const { level, tick } = this.world;
    const draw = (mover: Mover, sprite: Sprite, row: number, period: number): void =>
      this.put(sprite, this.column(leftEdge(mover, tick, period)), row, period, { mirrored: mover.speed < 0 });
    level.lanes.forEach((lane, index) => {
      for (const mover of lane)
        draw(mover, this.sprites.vehicles[mover.item], 1 + index, level.settings.level_breite_strasse * PIXEL);
    });
    level.rivers.forEach((river, index) => {
      for (const mover of river) draw(mover, this.floatSprite(mover), FIRST_RIVER_ROW + index, this.period);
    });
  }

  private drawAnimals(): void {
    const { sprites, world, period } = this;
    const [girl, otter] = [girlOf(world), otterOf(world)];
    if (girl) this.put(sprites.girl, this.riding(girl.x - FROG_WIDTH / 2, girl.log), FIRST_RIVER_ROW, period, {}, true);
    if (otter)
      this.put(sprites.otter, this.column(otter.left), otter.row, period, { mirrored: otter.heading < 0 }, true);
    for (const { row, left, heading, step, emerging, log } of snakesOf(world)) {
      const options = { mirrored: heading < 0, tint: emerging ? LIGHT_GREEN : undefined };
      this.put(sprites.snake[step % 2], this.riding(left, log), row, log ? period : 0, options, true);
    }
  }

  private drawFrog(frog: Frog): void {
    const { sitting, leaping, sideways, paired } = this.sprites.frog;
    const [right, up] = HOPS[frog.facing];
    const sprite = right ? sideways : frog.airborne ? leaping : frog.hasGirl ? paired : sitting;
    // The frog has already landed as far as the rules go. For a moment it is drawn just short of that.
    const lag = frog.airborne > HOP_TICKS / 2 ? 1 / 3 : 0;
    const column = this.riding(frog.x - FROG_WIDTH / 2, floatUnder(this.world, frog)) - right * lag * sprite.width;
    this.put(sprite, column, frog.row - up * lag, 0, { mirrored: right < 0, upsideDown: up < 0 }, true);
  }

  private drawDeath({ x, row, death }: Frog, progress: number): void {
    const steps = DROWNINGS.includes(death!) ? this.sprites.splash : this.sprites.splat;
    const sprite = steps[Math.min(steps.length - 1, Math.floor(progress * steps.length))];
    this.put(sprite, this.column(x) - (sprite.width >> 1), row, 0, {}, true);
  }
}
