import { readFileSync, rmSync } from 'node:fs';
import { PNG } from 'pngjs';
import { decode } from 'sixel';
import { glyphWidth } from '../../src/text/width';

const TOKEN =
  /\x1b_G([^\x1b]*)\x1b\\|\x1bP[\d;]*q([^\x1b]*)\x1b\\|\x1bP[^\x1b]*\x1b\\|\x1b\[([0-?]*)[ -/]*([@-~])|\x1b.|([^])/gu;
export const NO_IMAGE = -1;

/** The images that a terminal holds after some output, decoded by other people's libraries. */
export class ImageScreen {
  /** By id. */
  readonly kittyImages = new Map();
  /** What sixel has left on the screen, as 0xRRGGBB. Text wipes it. */
  readonly sixelPixels: Int32Array;
  /** The cells of each sixel image so far. */
  readonly sixelAreas = [];
  /** It then reads shared memory. */
  isOnThisMachine = false;
  private cursor = { x: 0, y: 0 };
  private upload?;

  constructor(
    readonly window = { width: 80, height: 24 },
    readonly cell = { width: 8, height: 16 },
  ) {
    this.sixelPixels = new Int32Array(window.width * cell.width * window.height * cell.height).fill(NO_IMAGE);
  }

  get hasImage() {
    return this.kittyImages.size > 0 || this.sixelPixels.some((pixel) => pixel !== NO_IMAGE);
  }

  feed(output: string) {
    for (const [, kitty, sixel, parameters, final, glyph] of output.matchAll(TOKEN)) {
      if (kitty) this.takeKitty(kitty);
      else if (sixel) this.takeSixel(sixel);
      else if (final) this.control(parameters.split(';').map(Number), final);
      else if (glyph >= ' ') this.print(glyphWidth(glyph.codePointAt(0)));
    }
    return this;
  }

  /** The colour that an image gives a pixel of the screen. */
  at(x: number, y: number) {
    const { cell } = this;
    for (const { keys, corner, png } of this.kittyImages.values()) {
      const column = Math.floor(((x - corner.x * cell.width) * png.width) / (keys.c * cell.width));
      const row = Math.floor(((y - corner.y * cell.height) * png.height) / (keys.r * cell.height));
      if (column >= 0 && column < png.width && row >= 0 && row < png.height)
        return png.data.readUIntBE(4 * (row * png.width + column), 3);
    }
    return this.sixelPixels[y * this.window.width * cell.width + x];
  }

  private control([first, second], final: string) {
    if (final === 'H') this.cursor = { x: (second || 1) - 1, y: (first || 1) - 1 };
    if (final === 'C') this.cursor.x += first || 1;
    if (final === 'J') this.sixelPixels.fill(NO_IMAGE);
  }

  private print(columns: number) {
    const { cell, cursor, window } = this;
    for (let row = 0; row < cell.height; row++) {
      const start = ((cursor.y * cell.height + row) * window.width + cursor.x) * cell.width;
      this.sixelPixels.fill(NO_IMAGE, start, start + columns * cell.width);
    }
    cursor.x += columns;
  }

  private takeKitty(command: string) {
    const [head, payload = ''] = command.split(';');
    let data = payload;
    const keys = Object.fromEntries(head.split(',').map((pair) => pair.split('=')));
    if (keys.t === 's') {
      const path = `/dev/shm${Buffer.from(data, 'base64')}`;
      if (!this.isOnThisMachine) return;
      data = readFileSync(path).subarray(0, Number(keys.S)).toString('base64');
      rmSync(path);
    } else if (data.length > 4096) throw new Error('A chunk is longer than the protocol allows');
    if (keys.a === 'q') return;
    if (keys.a === 'd') return this.kittyImages.delete(keys.i);
    this.upload ??= { keys, corner: { ...this.cursor }, data: '' };
    this.upload.data += data;
    if (keys.m === '1') return;
    const { upload } = this;
    this.upload = undefined;
    // Most images of a long run are replaced before anyone looks.
    let png;
    this.kittyImages.set(upload.keys.i, {
      ...upload,
      get png() {
        return (png ??= PNG.sync.read(Buffer.from(upload.data, 'base64')));
      },
    });
  }

  private takeSixel(data: string) {
    const { cell, cursor, window } = this;
    const { width, height, data32 } = decode(data);
    const area = { ...cursor, width: width / cell.width, height: height / cell.height };
    if (area.y + area.height > window.height - 1) throw new Error('An image on the last line scrolls the screen');
    this.sixelAreas.push(area);
    data32.forEach((pixel, index) => {
      const [x, y] = [cursor.x * cell.width + (index % width), cursor.y * cell.height + Math.floor(index / width)];
      const hex = ((pixel & 255) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 255);
      this.sixelPixels[y * window.width * cell.width + x] = hex;
    });
  }
}
