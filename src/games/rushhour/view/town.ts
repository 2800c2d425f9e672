import type { Point } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import type { TownArt } from './art';
import type { Camera } from './camera';
import { DOWN, LEFT, RIGHT, UP, beside } from '../rules/level';
import { isInside, pieceAt } from '../rules/streets';
import { paintLandmarks } from './landmarks';
import { WayPainter } from './ways/blocks';
import { Plan, RING_RADIUS } from './ways/plan';

/** Streets that leave the map go on in a straight line, so that a town has no edge. */
export function pieceOrBeyond(rows: string[], at: Point): string {
  if (isInside(rows, at)) return pieceAt(rows, at);
  const edge = { x: clamp(at.x, 0, rows[0].length - 1), y: clamp(at.y, 0, rows.length - 1) };
  const isBeside = edge.y === at.y && pieceAt(rows, edge) === '-';
  const isAboveOrBelow = edge.x === at.x && pieceAt(rows, edge) === '|';
  return isBeside || isAboveOrBelow ? pieceAt(rows, edge) : ' ';
}

/** Paints what never moves: lots, kerbs, streets and their markings. */
class TownPainter {
  private readonly canvas: Canvas;
  /** The size of a block in dots. */
  private readonly block: number;

  constructor(
    private readonly rows: string[],
    private readonly camera: Camera,
    private readonly art: TownArt,
    private readonly colours: ColourMode,
    private readonly plan: Plan,
  ) {
    this.canvas = camera.canvas;
    this.block = 2 * camera.cell;
  }

  paint(): void {
    this.canvas.fill(this.art.lawn[this.colours]);
    const blocks = this.blocksInView();
    const streets = blocks.filter((at) => pieceOrBeyond(this.rows, at) !== ' ');
    const { landmarks } = this.art;
    if (!landmarks) this.paintLots(blocks.filter((at) => !streets.includes(at) && !this.plan.isOnRoute(at)));
    for (const at of streets) this.paintKerb(at);
    for (const middle of this.plan.roundabouts) this.paintRingKerb(middle);
    for (const at of streets) this.paintStreet(at);
    new WayPainter(this.camera, this.colours).paintStill(this.plan, this.art);
    if (landmarks) paintLandmarks(this.camera, landmarks, this.art.lawn, this.colours);
  }

  private blocksInView(): Point[] {
    const first = this.camera.cellAt({ x: 0, y: 0 });
    const last = this.camera.cellAt({ x: this.canvas.width, y: this.canvas.height });
    const columns = range(Math.floor(first.x / 2) - 1, Math.ceil(last.x / 2));
    return range(Math.floor(first.y / 2) - 1, Math.ceil(last.y / 2)).flatMap((y) => columns.map((x) => ({ x, y })));
  }

  /** On small blocks a house would be a speck, so there a lot takes four of them. */
  private paintLots(blocks: Point[]): void {
    const span = this.block < 6 ? 2 : 1;
    const free = new Set(blocks.map(({ x, y }) => `${x} ${y}`));
    if (this.art.hasBigLots) this.paintLotsOf(span + 1, blocks, free);
    this.paintLotsOf(span, blocks, free);
  }

  /** Takes the blocks that it paints out of `free`. */
  private paintLotsOf(span: number, blocks: Point[], free: Set<string>): void {
    for (const at of blocks) {
      const taken = range(0, span * span - 1).map(
        (index) => `${at.x + (index % span)} ${at.y + Math.floor(index / span)}`,
      );
      if (!taken.every((key) => free.has(key))) continue;
      for (const key of taken) free.delete(key);
      this.paintLot(at, span);
    }
  }

  /** A lot beside a street gives way to the pavement. */
  private paintLot(at: Point, span: number): void {
    const { art, colours } = this;
    const { x, y } = this.camera.cornerOf(at);
    const last = { x: at.x + span - 1, y: at.y + span - 1 };
    const neighbours = [beside(last, RIGHT), beside(at, UP), beside(at, LEFT), beside(last, DOWN)];
    const [right, up, left, down] = neighbours.map((each) => Number(pieceOrBeyond(this.rows, each) !== ' '));
    const size = span * this.block;
    const lot = art.lots[scramble(at.x, at.y) % art.lots.length];
    this.canvas.draw(lot, { x: x + left, y: y + up, width: size - left - right, height: size - up - down }, colours);
  }

  private paintKerb(at: Point): void {
    const { block, colours } = this;
    const { x, y } = this.camera.cornerOf(at);
    this.canvas.rect(x - 1, y - 1, block + 2, block + 2, this.art.pavement[colours]);
  }

  private paintRingKerb(middle: Point): void {
    const { x, y } = this.camera.dotOf(middle);
    this.canvas.disc(x, y, RING_RADIUS * this.camera.cell + 1, this.art.pavement[this.colours]);
  }

  /** The pavement takes the side that carries no cars. */
  private paintOneWay(block: Point): void {
    const { camera, art, colours } = this;
    for (const corner of range(0, 3)) {
      const cell = { x: 2 * block.x + (corner % 2), y: 2 * block.y + (corner >> 1) };
      const { x, y } = camera.dotOf(cell);
      if (!this.plan.isVerge(cell)) this.canvas.rect(x, y, camera.cell, camera.cell, art.asphalt[colours]);
    }
  }

  private paintStreet(at: Point): void {
    if (this.plan.isOneWay(at)) return this.paintOneWay(at);
    const { canvas, art, block, colours } = this;
    const { x, y } = this.camera.cornerOf(at);
    const piece = pieceOrBeyond(this.rows, at);
    canvas.rect(x, y, block, block, art.asphalt[colours]);
    const { cell } = this.camera;
    if (cell < 3) return;
    const marking = art.marking[colours];
    if (piece === '-') canvas.rect(x + cell / 2, y + cell - 1, cell, 1, marking);
    if (piece === '|') canvas.rect(x + cell - 0.5, y + (cell >> 1), 0.5, cell, marking);
  }
}

/** On the camera's canvas. */
export function paintTown(rows: string[], camera: Camera, art: TownArt, colours: ColourMode, plan = new Plan()): void {
  new TownPainter(rows, camera, art, colours, plan).paint();
}
