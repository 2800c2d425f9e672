import { Memo } from '../../../../../core/memo';
import { clamp, wrap } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Model } from '../../../../../video/pixels/model';
import type { Mood } from '../../moods';
import type { Easel } from '../easel';
import { RANGE_HEIGHT, cloudsOf, paintAir, paintRange, paintWoods } from './layers';

/** The share of the camera's way that each layer goes. */
const PARALLAX = { clouds: 0.08, range: 0.16, woods: 0.38 };
/** In units. */
const CLOUD_GAP = 95;
const WOODS_RISE = 34;
/** Units that a cloud drifts in a beat. */
const DRIFT = 0.2;

interface Layers {
  air: Bitmap;
  clouds: Model[];
  range: Bitmap;
  woods: Bitmap;
}

/** All that lies behind the ground. */
export class Sky {
  private readonly layers = new Memo<Layers>();

  constructor(
    private readonly mood: Mood,
    private readonly scale: number,
  ) {}

  /** `horizon` is a pixel of the map. The ground hides all below the picture's first `rows`. */
  draw({ bitmap: whole, corner, beat }: Easel, horizon: number, rows: number): void {
    const { mood, scale } = this;
    const bitmap = new Bitmap(whole.width, clamp(rows, 0, whole.height), whole.pixels);
    const { air, clouds, range, woods } = this.layers.get([whole.width, whole.height], () => ({
      air: paintAir(mood, whole, scale),
      clouds: cloudsOf(mood),
      range: paintRange(mood, scale),
      woods: paintWoods(mood, scale),
    }));
    const middle = whole.height / 2;
    const levelOf = (share: number): number => middle + share * (horizon - corner.y - middle);
    // Deep in a valley the layers stop, so that they still reach the bottom.
    const woodsTop = Math.round(
      Math.max(levelOf(PARALLAX.woods) - WOODS_RISE * scale, Math.min(middle / 2, whole.height - woods.height)),
    );
    const rangeTop = Math.round(
      Math.max(levelOf(PARALLAX.range) - 4 * scale, woodsTop + 24 * scale) - (RANGE_HEIGHT - 8) * scale,
    );
    bitmap.pixels.set(air.pixels.subarray(0, bitmap.width * bitmap.height));
    const count = Math.ceil(bitmap.width / (CLOUD_GAP * scale)) + 1;
    for (let cloud = 0; cloud < count; cloud++) {
      const place = scale * (CLOUD_GAP * cloud + DRIFT * beat) - PARALLAX.clouds * corner.x;
      const y = Math.max(middle / 2, levelOf(PARALLAX.clouds)) * (0.02 + (scramble(cloud, mood.sun) % 8) / 20);
      bitmap.draw(clouds[cloud % clouds.length].scaled(scale), wrap(place, count * CLOUD_GAP * scale) - 70 * scale, y);
    }
    drawLayer(bitmap, range, PARALLAX.range * corner.x, rangeTop, woodsTop + 40 * scale);
    drawLayer(bitmap, woods, PARALLAX.woods * corner.x, woodsTop, bitmap.height);
  }
}

/** Its last colour goes on down to `bottom`. */
function drawLayer(bitmap: Bitmap, layer: Bitmap, shift: number, top: number, bottom: number): void {
  for (let x = -wrap(Math.round(shift), layer.width); x < bitmap.width; x += layer.width) bitmap.draw(layer, x, top);
  bitmap.rect(0, top + layer.height, bitmap.width, bottom - top - layer.height, layer.at(0, layer.height - 1));
}
