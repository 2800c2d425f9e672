import type { Point, Rect } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import type { Frame, Style } from '../../../../video/frame';
import { ARENA, type Body } from '../../rules/arcade/field';

/** Writes over either picture of the arena, but never on a bullet. Places are cells from the arena's corner. */
export class Overlay {
  private readonly taken = new Set<number>();

  constructor(
    readonly frame: Frame,
    readonly area: Rect,
    bullets: Body[],
  ) {
    for (const { x, y, width, height } of bullets) {
      const first = this.cellAt({ x: x - width / 2, y: y - height / 2 });
      const last = this.cellAt({ x: x + width / 2, y: y + height / 2 });
      for (let line = first.y; line <= last.y; line++)
        for (let column = first.x; column <= last.x; column++) this.taken.add(line * area.width + column);
    }
  }

  /** The nearest to a place of the arena. */
  cellAt({ x, y }: Point): Point {
    const { width, height } = this.area;
    return {
      x: clamp(Math.floor((x * width) / ARENA.width), 0, width - 1),
      y: clamp(Math.floor((y * height) / ARENA.height), 0, height - 1),
    };
  }

  hasBulletAbove(line: number): boolean {
    return [...this.taken].some((cell) => cell < line * this.area.width);
  }

  hasBulletNear({ x, y }: Point, columns: number): boolean {
    const { width } = this.area;
    return [...this.taken].some((cell) => Math.floor(cell / width) === y && Math.abs((cell % width) - x) <= columns);
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: string, style: Style): number {
    const { frame, area } = this;
    for (const glyph of text) {
      if (!this.taken.has(y * area.width + x)) frame.text(area.x + x, area.y + y, glyph, style);
      x++;
    }
    return x;
  }

  /** It is moved as far as it must be to stay inside. */
  writeAround({ x, y }: Point, text: string, style: Style): void {
    const { width, height } = this.area;
    this.write(clamp(x - (text.length >> 1), 0, width - text.length), clamp(y, 0, height - 1), text, style);
  }
}
