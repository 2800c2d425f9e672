import { attribute } from '../../../../video/attributes';
import { LIGHT_RED, RED } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { areaBelowStatus } from '../../../view';
import type { Network } from '../../rules/network';
import type { RushState } from '../../rules/state';
import { jammingStreet } from '../alarm';
import { drawLayBys } from '../lay-bys';
import { drawMoods } from '../notices/moods';
import { ringOf, type Looks, type TownPicture } from '../picture';
import { sightingsOf } from '../sightings';
import { drawSignals } from '../signals';
import { Plan } from '../ways/plan';
import { drawTextBarriers } from './barriers';
import { textCameraForTown, type TextCamera } from './camera';
import { drawTextCars } from './cars';
import { drawCorners } from './cursor';
import { drawTown } from './town';
import { textTownArt } from './town-art';
import { drawMovingWays } from './ways';

const JAMMING_STREET = attribute(LIGHT_RED, RED);

export class TextPicture implements TownPicture {
  readonly camera: TextCamera;
  private readonly town: Frame;
  private readonly gfx: number;

  constructor(frame: Frame, network: Network, { palette, backItem, gfx, scenery }: Looks) {
    const area = { ...areaBelowStatus(frame), y: 0 };
    this.camera = textCameraForTown(area, network);
    this.town = new Frame(area.width, area.height, frame.look);
    this.gfx = gfx;
    drawTown(
      new Pane(this.town, area),
      this.camera,
      network.rows,
      textTownArt(palette, backItem, scenery),
      new Plan(network),
    );
  }

  draw(frame: Frame, state: RushState): void {
    const { camera } = this;
    const area = areaBelowStatus(frame);
    const pane = new Pane(frame, area);
    const cars = sightingsOf(state, frame.look);
    frame.copy(this.town, area.y);
    for (const at of jammingStreet(state, frame.look)) pane.fill(' ', JAMMING_STREET, camera.slotRect(at));
    drawMovingWays(pane, camera, state);
    drawMoods(pane, camera, state, cars);
    drawTextBarriers(pane, camera, state.traffic);
    this.drawCursors(pane, state);
    drawLayBys(pane, camera, state);
    drawSignals(pane, camera, state);
    drawTextCars(pane, camera, cars, this.gfx);
  }

  private drawCursors(pane: Pane, { cursors, traffic }: RushState): void {
    const { camera } = this;
    const { width, height } = camera.cursorReach;
    cursors.forEach((at, seat) => {
      const ring = ringOf(cursors, seat);
      const reach = { width: width + ring, height: lineAt(height) + ring };
      drawCorners(pane, camera.blockRect(traffic.network.crossings[at]), reach, seat);
    });
  }
}
