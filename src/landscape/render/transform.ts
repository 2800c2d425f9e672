import { ONE, cosine, product, scale, sine } from '../arithmetic';
import type { Layer } from './layout';
import { US, VS } from './pixel-lists';
import { applyTurbulence } from './turbulence';

function zoomWhole(count: number, zoomX: number, zoomY: number, left: number, top: number): void {
  for (let index = 0; index < count; index++) {
    US[index] = Math.imul(US[index], zoomX) - left;
    VS[index] = Math.imul(VS[index], zoomY) - top;
  }
}

function zoomFixed(count: number, zoomX: number, zoomY: number, left: number, top: number): void {
  for (let index = 0; index < count; index++) {
    US[index] = scale(US[index], zoomX) - left;
    VS[index] = scale(VS[index], zoomY) - top;
  }
}

function rotateAll(count: number, cos: number, sin: number): void {
  for (let index = 0; index < count; index++) {
    const u = US[index],
      v = VS[index];
    US[index] = product(u, cos) - product(v, sin);
    VS[index] = product(v, cos) + product(u, sin);
  }
}

/** Turns the pixels in US and VS into the coordinates that a layer's algorithm sees: turbulence, rotation, zoom, offset. */
export function transform(layer: Layer, count: number): void {
  const { zoomX, zoomY, rotate, turbulence } = layer;
  const zoom = turbulence || rotate ? zoomFixed : zoomWhole;
  if (zoom === zoomFixed) {
    zoomWhole(count, ONE, ONE, 0, 0);
    applyTurbulence(layer, count);
  }
  if (rotate) rotateAll(count, cosine(rotate << 16), sine(rotate << 16));
  zoom(count, zoomX, zoomY, Math.imul(layer.offsetX, zoomX), Math.imul(layer.offsetY, zoomY));
}

/** The box in those coordinates. The far ends are outside it. */
export function looseBounds({
  x,
  y,
  width,
  height,
  zoomX,
  zoomY,
}: Layer): [left: number, top: number, right: number, bottom: number] {
  return [Math.imul(x, zoomX), Math.imul(y, zoomY), Math.imul(x + width, zoomX), Math.imul(y + height, zoomY)];
}
