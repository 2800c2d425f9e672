import type { Size } from '../../core/geometry';
import type { Layer } from './layout';
import type { Area } from './pixel-lists';
import { swayOf } from './turbulence';

/** Where a layer's hit test is known without the costly transformation. */
export interface Certainties {
  /** Outside this, the test gives `outside`. */
  reach: Area;
  outside: boolean;
  /** Inside this and the reach, the algorithm is set. */
  core: Area;
}

const FAR = 2 ** 30;
const EVERYWHERE: Area = [0, 0, FAR, FAR],
  NOWHERE: Area = [0, 0, 0, 0];
/** Below this many pixels, no step of the transformation wraps around. */
const TAME = 15_000;
/** The curve of `sin` is never lower than this. */
const SINE_TROUGH = 2000;

export function certaintiesOf(layer: Layer, size: Size): Certainties {
  const { x, y, width, height, offsetX, offsetY, algorithm, loose } = layer;
  const slack = swayOf(layer) + 1;
  const isTame =
    !layer.rotate &&
    [x, y, width, height, offsetX, offsetY, slack, size.width, size.height].every((each) => Math.abs(each) < TAME);
  const grown = (margin: number): Area => [
    x + offsetX - margin,
    y + offsetY - margin,
    x + offsetX + width + margin,
    y + offsetY + height + margin,
  ];
  const box: Area = [x, y, (x + width) | 0, (y + height) | 0];
  const [surelyInside, perhapsInside] = isTame ? [grown(-slack), grown(slack)] : [NOWHERE, EVERYWHERE];
  const withinBounds = loose ? surelyInside : EVERYWHERE;
  const [left, top, right, bottom] = withinBounds;
  const belowCurve: Area = [left, Math.max(top, offsetY + slack + Math.ceil(SINE_TROUGH / layer.zoomY)), right, bottom];
  const patternCore = algorithm === 'sin' && isTame ? belowCurve : NOWHERE;
  return {
    reach: loose ? perhapsInside : box,
    outside: loose && layer.invert,
    core: algorithm === 'solid' ? withinBounds : patternCore,
  };
}
