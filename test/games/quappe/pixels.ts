import { BLACK } from '../../../src/video/colour';

export const ODD_WINDOWS = [
  { width: 80, height: 61 },
  { width: 251, height: 24 },
  { width: 113, height: 31 },
];

/** The pixels of a picture that have this colour, from the top down. */
export function placesOf({ pixels, width }, colour) {
  const places = [];
  for (let at = pixels.indexOf(colour); at >= 0; at = pixels.indexOf(colour, at + 1))
    places.push({ x: at % width, y: Math.floor(at / width) });
  return places;
}

/** Whether nothing is left black between the status line and the key bar. */
export function isFilled({ pixels, width }) {
  return !pixels.subarray(8 * width, -8 * width).includes(BLACK);
}
