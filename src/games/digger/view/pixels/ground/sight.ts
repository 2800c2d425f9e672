import type { Point, Rect } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import type { Easel } from '../easel';
import type { Dye } from './palette';
import type { Stuff } from './stuffs';

/** A map, as the ground is drawn from it. */
export interface Land {
  stuffAt(x: number, y: number): Stuff;
  /** Without any lamp: from 0, where nothing has been seen, to 1. */
  lightAt(x: number, y: number): number;
}

/** It brightens only what has been seen. Its reach is in cells. */
export interface Lamp extends Point {
  reach: number;
  strength: number;
}

/** Cells around the view that are looked at too. */
const MARGIN = 2;
/** Light gained or lost in a tick, so that the dark gives way smoothly. */
const DAWNING = 0.06;
/** The light on the banks of what glows, and what it loses with each cell of the way. */
const GLOW = 1.36;
const GLOW_LOSS = 0.2;

/** What the cells in view show, and the light on them. */
export class Sight {
  bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Some light is still on its way. */
  isChanging = false;
  private stuffs: Stuff[] = [];
  private lights = new Float32Array();
  private ambient = new Float32Array();
  private time = -Infinity;

  look({ bitmap, corner, cell, time }: Easel, land: Land, lamps: Lamp[]): void {
    const [before, width, height] = [this.bounds, ...[bitmap.width, bitmap.height].map((side) => spanOf(side, cell))];
    const [left, top] = [Math.floor(corner.x / cell) - MARGIN, Math.floor(corner.y / cell) - MARGIN];
    const step = DAWNING * Math.abs(time - this.time);
    if (this.lights.length !== width * height) {
      this.lights = new Float32Array(width * height);
      this.ambient = new Float32Array(width * height);
    }
    this.bounds = { x: left, y: top, width, height };
    this.time = time;
    this.isChanging = false;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const index = this.indexOf(x, y);
        const wanted = land.lightAt(x, y);
        const wasInView = x >= before.x && x < before.x + before.width && y >= before.y && y < before.y + before.height;
        const gap = wanted - this.ambient[index];
        const isThere = !wasInView || Math.abs(gap) <= step + 1e-3;
        const ambient = isThere ? wanted : this.ambient[index] + Math.sign(gap) * step;
        this.isChanging ||= !isThere;
        this.ambient[index] = ambient;
        this.stuffs[index] = land.stuffAt(x, y);
        this.lights[index] = ambient && lit(ambient, x, y, lamps);
      }
    }
    this.spreadGlow();
  }

  /** Only within the bounds. */
  stuffAt(x: number, y: number): Stuff {
    return this.stuffs[this.indexOf(x, y)];
  }

  lightAt(x: number, y: number): number {
    return this.lights[this.indexOf(x, y)];
  }

  /** All but the outermost, so that each has its neighbours. */
  forEachCell(visit: (x: number, y: number, stuff: Stuff) => void): void {
    const { x: left, y: top, width, height } = this.bounds;
    for (let y = top + 1; y < top + height - 1; y++)
      for (let x = left + 1; x < left + width - 1; x++) visit(x, y, this.stuffAt(x, y));
  }

  /** A cell keeps its place for as long as it is in view. */
  indexOf(x: number, y: number): number {
    const { width, height } = this.bounds;
    return wrap(y, height) * width + wrap(x, width);
  }

  /** Lava and acid light up their banks. */
  private spreadGlow(): void {
    const { lights } = this;
    const { x: left, y: top, width, height } = this.bounds;
    const isLike = (dye: Dye, x: number, y: number): boolean => this.stuffAt(x, y).dye === dye;
    this.forEachCell((x, y, { dye }) => {
      if (dye.glow !== 1 || !this.lightAt(x, y)) return;
      if (isLike(dye, x - 1, y) && isLike(dye, x + 1, y) && isLike(dye, x, y - 1) && isLike(dye, x, y + 1)) return;
      for (let row = Math.max(top, y - MARGIN); row <= Math.min(top + height - 1, y + MARGIN); row++) {
        for (let column = Math.max(left, x - MARGIN); column <= Math.min(left + width - 1, x + MARGIN); column++) {
          const index = this.indexOf(column, row);
          const glow = GLOW - GLOW_LOSS * Math.max(1, Math.sqrt((column - x) ** 2 + (row - y) ** 2));
          if (lights[index] && glow > lights[index]) lights[index] = glow;
        }
      }
    });
  }
}

function spanOf(pixels: number, cell: number): number {
  return Math.ceil(pixels / cell) + 2 * MARGIN + 1;
}

function lit(ambient: number, x: number, y: number, lamps: Lamp[]): number {
  let light = ambient;
  for (const lamp of lamps) {
    const share = 1 - ((x - lamp.x) ** 2 + (y - lamp.y) ** 2) / lamp.reach ** 2;
    if (share > 0 && lamp.strength > light) light += (lamp.strength - light) * share * share * Math.min(1, 2 * ambient);
  }
  return light;
}
