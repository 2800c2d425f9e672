import type { Size } from '../../../../core/geometry';
import { t } from '../../../../text/language';
import { attribute } from '../../../../video/attributes';
import { CLEAR, GREEN, LIGHT_CYAN } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { TextArt } from '../../../../video/text-art';
import { CROCODILE, FLOAT_WIDTHS, TURTLE, VEHICLE_WIDTHS, type Mover } from '../../rules/level';
import { OTTER_WIDTH, otterOf } from '../../rules/otter';
import {
  FIRST_RIVER_ROW,
  HOME_CENTRES,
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
  type Snake,
  type World,
} from '../../rules/world';
import { FROG_SPAN, flyBeat, ridingAt } from '../figures';
import { lapsOf, type Layout } from '../layout';
import { FLIES, HARMLESS_SNAKE, OTTER, SNAKES } from './animals';
import { CROCODILES, LURKERS } from './crocodiles';
import { LOGS, SINKING_TURTLE, SUNKEN_TURTLE, SWIMMING_TURTLES } from './floats';
import { FROG_AT_HOME, GIRL } from './frogs';
import { cellsOfHome } from './ground';
import { cellsOfRow, columnsAcross, kerbLinesOf } from './layout';
import type { Shape } from './shape';
import { VEHICLES } from './vehicles';

const SIGN = attribute(LIGHT_CYAN, CLEAR, 'normal');
const LILY_PAD = attribute(GREEN);

/** Writes all that moves in one moment of a level, but for Karl. */
export class TextField {
  private readonly period: number;

  constructor(
    private readonly pane: Pane,
    private readonly layout: Layout,
    private readonly world: World,
  ) {
    this.period = riverWidth(world.level);
  }

  drawWorld(): void {
    for (const home of HOME_CENTRES.keys()) this.drawHome(home);
    this.drawTraffic();
    this.drawFloats();
    this.drawAnimals();
  }

  private readonly columns = (x: number): number => columnsAcross(this.layout, x);

  private fit(shape: Shape, width: number, row: number, spareLines = 0): TextArt {
    return this.sized(shape, { width: this.columns(width), height: cellsOfRow(this.layout, row).height - spareLines });
  }

  private sized(shape: Shape, room: Size): TextArt {
    return this.layout.span ? shape.squeezedInto(room) : shape.within(room);
  }

  /** Stands something on the lowest line of its row. It comes round again after `period`. */
  private put(art: TextArt, left: number, row: number, { period = 0, heading = 1, lift = 0 }): void {
    const { y, height } = cellsOfRow(this.layout, row);
    for (const lap of lapsOf(period, this.layout.span)) {
      const x = left + lap * this.columns(period);
      if (x < this.pane.width && x + art.width > 0)
        this.pane.draw(heading < 0 ? art.mirrored : art, x, y + height - art.height - lift);
    }
  }

  private drawHome(home: number): void {
    const { pane, world } = this;
    const gap = cellsOfHome(this.layout, home);
    const bottom = gap.y + gap.height;
    const centred = (width: number): number => gap.x + ((gap.width - width) >> 1);
    const show = (shape: Shape): void => {
      const art = this.sized(shape, gap);
      pane.draw(art, centred(art.width), bottom - art.height);
    };
    const crocodile = homeCrocodile(world);
    if (isGirlWaiting(world, home)) show(GIRL);
    if (world.twist === 'rescue') return;
    if (world.homes[home] !== null) return show(FROG_AT_HOME);
    if (crocodile?.home === home) return show(crocodile.threat === 'deadly' ? LURKERS.deadly : LURKERS.warning);
    if (flyHome(world) === home) return show(FLIES[flyBeat(world, pane.look.isCalm)]);
    const pad = `(${(pane.isPlain ? '_' : '▄').repeat(Math.max(0, gap.width - 4))})`;
    pane.text(centred(pad.length), bottom - 1, pad, LILY_PAD);
    const sign = t('HOME');
    if (sign.length <= gap.width) pane.text(centred(sign.length), bottom - 2, sign, SIGN);
  }

  private drawTraffic(): void {
    const { level, tick } = this.world;
    const period = level.settings.level_breite_strasse * PIXEL;
    level.lanes.forEach((lane, index) => {
      for (const mover of lane) {
        const art = this.fit(VEHICLES[mover.item], VEHICLE_WIDTHS[mover.item] * PIXEL, 1 + index);
        this.put(art, this.columns(leftEdge(mover, tick, period)), 1 + index, { period, heading: mover.speed });
      }
    });
  }

  private floatArt(mover: Mover, row: number): TextArt {
    const threat = threatOf(this.world, mover);
    const fit = (shape: Shape, spare = 0): TextArt => this.fit(shape, FLOAT_WIDTHS[mover.item] * PIXEL, row, spare);
    if (mover.item === CROCODILE) return fit(CROCODILES[threat]);
    if (mover.item !== TURTLE) return this.pane.isMono ? fit(LOGS.mono, 1) : fit(LOGS.colour);
    if (threat === 'none') return fit(SWIMMING_TURTLES[(this.world.tick >> 4) % 2]);
    return fit(threat === 'warning' ? SINKING_TURTLE : SUNKEN_TURTLE);
  }

  private drawFloats(): void {
    const { world, period } = this;
    world.level.rivers.forEach((river, index) => {
      const row = FIRST_RIVER_ROW + index;
      for (const mover of river) {
        const left = this.columns(leftEdge(mover, world.tick, period));
        this.put(this.floatArt(mover, row), left, row, { period, heading: mover.speed });
      }
    });
  }

  private drawAnimals(): void {
    const { world, period } = this;
    const girl = girlOf(world);
    const otter = otterOf(world);
    if (girl) {
      const art = this.fit(GIRL, 1.5 * FROG_SPAN, FIRST_RIVER_ROW);
      const middle = ridingAt(this.columns, world, girl.x, girl.log);
      this.put(art, middle - (art.width >> 1), FIRST_RIVER_ROW, { period });
    }
    if (otter) {
      const art = this.fit(OTTER, OTTER_WIDTH, otter.row);
      this.put(art, this.columns(otter.left), otter.row, { period, heading: otter.heading });
    }
    for (const snake of snakesOf(world)) this.drawSnake(snake);
  }

  /** Without colours, a snake in front of a log would look like a gap in it, so it lies on top. */
  private drawSnake({ row, left, heading, step, emerging, log }: Snake): void {
    const lift = log && this.pane.isMono ? this.floatArt(log, row).height : kerbLinesOf(this.layout, row);
    const art = this.fit(emerging ? HARMLESS_SNAKE : SNAKES[step % 2], SNAKE_WIDTH, row, lift || 1);
    this.put(art, ridingAt(this.columns, this.world, left, log), row, { period: log ? this.period : 0, heading, lift });
  }
}
