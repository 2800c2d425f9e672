// All that moves by itself in the classic game.

import { VEHICLE_KINDS } from '../../rules/endless/lanes';
import type { Mover } from '../../rules/level';
import { OTTER_WIDTH, otterOf } from '../../rules/otter';
import {
  FIELD,
  FIRST_RIVER_ROW,
  PIXEL,
  girlOf,
  leftEdge,
  riverWidth,
  snakesOf,
  threatOf,
  type World,
} from '../../rules/world';
import { ridingAt } from '../figures';
import { lapsOf, type Band } from '../layout';
import { LUNGING_OTTER, OTTER } from './art/animals';
import { GIRL } from './art/frogs';
import { HEART } from './art/signs';
import { footOf, frameOf, pixelsAcross, spriteOf, stand, type Easel } from './easel';
import { drawFrogShadow, sitting } from './karl';
import { forepart, submerged } from './immersion';
import { middleOfBand } from './stage';
import type { Theme } from './theme';
import {
  DECK,
  drawTrace,
  drawTrails,
  drawFloat,
  drawSnake,
  drawVehicle,
  drawWake,
  type FloatKind,
  type Placing,
} from './things';

/** In the order of a float's `item`. */
const FLOAT_KINDS: FloatKind[] = ['big-log', 'small-log', 'crocodile', 'turtle'];
/** A thing, its wake or its light may show while its left edge is so far left or right of the field. */
const REACH_LEFT = 110 * PIXEL,
  REACH_RIGHT = 26 * PIXEL;

export class Traffic {
  private readonly period: number;

  constructor(
    private readonly easel: Easel,
    private readonly theme: Theme,
    private readonly rows: Band[],
    private readonly world: World,
    private readonly span = FIELD,
  ) {
    this.period = riverWidth(world.level);
  }

  /** From the back to the front, since what is tall overlaps the row behind it. */
  draw(): void {
    const { rivers, lanes } = this.world.level;
    // The otter's tail is harmless, and slips under what floats behind it.
    this.drawOtter('whole');
    for (let river = rivers.length - 1; river >= 0; river--) this.drawRiver(rivers[river], FIRST_RIVER_ROW + river);
    this.drawGirl();
    this.drawOtter('head');
    this.drawSnakes();
    for (let lane = lanes.length - 1; lane >= 0; lane--) this.drawLane(lanes[lane], 1 + lane);
  }

  /** Where something at `x` is in the picture, which keeps its place on the float that it rides. */
  riding(x: number, float?: Mover): number {
    return ridingAt((place) => pixelsAcross(this.easel, place), this.world, x, float);
  }

  /** Visits each lap of something that comes round again, with that lap's offset in the picture. */
  private forLaps(left: number, period: number, visit: (offset: number) => void): void {
    for (const lap of lapsOf(period, this.span)) {
      const x = left + lap * period;
      if (x > -REACH_LEFT && x < this.span + REACH_RIGHT) visit(lap * pixelsAcross(this.easel, period));
    }
  }

  private forMovers(
    movers: Mover[],
    row: number,
    period: number,
    visit: (mover: Mover, placing: Placing) => void,
  ): void {
    const middle = middleOfBand(this.rows[row]);
    movers.forEach((mover, index) => {
      const edge = leftEdge(mover, this.world.tick, period);
      const left = pixelsAcross(this.easel, edge);
      const heading = mover.speed < 0 ? -1 : 1;
      this.forLaps(edge, period, (offset) =>
        visit(mover, { left: left + offset, middle, heading, number: index + row }),
      );
    });
  }

  private drawRiver(movers: Mover[], row: number): void {
    const { easel, theme, world, period } = this;
    this.forMovers(movers, row, period, (mover, placing) =>
      drawFloat(easel, theme, FLOAT_KINDS[mover.item], threatOf(world, mover), placing),
    );
  }

  private drawLane(movers: Mover[], row: number): void {
    const { easel, theme, world } = this;
    const period = world.level.settings.level_breite_strasse * PIXEL;
    this.forMovers(movers, row, period, ({ item }, placing) => drawTrace(easel, theme, VEHICLE_KINDS[item], placing));
    this.forMovers(movers, row, period, ({ item }, placing) => drawVehicle(easel, theme, VEHICLE_KINDS[item], placing));
  }

  private drawGirl(): void {
    const girl = girlOf(this.world);
    if (!girl) return;
    const { easel } = this;
    const { bitmap, tick, down } = easel;
    const foot = footOf(easel, middleOfBand(this.rows[FIRST_RIVER_ROW]) - DECK * down);
    this.forLaps(girl.x, this.period, (offset) => {
      const x = this.riding(girl.x, girl.log) + offset;
      drawFrogShadow(easel, x, foot);
      stand(bitmap, sitting(GIRL, easel, 1).at(easel), x, foot);
      stand(bitmap, HEART.at(easel), x, foot - (12 + Math.sin(tick / 9)) * down);
    });
  }

  private drawOtter(part: 'whole' | 'head'): void {
    const otter = otterOf(this.world);
    if (!otter) return;
    const { easel, theme } = this;
    const { heading, lunging } = otter;
    const middle = middleOfBand(this.rows[otter.row]);
    const length = pixelsAcross(easel, OTTER_WIDTH);
    const sprite = spriteOf(easel, lunging ? LUNGING_OTTER : frameOf(OTTER, easel.tick / 6), heading);
    this.forLaps(otter.left, this.period, (offset) => {
      const left = pixelsAcross(easel, otter.left) + offset;
      const tail = heading > 0 ? left + length - sprite.width : left;
      const placing = { left: tail, middle, heading, number: 0 };
      const swimmer = submerged(sprite, theme.water, 3 * easel.down);
      const [x, foot] = [tail + sprite.width / 2, footOf(easel, middle)];
      if (part === 'head') return stand(easel.bitmap, forepart(swimmer, heading, length), x, foot);
      drawTrails(easel, theme.water, sprite.width, placing);
      stand(easel.bitmap, swimmer, x, foot);
      drawWake(easel, theme.water, sprite.width, placing);
    });
  }

  private drawSnakes(): void {
    const { easel } = this;
    snakesOf(this.world).forEach(({ row, left, heading, emerging, log }, number) => {
      const middle = middleOfBand(this.rows[row]) - (log ? DECK * easel.down : 0);
      const draw = (offset: number): void =>
        drawSnake(easel, { left: this.riding(left, log) + offset, middle, heading, number }, emerging);
      if (log) this.forLaps(left, this.period, draw);
      else draw(0);
    });
  }
}
