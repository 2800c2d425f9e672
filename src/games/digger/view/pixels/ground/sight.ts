import type { Point, Rect } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import type { Easel } from '../easel';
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
const GLOW_BESIDE = 1.15;
/** A liquid loses this share of its light for each cell of it above, down to so many. */
const MURKINESS = 0.13;
const MURKY_ROWS = 2;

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
        this.lights[index] = ambient && lit(ambient, x, y, lamps) * this.clearnessAt(x, y);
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

  private clearnessAt(x: number, y: number): number {
    const stuff = this.stuffAt(x, y);
    if (stuff.form !== 'liquid' || stuff.dye.glow) return 1;
    let depth = 0;
    while (depth < MURKY_ROWS && y - depth > this.bounds.y && this.stuffAt(x, y - depth - 1) === stuff) depth++;
    return 1 - MURKINESS * depth;
  }

  /** Lava and acid light up their banks. */
  private spreadGlow(): void {
    const { lights } = this;
    this.forEachCell((x, y, { dye }) => {
      if (dye.glow !== 1 || !this.lightAt(x, y)) return;
      for (let near = 0; near < 9; near++) {
        const index = this.indexOf(x - 1 + (near % 3), y - 1 + Math.floor(near / 3));
        if (lights[index] && !this.stuffs[index].dye.glow) lights[index] = Math.max(lights[index], GLOW_BESIDE);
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
    if (share > 0 && lamp.strength > light) light += (lamp.strength - light) * share * Math.min(1, 2 * ambient);
  }
  return light;
}
