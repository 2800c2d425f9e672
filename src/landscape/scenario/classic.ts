import type { Size } from '../../core/geometry';
import { clamp, sum } from '../../core/numbers';
import { quoted } from '../../text/phrases';
import { draw, type EngineRandom } from '../arithmetic';
import type { Paint, Painting } from '../render/scene';
import type { IniFile } from './entries';
import { widening } from './size';
import { paintNamed } from './texture-map';

const MOST_LAYERS = 10;
/** A layer's count is for a map of this many pixels. */
const USUAL_AREA = 15_000;
const MOST_SPOTS = 2_000_000;
const SKY = 0,
  GROUND = 1,
  LIQUID = 2;

/** Std, Rnd, Min and Max. */
type Spread = number[];

/** What Scenario.txt tells the older generator. */
export interface ClassicTerms {
  amplitude: Spread;
  phase: Spread;
  period: Spread;
  random: Spread;
  liquidLevel: Spread;
  /** The period is multiplied by this. */
  widening: number;
  ground: Paint;
  liquid: Paint;
  layers: { paint: Paint; count: number }[];
}

function spotsFor(count: number, { width, height }: Size): number {
  return Math.trunc((count * width * height) / USUAL_AREA);
}

function layersIn(ini: IniFile, size: Size): ClassicTerms['layers'] {
  const { value = '', at = 0 } = ini.get('Landscape.Layers') ?? {};
  const parts = value.split(';').filter((part) => part.trim());
  const layers = parts.slice(0, MOST_LAYERS).flatMap((part) => {
    const [, name, count = '0'] = /^\s*([\w-]+)\s*(?:=\s*([-+]?\d+)\s*)?$/.exec(part.slice(0, 200)) ?? [];
    if (!name) ini.findings.error(at, `Layers takes entries such as Rock=7, parted by ;, not ${quoted(part)}`);
    return name ? [{ paint: paintNamed(name, true, 'rough'), count: Math.max(0, Number(count)) }] : [];
  });
  if (parts.length > MOST_LAYERS) ini.findings.warning(at, `only the first ${MOST_LAYERS} layers are painted`);
  if (spotsFor(sum(layers.map(({ count }) => count)), size) > MOST_SPOTS)
    ini.findings.error(at, 'these layers would make too many spots at this size: the limit is 2 million');
  return layers;
}

export function classicTerms(ini: IniFile, size: Size, players?: number): ClassicTerms {
  const spread = (key: string, usual: number): Spread => ini.numbers(`Landscape.${key}`, [usual, 0, 0, 100]);
  const paint = (key: string, usual: string, sub: boolean): Paint =>
    paintNamed(/^[\w-]+/.exec(ini.get(`Landscape.${key}`)?.value ?? '')?.[0] ?? usual, sub, 'smooth');
  return {
    amplitude: spread('Amplitude', 0),
    phase: spread('Phase', 50),
    period: spread('Period', 15),
    random: spread('Random', 0),
    liquidLevel: spread('LiquidLevel', 0),
    widening: widening(ini, players),
    ground: paint('Material', 'Earth', true),
    liquid: paint('Liquid', 'Water', false),
    layers: layersIn(ini, size),
  };
}

function valueOf([usual, spread, least, most]: Spread, random: EngineRandom): number {
  return clamp(usual + draw(random, 2 * spread + 1) - spread, least, most);
}

/** A sine wave, and a random walk on top of it. */
function paintGround({ size: { width, height }, pixels }: Painting, terms: ClassicTerms, random: EngineRandom): void {
  const amplitude = valueOf(terms.amplitude, random);
  const phase = valueOf(terms.phase, random);
  const period = valueOf(terms.period, random) * terms.widening;
  const roughness = valueOf(terms.random, random);
  const level = Math.trunc(Math.min(width, height) / 2);
  const reach = Math.trunc((3 * level) / 4);
  let walk = (draw(random, 2001) - 1000) / 1000;
  let trend = (draw(random, 201) - 100) / 20_000;
  for (let x = 0; x < width; x++) {
    walk += trend;
    trend = clamp(trend + (draw(random, 101) - 50) / 10_000, -0.05, 0.05);
    if (walk < -0.5) trend += 0.01;
    if (walk > 0.5) trend -= 0.01;
    const angle = (((20 * Math.PI * period) / 100) * x) / width + (2 * Math.PI * phase) / 100;
    // eslint-disable-next-line no-restricted-properties -- The engine uses its platform's sine here too.
    const wave = (Math.sin(angle) * amplitude) / 100;
    const top = level + clamp(Math.trunc(reach * (wave + (walk * roughness) / 100)), -reach, reach);
    for (let y = top; y < height; y++) pixels[y * width + x] = GROUND;
  }
}

/** A short trail of strokes, somewhere in the ground. */
function paintSpot({ size: { width, height }, pixels }: Painting, painter: number, random: EngineRandom): void {
  const paint = (x: number, y: number): void => {
    if (x >= 0 && x < width && pixels[y * width + x] === GROUND) pixels[y * width + x] = painter;
  };
  let x = draw(random, width);
  let y = 0;
  while (y < height && pixels[y * width + x] !== GROUND) y++;
  y += 5 + draw(random, height - y - 10);
  for (let steps = draw(random, 15); steps > 0; steps--) {
    x += draw(random, 9) - 4;
    y += draw(random, 3) - 1;
    for (let right = draw(random, 3); right <= 4; right++) {
      paint(x + right, y);
      paint(x + right + 1, y + 1);
    }
  }
}

/** The map of Clonk's older generator. */
export function classicPainting(terms: ClassicTerms, size: Size, seed: number): Painting {
  const { ground, liquid, layers } = terms;
  const random = { state: seed | 0 };
  const pixels = new Uint8Array(size.width * size.height);
  const painting = { size, pixels, layers: [ground, liquid, ...layers.map(({ paint }) => paint)] };
  paintGround(painting, terms, random);
  const surface = Math.trunc((size.height * (100 - valueOf(terms.liquidLevel, random))) / 100);
  for (let pixel = Math.max(0, surface * size.width); pixel < pixels.length; pixel++)
    if (pixels[pixel] === SKY) pixels[pixel] = LIQUID;
  layers.forEach(({ paint, count }, index) => {
    const isGround = paint.material === ground.material && paint.texture === ground.texture;
    for (let spots = spotsFor(count, size); spots > 0; spots--)
      paintSpot(painting, isGround ? GROUND : LIQUID + 1 + index, random);
  });
  return painting;
}
