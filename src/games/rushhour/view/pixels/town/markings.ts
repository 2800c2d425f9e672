import type { Point } from '../../../../../core/geometry';
import { CLEAR } from '../../../../../video/colour';
import { HEADINGS, STEPS, beside } from '../../../rules/level';
import { armsAt, pieceAt, piecesOf } from '../../../rules/streets';
import type { Plan } from '../../ways/plan';
import { flowerBed } from '../lots/grounds';
import { fountain, placeLamp, placeProp } from '../lots/props';
import { ASPHALT, PAVING } from '../palette';
import { headed, isInArrow, middle } from '../sprites';
import type { Site } from './site';
import { pavementWidth, type Streets } from './streets';

/** In cells. Cars pass at a distance of one from its middle. */
const ISLAND_RADIUS = 0.66;

/** Paints what is on the streets, and puts up what stands along them. */
export class Markings {
  constructor(
    private readonly site: Site,
    private readonly streets: Streets,
    private readonly rows: string[],
    private readonly plan: Plan,
  ) {}

  paint(): void {
    const { site, rows, plan } = this;
    for (const block of piecesOf(rows)) {
      if (pieceAt(rows, block) === '+') site.lamps.push(middle(site.camera.pixelsOfBlock(block)));
      if (pieceAt(rows, block) === '+' || plan.isOnRoute(block)) continue;
      const axis = Number(pieceAt(rows, block) === '|');
      const junctions = HEADINGS.filter((way) => way % 2 === axis && armsAt(rows, beside(block, way)).length > 2);
      const isAtRing = plan.toRoundabout({ x: 2 * block.x + 1, y: 2 * block.y + 1 }) < 2.5;
      if (!isAtRing) this.paintStreet(block, axis, junctions);
      if (!junctions.length) this.furnish(block, axis);
    }
    const size = site.px(7) | 1;
    for (const { at, heading } of plan.arrows) {
      const { x, y } = site.camera.middleOf(at);
      const arrow = headed(size, heading, (ahead, aside) => (isInArrow(size, ahead, aside) ? ASPHALT[4] : CLEAR));
      site.ground.drawCentred(arrow, x, y);
    }
    for (const centre of plan.roundabouts) this.paintIsland(site.camera.pixelOf(centre));
  }

  /** The middle line is unbroken before junctions, which lie in these directions. */
  private paintStreet(block: Point, axis: number, junctions: number[]): void {
    const { site, streets } = this;
    const rect = site.camera.pixelsOfBlock(block);
    const { cell } = site.camera;
    const line = site.px(0.8);
    const hasLine = !this.plan.isOneWay(block);
    site.cover(rect, (x, y) => {
      const [along, across] = axis ? [y, x] : [x, y];
      const gaps = junctions.map((way) => (STEPS[way].x + STEPS[way].y > 0 ? 2 * cell - 1 - along : along));
      const toJunction = Math.min(...gaps);
      if (streets.distanceAt(rect.x + x, rect.y + y)) return CLEAR;
      if (!hasLine || across < cell - (line >> 1) || across >= cell - (line >> 1) + line) return CLEAR;
      if (toJunction < Infinity) return ASPHALT[4];
      return (along + cell / 4) % cell >= cell / 2 ? ASPHALT[4] : CLEAR;
    });
  }

  /** Lamps take turns on the two sides. */
  private furnish(block: Point, axis: number): void {
    const { site, plan } = this;
    const { camera } = site;
    const centre = middle(camera.pixelsOfBlock(block));
    const side = (block.x + block.y) % 2 ? 1 : -1;
    const kerbAt = (way: number): number => {
      const half = Number(way > 0);
      return plan.isVerge({ x: 2 * block.x + half, y: 2 * block.y + half }) ? 0 : way * camera.cell;
    };
    const back = pavementWidth(camera) - 1;
    if (axis) {
      placeLamp(site, centre.x + kerbAt(side) + side * back, centre.y + site.px(3));
      placeProp(site, centre.x + kerbAt(-side) - side * back, centre.y);
    } else {
      // On the near side, a lamp stands back so far that it hides no car.
      placeLamp(site, centre.x, centre.y + kerbAt(side) + (side > 0 ? site.px(9) : 2 - back));
    }
  }

  private paintIsland({ x, y }: Point): void {
    const { site } = this;
    const radius = ISLAND_RADIUS * site.camera.cell;
    site.ground.ellipse(x + 0.5, y + 1, radius, radius, ASPHALT[0]);
    site.ground.ellipse(x, y, radius, radius, PAVING[5]);
    flowerBed(site, x, y, radius - 1, radius - 1);
    site.stand(fountain(site, 4), x, y + site.px(4));
    site.lamps.push({ x, y });
  }
}
