import type { Pane } from '../../../../video/pane';
import type { Traffic } from '../../rules/state';
import { barrierRect, closedApproaches } from '../lights';
import { GLOWS } from '../signals';
import type { TextCamera } from './camera';

/** A double line in place of the kerb cuts off each street that must wait, so that the other runs through unbroken. */
export function drawTextBarriers(pane: Pane, camera: TextCamera, traffic: Traffic): void {
  for (const { crossing, heading, lamp } of closedApproaches(traffic))
    pane.fill(heading % 2 ? '═' : '║', GLOWS[lamp], barrierRect(camera.blockRect(crossing), heading));
}
