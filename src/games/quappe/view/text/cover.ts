import type { Rect } from '../../../../core/geometry';
import type { Pane } from '../../../../video/pane';
import type { TextCover } from '../../../view';
import { FLIES } from './animals';
import { CROCODILES } from './crocodiles';
import { LOGS, SWIMMING_TURTLES } from './floats';
import { KARL } from './frogs';
import type { Shape } from './shape';
import { KERB, SEASONS, strew, writeLaneLine, writeWater } from './terrain';
import { VEHICLES } from './vehicles';

/** Widths and places are in columns of the small art, of which the scene repeats after this many. */
const STRIDE = 46;
const VEHICLE_WIDTHS = [6, 6, 6, 11, 4];
const [SPRING] = SEASONS;

class Scene {
  /** 1 for the small art, and 2 for the large. */
  private readonly scale: number;
  private readonly rowHeight: number;
  /** The first line of the water, of the grass and of the road. */
  private readonly shore: number;
  private readonly bank: number;
  private readonly kerb: number;

  constructor(private readonly pane: Pane) {
    this.scale = pane.height >= 20 && pane.width >= 70 ? 2 : 1;
    this.rowHeight = this.scale + 1;
    this.shore = Math.ceil(pane.height / 16);
    this.kerb = pane.height - 1 - this.rowHeight * Math.max(1, Math.floor(pane.height / 14));
    this.bank = this.kerb - this.rowHeight;
  }

  write(): void {
    const { pane, bank, kerb } = this;
    const band = (y: number, height: number): Rect => ({ x: 0, y, width: pane.width, height });
    writeWater(pane, band(0, bank), SPRING.water);
    strew(pane, band(0, this.shore), SPRING.hedge);
    strew(pane, band(bank, this.rowHeight), SPRING.grass);
    pane.fill(' ', KERB, band(kerb, pane.height));
    pane.fill('═', KERB, band(kerb, 1));
    this.writeRivers();
    this.writeTraffic();
    const karl = KARL.sitting.within({ width: 10 + 2 * (this.scale - 1), height: 4 });
    pane.draw(karl, (pane.width - karl.width) >> 1, kerb - karl.height);
    this.put(FLIES[0], (pane.width / 2 + 8) / this.scale, bank + 1, 3);
  }

  private put(shape: Shape, x: number, bottom: number, width: number, isMirrored = false): void {
    const art = shape.within({ width: width * this.scale, height: this.rowHeight });
    this.pane.draw(isMirrored ? art.mirrored : art, Math.round(x * this.scale), bottom - art.height);
  }

  private writeRivers(): void {
    const { pane, rowHeight } = this;
    for (let river = 0, bottom = this.bank - 1; bottom - rowHeight >= this.shore; river++, bottom -= rowHeight + 1) {
      for (let x = 1 - ((river * 17) % STRIDE); x * this.scale < pane.width; x += STRIDE) {
        if (river % 2) this.put(pane.isMono ? LOGS.mono : LOGS.colour, x + 21, bottom, 26);
        else this.writeSwimmers(x, bottom);
      }
    }
  }

  private writeSwimmers(x: number, bottom: number): void {
    for (const turtle of [0, 1, 2]) this.put(SWIMMING_TURTLES[turtle % 2], x + 6 * turtle, bottom, 5);
    this.put(CROCODILES.deadly, x + 30, bottom, 16, true);
  }

  private writeTraffic(): void {
    const { pane, rowHeight } = this;
    for (let lane = 0, bottom = this.kerb + 1 + rowHeight; bottom <= pane.height; lane++, bottom += rowHeight) {
      if (bottom < pane.height) writeLaneLine(pane, bottom - 1);
      for (let car = 0, x = 3 - 7 * lane; x * this.scale < pane.width; car++, x += 18) {
        const item = (2 * lane + 3 * car) % VEHICLES.length;
        this.put(VEHICLES[item], x, bottom, VEHICLE_WIDTHS[item], lane % 2 === 1);
      }
    }
  }
}

/** Karl sits on the grass, between the road and the river. */
export const cover: TextCover = (pane) => new Scene(pane).write();
