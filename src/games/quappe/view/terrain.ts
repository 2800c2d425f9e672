// One row of each kind of ground, in any theme. A salt makes rows of one kind differ.

import { scramble } from '../../../core/random';
import type { Canvas } from '../../../video/canvas';
import { DOTS_PER_LINE } from '../../../video/dots';
import type { ColourMode } from '../../../video/look';
import { noise } from '../../../video/paint';
import type { Prop } from './art/props';
import type { Theme } from './art/themes';
import type { Band } from './layout';

/** Whether a dot of a row, counted from the row's corner, has the second colour. */
type Pattern = (x: number, y: number, height: number, salt: number) => boolean;

const GRAINS: Record<Theme['grain'], Pattern> = {
  patches: (x, y, _, salt) => noise(x / 2.5, y / 1.5, salt) > 0.62,
  stripes: (x, _, height) => Math.floor(x / (2 * height)) % 2 === 0,
  slabs: (x, y, height) => (Math.floor(x / height) + Math.floor(y / Math.ceil(height / 2))) % 2 === 0,
};

const MARKINGS: Record<Theme['marking'], Pattern> = {
  dashes: (x, _, height) => x % (3 * height) < height,
  dots: (x, _, height) => x % (2 * height) === 0,
  line: (x, _, height) => x % (6 * height) < 5 * height,
  ruts: (x, _, height, salt) => noise(x / height, 0, salt) > 0.45,
  cobbles: (x, _, __, salt) => (x + 2 * salt) % 4 < 2,
};

export class Terrain {
  constructor(
    private readonly canvas: Canvas,
    private readonly theme: Theme,
    private readonly colours: ColourMode,
  ) {}

  paintWater(band: Band): void {
    this.fill(band, 'water');
  }

  /** The marking lies on the lane's lowest dots, between the wheels. */
  paintLane(band: Band, isMarked: boolean, salt = 0): void {
    const { canvas, theme, colours } = this;
    this.fill(band, 'road');
    if (!isMarked) return;
    for (let x = 0; x < canvas.width; x++) {
      if (MARKINGS[theme.marking](x, 0, band.height, salt))
        canvas.rect(x, band.top + band.height - 1, 1, 1, theme.laneLine[colours]);
    }
  }

  paintVerge(band: Band, salt = 0): void {
    const { onVerge, grain } = this.theme;
    this.fill(band, 'lawn');
    this.speckle(band, 'tuft', GRAINS[grain], salt);
    if (!onVerge.length) return;
    // Small, so that none is taken for a thing that moves, and on whole lines.
    const height = band.height < 6 ? 2 : 4;
    const top = DOTS_PER_LINE * Math.ceil(band.top / DOTS_PER_LINE);
    const pitch = 5 * height;
    for (let x = 0; x < this.canvas.width; x += pitch) {
      const bits = scramble(x, salt);
      this.stand(onVerge[(bits >>> 8) % onVerge.length], x + height + (bits % (3 * height)), { top, height });
    }
  }

  /** `places` are the middles of its trees, houses or rocks. */
  paintBank(band: Band, places: number[]): void {
    const { onBank } = this.theme;
    this.fill(band, 'hedge');
    this.speckle(band, 'leaves', GRAINS.patches, 3);
    const height = Math.min(band.height, DOTS_PER_LINE * Math.round(this.canvas.width / 40));
    const top = band.top + band.height - height;
    places.forEach((middle, index) => this.stand(onBank[index % onBank.length], middle, { top, height }));
  }

  private fill({ top, height }: Band, part: 'water' | 'road' | 'lawn' | 'hedge'): void {
    this.canvas.rect(0, top, this.canvas.width, height, this.theme[part][this.colours]);
  }

  private speckle({ top, height }: Band, part: 'tuft' | 'leaves', pattern: Pattern, salt: number): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < this.canvas.width; x++) {
        if (pattern(x, y, height, salt)) this.canvas.rect(x, top + y, 1, 1, this.theme[part][this.colours]);
      }
    }
  }

  private stand({ art, aspect }: Prop, middle: number, { top, height }: Band): void {
    const width = Math.round(aspect * height);
    this.canvas.draw(art, { x: Math.round(middle - width / 2), y: top, width, height }, this.colours);
  }
}
