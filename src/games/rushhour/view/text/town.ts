import type { Point, Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import type { Pane } from '../../../../video/pane';
import type { TextArt } from '../../../../video/text-art';
import { HEADINGS, beside } from '../../rules/level';
import { pieceOrBeyond } from '../town';
import { Plan, RING_RADIUS } from '../ways/plan';
import type { TextCamera } from './camera';
import type { TextTownArt } from './town-art';
import { drawStillWays } from './ways';

/** By the headings in which a kerb leads on, a bit for each. */
const KERBS = ' ─│└──┘┴│┌│├┐┬┤┼';
/** One lot in so many is built on, and a lawn in ASCII has a dot in every so many columns. */
const LOTS_TO_A_BUILDING = 3;
const LAWN_PITCH = 4;
const CONFETTI_PITCH = 13;

/** Draws what never moves: streets and their markings, kerbs, buildings and lawns. */
class TownDrawer {
  private readonly places: Point[];
  /** The map's piece at each character, with a rim of one around the pane. */
  private readonly pieces: string[][];
  /** By line and column, whether a character is still lawn. */
  private readonly isFree: boolean[][];
  /** Streets are black channels in a shaded lawn. ASCII has no shade, so there they have kerbs. */
  private readonly isShaded: boolean;
  private lots = 0;

  constructor(
    private readonly pane: Pane,
    private readonly camera: TextCamera,
    private readonly rows: string[],
    private readonly art: TextTownArt,
    private readonly plan: Plan,
  ) {
    const columns = range(0, pane.width - 1);
    const lines = range(0, pane.height - 1);
    this.places = lines.flatMap((y) => columns.map((x) => ({ x, y })));
    this.isShaded = pane.look.charset !== 'ascii';
    this.isFree = lines.map(() => columns.map(() => false));
    this.pieces = range(-1, pane.height).map((y) => range(-1, pane.width).map((x) => this.pieceUnder({ x, y })));
  }

  draw(): void {
    const { places, art, camera } = this;
    for (const at of places) this.drawGround(at);
    // The largest buildings would dwarf the smallest cars.
    const buildings = art.buildings.slice(camera.slot.height > 1 ? 0 : 1);
    for (const building of buildings) for (const at of places) this.build(at, building);
    drawStillWays(this.pane, camera, this.plan);
  }

  /** A roundabout's ring and a one-way street have no dashes, like a crossing. */
  private pieceUnder(character: Point): string {
    const { camera, plan } = this;
    const cell = camera.cellUnder(character);
    const block = camera.blockAt(character);
    const piece = pieceOrBeyond(this.rows, block);
    if (plan.toRoundabout(cell) < RING_RADIUS) return '+';
    if (piece === ' ' || !plan.isOneWay(block)) return piece;
    return plan.isVerge(cell) ? ' ' : '+';
  }

  private isStreet({ x, y }: Point): boolean {
    return this.pieces[y + 1][x + 1] !== ' ';
  }

  private drawGround(at: Point): void {
    const { pane, art } = this;
    const { x, y } = at;
    if (this.isStreet(at)) return pane.put(x, y, this.markingAt(at), art.marking);
    const kerb = this.kerbAt(at);
    const isKerb = kerb !== ' ';
    this.isFree[y][x] = !isKerb && !this.plan.isOnRoute(this.camera.blockAt(at));
    if (art.confetti && !isKerb && (x + 5 * y) % CONFETTI_PITCH === 0) pane.put(x, y, art.confetti, art.lawn);
    else if (this.isShaded) pane.put(x, y, '░', art.lawn);
    else if (isKerb) pane.put(x, y, kerb, art.kerb);
    else pane.put(x, y, (x + 2 * y) % LAWN_PITCH ? ' ' : '.', art.lawn);
  }

  /** Dashes between the lanes. */
  private markingAt(at: Point): string {
    const { slot } = this.camera;
    const block = this.camera.blockRect(this.camera.blockAt(at));
    const x = at.x - block.x;
    const y = at.y - block.y;
    const piece = this.pieces[at.y + 1][at.x + 1];
    if (piece === '-' && y === slot.height - 1 && x % slot.width < slot.width / 2) return '_';
    return piece === '|' && slot.width > 2 && x === slot.width - 1 && y % 2 === 0 ? '|' : ' ';
  }

  /** A kerb leads on to each neighbour with which it runs along a street. */
  private kerbAt(at: Point): string {
    let arms = 0;
    for (const heading of HEADINGS) {
      const next = beside(at, heading);
      const isAlongStreet = (side: number): boolean =>
        this.isStreet(beside(at, side % 4)) || this.isStreet(beside(next, side % 4));
      if (!this.isStreet(next) && (isAlongStreet(heading + 1) || isAlongStreet(heading + 3))) arms |= 1 << heading;
    }
    return KERBS[arms];
  }

  private hasRoom({ x, y }: Point, { width, height }: Size): boolean {
    for (let line = y; line < y + height; line++)
      for (let column = x; column < x + width; column++) if (!this.isFree[line]?.[column]) return false;
    return true;
  }

  /** A building keeps some lawn around it, where nothing else is built. */
  private build({ x, y }: Point, building: TextArt): void {
    const { landmarks } = this.art;
    const turn = this.lots % LOTS_TO_A_BUILDING;
    const landmark = turn === 1 ? landmarks[Math.floor(this.lots / LOTS_TO_A_BUILDING) % landmarks.length] : undefined;
    const { width, height } = landmark ?? building;
    if (!this.hasRoom({ x, y }, { width: width + 2, height })) return;
    for (const line of this.isFree.slice(Math.max(0, y - 1), y + height + 1)) line.fill(false, x, x + width + 2);
    this.lots++;
    if (landmark || !turn) this.pane.draw(landmark ?? building, x + 1, y);
  }
}

export function drawTown(pane: Pane, camera: TextCamera, rows: string[], art: TextTownArt, plan = new Plan()): void {
  new TownDrawer(pane, camera, rows, art, plan).draw();
}
