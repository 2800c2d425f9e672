import type { Scene } from '../scene';

export class TextScene implements Scene {
  draw: Scene['draw'] = (frame, area) => frame.fill(area, ' ', { fg: 0, bg: 0 });
}
