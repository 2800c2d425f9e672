import type { Scene } from '../scene';

export class BlockScene implements Scene {
  draw: Scene['draw'] = (frame, area) => frame.fill(area, ' ', { fg: 0, bg: 0 });
}
