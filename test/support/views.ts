import { range } from '../../src/core/numbers';
import { createAdapter } from '../../src/video/adapters';
import { Composition } from '../../src/video/compose';
import { flatten } from '../../src/video/flatten';
import { Frame, STANDARD_SIZE } from '../../src/video/frame';
import { STANDARD_LOOK } from '../../src/video/look';
import { setupOf } from './actions';

export const lookOf = (name, mode = {}) => createAdapter({ name, depth: '24-bit', ...mode }).look;

export const PIXEL_LOOK = lookOf('vga', { hasImages: true });

/** A view's frame in pixels: its text, and the picture behind that. */
export function drawnInPixels(view, state, { window = STANDARD_SIZE, look = PIXEL_LOOK, ...context } = {}) {
  const frame = new Frame(window.width, window.height, look);
  view.draw(state, frame, { ticks: 0, keysFor: () => ['K'], setup: setupOf(state), ...context });
  const picture = new Composition(window);
  picture.take(frame);
  return { frame, picture };
}

export function drawn(
  view,
  state,
  { window = STANDARD_SIZE, look = STANDARD_LOOK, ...context } = {} as Record<string, never>,
) {
  const frame = new Frame(window.width, window.height, look);
  view.draw(state, frame, { ticks: 0, keysFor: () => ['K'], setup: setupOf(state), ...context });
  flatten(frame);
  return frame;
}

/** Glyphs and colours, for telling whether two pictures differ. */
export const fingerprint = ({ glyphs, fgs, bgs }: Frame) =>
  Buffer.concat([glyphs, fgs, bgs].map((part) => Buffer.from(part.buffer))).toString('latin1');

/** The glyphs that an MDA shows. */
export function monochrome(frame: Frame) {
  const adapter = createAdapter({ name: 'mda', depth: '256' });
  return [...frame.glyphs]
    .map((glyph, index) => {
      const cell = { glyph, fg: frame.fgs[index], bg: frame.bgs[index], flags: 0 };
      adapter.reduce(cell);
      return String.fromCodePoint(cell.glyph) + ((index + 1) % frame.width ? '' : '\n');
    })
    .join('');
}

export function textOf({ glyphs, width, height }: Frame) {
  return range(0, height - 1)
    .map((y) => String.fromCodePoint(...glyphs.subarray(y * width, (y + 1) * width)))
    .join('\n');
}
