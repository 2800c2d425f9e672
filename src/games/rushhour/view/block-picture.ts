import type { Canvas } from '../../../video/canvas';
import { RED } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { ink } from '../../../video/ink';
import { Pane } from '../../../video/pane';
import { areaBelowStatus } from '../../view';
import type { Network } from '../rules/network';
import type { RushState } from '../rules/state';
import { jammingStreet } from './alarm';
import { townArt } from './art';
import { SMALLEST_GOOD_CELL, cameraForTown, type Camera } from './camera';
import { SMALL_CARS } from './car-art';
import { drawCars, drawTrails } from './cars';
import { drawLayBys } from './lay-bys';
import { closedApproaches, drawBarrier, drawCursor } from './lights';
import { drawMoods } from './notices/moods';
import { ringOf, type Looks, type TownPicture } from './picture';
import { sightingsOf } from './sightings';
import { drawSignals } from './signals';
import { drawTextCars } from './text/cars';
import { drawTinyCars } from './tiny-cars';
import { paintTown } from './town';
import { drawArrows } from './ways/arrows';
import { WayPainter } from './ways/blocks';
import { Plan } from './ways/plan';

const JAMMING_STREET = ink(0x901820, RED);
/** From this size of a cell on, pixels can show a small car's windscreen. */
const SMALLEST_CAR_CELL = 4;

export class BlockPicture implements TownPicture {
  readonly camera: Camera;
  private readonly town: Canvas;
  private readonly plan: Plan;
  private readonly gfx: number;
  /** A few pixels make no circle or triangle, but characters do. */
  private readonly hasTextCars: boolean;

  constructor(frame: Frame, network: Network, { palette, backItem, gfx, scenery }: Looks) {
    this.camera = cameraForTown(frame.canvasFor(areaBelowStatus(frame)), network);
    this.plan = new Plan(network);
    paintTown(network.rows, this.camera, townArt(palette, backItem, scenery), frame.look.colours, this.plan);
    this.town = this.camera.canvas.clone();
    this.gfx = gfx;
    this.hasTextCars = this.camera.cell < (gfx === SMALL_CARS ? SMALLEST_CAR_CELL : SMALLEST_GOOD_CELL);
  }

  draw(frame: Frame, state: RushState): void {
    const { camera, gfx, hasTextCars } = this;
    const { canvas, cell, cursorReach } = camera;
    const { colours } = frame.look;
    const { traffic, cursors } = state;
    const area = areaBelowStatus(frame);
    const cars = sightingsOf(state, frame.look);
    canvas.copy(this.town);
    for (const at of jammingStreet(state, frame.look)) {
      const { x, y } = camera.dotOf(at);
      canvas.rect(x, y, cell, cell, JAMMING_STREET[colours]);
    }
    new WayPainter(camera, colours).paintMoving(state);
    drawTrails(camera, cars, colours);
    for (const approach of closedApproaches(traffic)) drawBarrier(camera, approach, colours);
    if (!hasTextCars) drawCars(camera, cars, gfx, colours);
    cursors.forEach((at, seat) => {
      const ring = ringOf(cursors, seat);
      const reach = { width: cursorReach.width + ring, height: cursorReach.height + ring };
      drawCursor(canvas, camera, traffic.network.crossings[at], seat, reach, colours);
    });
    frame.addLayer(canvas, area.x, area.y);
    const pane = new Pane(frame, area);
    drawArrows(pane, camera, this.plan, cars);
    drawMoods(pane, camera, state, cars);
    drawLayBys(pane, camera, state);
    drawSignals(pane, camera, state);
    if (hasTextCars && gfx === SMALL_CARS) drawTinyCars(pane, camera, cars);
    else if (hasTextCars) drawTextCars(pane, camera, cars, gfx);
  }
}
