import { createHash } from 'node:crypto';
import type { Size } from '../core/geometry';
import type { Meter } from '../core/progress';
import { MapError, attempt } from '../landscape/map-error';
import type { MapImage, PaintFacts } from '../landscape/render/map-image';
import type { Picture } from '../landscape/render/picture';
import { pictureOf, type LandscapeMap } from '../landscape/scenario/map';

const LARGEST_THUMBNAIL: Size = { width: 160, height: 120 };
/** Each delivery costs a frame, and a small map takes far less time than that. */
const DELIVERY_MS = 120;

export interface SampleOrder {
  map: LandscapeMap;
  seeds: number[];
}

/** What a seed makes of a map. */
export interface SeedPicture {
  size: Size;
  /** No two of its paints are alike. */
  thumbnail: MapImage;
  /** By paint, its share of the whole map. */
  shares: number[];
  /** The same for two seeds that give the same map. */
  hash: string;
}

export type SeedSample = SeedPicture | { error: string };

/** The pixels by what they are made of, whichever layer painted them. Paints are numbered as they first appear. */
function byPaint(picture: Picture): { pixels: Uint16Array; paints: PaintFacts[]; counts: number[] } {
  const layers = picture.byPainter((layer) => layer);
  const paints: PaintFacts[] = [];
  const counts: number[] = [];
  const numbersByKey = new Map<string, number>();
  const numberOf = (painter: number): number => {
    const { material, texture, sub = false } = layers[painter] ?? {};
    const paint = material ? { material, texture, isUnderground: sub } : { isUnderground: false };
    const key = JSON.stringify(paint);
    if (!numbersByKey.has(key)) {
      numbersByKey.set(key, paints.push(paint) - 1);
      counts.push(0);
    }
    return numbersByKey.get(key)!;
  };
  const { painters } = picture;
  const numbers = new Int32Array(layers.length).fill(-1);
  const pixels = new Uint16Array(painters.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const painter = painters[pixel];
    if (numbers[painter] < 0) numbers[painter] = numberOf(painter);
    pixels[pixel] = numbers[painter];
    counts[numbers[painter]]++;
  }
  return { pixels, paints, counts };
}

function summaryOf(picture: Picture): SeedPicture {
  const { pixels, paints, counts } = byPaint(picture);
  const scale = Math.min(1, LARGEST_THUMBNAIL.width / picture.width, LARGEST_THUMBNAIL.height / picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const painters = new Uint16Array(width * height).map((_, index) => {
    const x = Math.floor((((index % width) + 0.5) * picture.width) / width);
    const y = Math.floor(((Math.floor(index / width) + 0.5) * picture.height) / height);
    return pixels[y * picture.width + x];
  });
  return {
    size: { width, height },
    thumbnail: { painters, paints },
    shares: counts.map((count) => count / pixels.length),
    hash: createHash('sha1').update(JSON.stringify(paints)).update(pixels).digest('base64'),
  };
}

/** Renders a map at its full size with each seed, so that the shares are exact. */
export function sampleSeeds({ map, seeds }: SampleOrder, meter: Meter, deliver: (samples: SeedSample[]) => void): void {
  const waiting: SeedSample[] = [];
  let deliveredAt = -Infinity;
  for (const seed of seeds) {
    const sample = attempt(() => summaryOf(pictureOf(map, seed).advance()));
    waiting.push(sample instanceof MapError ? { error: sample.message } : sample);
    if (meter.now() - deliveredAt < DELIVERY_MS && seed !== seeds.at(-1)) continue;
    deliver(waiting.splice(0));
    deliveredAt = meter.now();
  }
}
