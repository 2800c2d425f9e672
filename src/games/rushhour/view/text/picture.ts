import { attribute } from '../../../../video/attributes';
import { LIGHT_RED, RED } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { areaBelowStatus } from '../../../view';
import type { RushState } from '../../rules/rules';
import { jammingStreet } from '../alarm';
import { drawLayBys } from '../lay-bys';
import { ringOf, type Looks, type TownPicture } from '../picture';
import { sightingsOf } from '../sightings';
import { drawSignals } from '../signals';
import { drawTextBarriers } from './barriers';
import { textCameraForTown, type TextCamera } from './camera';
import { drawTextCars } from './cars';
import { drawCorners } from './cursor';
import { drawTown } from './town';
import { textTownArt } from './town-art';

const JAMMING_STREET = attribute(LIGHT_RED, RED);

export class TextPicture implements TownPicture {
  readonly camera: TextCamera;
  private readonly town: Frame;
  private readonly gfx: number;

  constructor(frame: Frame, rows: string[], { palette, backItem, gfx }: Looks) {
    const area = { ...areaBelowStatus(frame), y: 0 };
    this.camera = textCameraForTown(area, rows);
    this.town = new Frame(area.width, area.height, frame.look);
    this.gfx = gfx;
    drawTown(new Pane(this.town, area), this.camera, rows, textTownArt(palette, backItem));
  }

  draw(frame: Frame, state: RushState): void {
    const { camera } = this;
    const area = areaBelowStatus(frame);
    const pane = new Pane(frame, area);
    frame.copy(this.town, area.y);
    for (const at of jammingStreet(state, frame.look)) pane.fill(' ', JAMMING_STREET, camera.slotRect(at));
    drawTextBarriers(pane, camera, state.traffic);
    drawLayBys(pane, camera, state);
    this.drawCursors(pane, state);
    drawSignals(pane, camera, state);
    drawTextCars(pane, camera, sightingsOf(state, frame.look), this.gfx);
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
