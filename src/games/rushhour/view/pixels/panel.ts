import { rgb } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { PIXEL_RESOLUTION } from '../../../../video/look';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { Surface } from '../../../../video/pixels/surface';
import type { StatusBoard } from '../status';
import { AMBER, GREEN, INK, RED, STEEL } from './palette';

const PLATE = rgb(0x1c2448);
const BEVEL = rgb(0x485888);
/** The Jam gauge, from its left to its right. */
const DANGER = [GREEN, GREEN, AMBER, AMBER, RED];

/** The status line as a dashboard, with rows of lamps for its gauges. */
export class Panel implements StatusBoard {
  private readonly surface = new Surface();
  private bitmap!: Bitmap;

  begin(frame: Frame): void {
    const bitmap = (this.bitmap = this.surface.begin(frame, { x: 0, y: 0, width: frame.width, height: 1 }));
    bitmap.fill(PLATE);
    bitmap.rect(0, 0, bitmap.width, 1, BEVEL);
    bitmap.rect(0, bitmap.height - 1, bitmap.width, 1, INK);
  }

  /** A lamp that is off still shows its colour. */
  gauge(column: number, lamps: number, share: number, kind: 'wave' | 'jam' | 'alarm'): void {
    const { bitmap } = this;
    const { width, height } = PIXEL_RESOLUTION;
    bitmap.rect(column * width - 2, 0, lamps * width + 3, height, STEEL[3]);
    bitmap.rect(column * width - 1, 1, lamps * width + 1, height - 2, INK);
    for (let lamp = 0; lamp < lamps; lamp++) {
      const danger = DANGER[Math.floor((DANGER.length * lamp) / lamps)];
      const shades = { wave: GREEN, jam: danger, alarm: RED }[kind];
      const isOn = lamp < share * lamps;
      const x = (column + lamp) * width;
      bitmap.rect(x, 2, width - 1, height - 4, shades[isOn ? 3 : 0]);
      bitmap.rect(x, 2, width - 1, 1, shades[isOn ? 5 : 1]);
    }
  }
}
