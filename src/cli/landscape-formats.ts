import { materialNamed } from '../landscape/materials';
import { gridLines, type Picture } from '../landscape/render/picture';
import { channels, rgb } from '../video/colour';

export type ExportFormat = 'png' | 'ansi' | 'grid';

function channelsByPainter(picture: Picture): number[][] {
  return picture.byPainter((layer) => channels(rgb(materialNamed(layer?.material).colour)));
}

function* png(picture: Picture, zoom: number): Generator<Buffer> {
  const { PNG } = require('pngjs') as typeof import('pngjs');
  const colours = channelsByPainter(picture);
  const [width, height] = [picture.width * zoom, picture.height * zoom];
  const data = Buffer.alloc(3 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / zoom) * picture.width;
    for (let x = 0; x < width; x++) {
      const colour = colours[picture.painters[row + Math.floor(x / zoom)]];
      for (let channel = 0; channel < 3; channel++) data[at++] = colour[channel];
    }
  }
  // One fixed filter, "up", is several times faster than trying all five on each row.
  yield PNG.sync.write(Object.assign(new PNG(), { width, height, data }), {
    colorType: 2,
    inputColorType: 2,
    inputHasAlpha: false,
    filterType: 2,
  });
}

/** Two rows to a line, in 24-bit colour. */
function* ansi(picture: Picture, zoom: number): Generator<string> {
  const { width, height, painters } = picture;
  const colours = channelsByPainter(picture).map((colour) => `8;2;${colour.join(';')}`);
  const colourAt = (x: number, y: number): string =>
    y < height * zoom ? colours[painters[Math.floor(y / zoom) * width + x]] : '9';
  for (let y = 0; y < height * zoom; y += 2) {
    let [line, last] = ['', ''];
    for (let x = 0; x < width; x++) {
      const style = `\x1b[3${colourAt(x, y)};4${colourAt(x, y + 1)}m`;
      line += (style === last ? '' : style) + '▀'.repeat(zoom);
      last = style;
    }
    yield `${line}\x1b[0m\n`;
  }
}

/** In pieces, because a large map's text is longer than a string can be. */
export const ENCODERS: Record<ExportFormat, (picture: Picture, zoom: number) => Iterable<Buffer | string>> = {
  png,
  ansi,
  grid: gridLines,
};
