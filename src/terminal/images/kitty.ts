import type { Point, Size } from '../../core/geometry';
import type { Composition } from '../../video/compose';
import type { Frame } from '../../video/frame';
import { PIXEL_RESOLUTION } from '../../video/look';
import { DEFAULT_BACKGROUND } from '../palette';
import type { Handover } from './handover';
import { Indexer } from './indexer';
import { PngEncoder } from './png';
import { moveTo, type ImageProtocol } from './protocol';

/** There is only ever one image, which replaces itself. */
const IMAGE = 'i=1993,q=2';
export const DELETE_IMAGE = `\x1b_Ga=d,d=I,${IMAGE}\x1b\\`;
export const END_UPLOAD = '\x1b_Gq=2,m=0;\x1b\\';
const CHUNK_LENGTH = 4096;
const PNG_COLOURS = 256;
/** Above this many pixels, the terminal does more of the enlarging. */
const MOST_PIXELS = 2_200_000;

function transmission(keys: string, png: Buffer): string {
  const data = png.toString('base64');
  let text = '';
  for (let at = 0; at < data.length; at += CHUNK_LENGTH) {
    const hasMore = at + CHUNK_LENGTH < data.length;
    text += `\x1b_G${at ? 'q=2' : keys},m=${Number(hasMore)};${data.slice(at, at + CHUNK_LENGTH)}\x1b\\`;
  }
  return text;
}

/** A terminal blurs what it enlarges, so it is left only what whole steps cannot do. */
function scaleFor({ width, height }: Size, cell: Size): number {
  const fitting = Math.round(cell.width / PIXEL_RESOLUTION.width);
  const affordable = Math.floor(Math.sqrt(MOST_PIXELS / (width * height)));
  return Math.max(1, Math.min(fitting, affordable));
}

/** kitty's protocol: one image beneath all of the text, which is sent whole when it has changed. */
export class KittyImages implements ImageProtocol {
  private readonly indexer = new Indexer();
  private readonly encoder = new PngEncoder();
  private readonly shownPixels: Buffer;
  private readonly scale: number;
  private isShown = false;

  constructor(
    picture: Composition,
    cell: Size,
    private readonly handover?: Handover,
  ) {
    this.shownPixels = Buffer.alloc(picture.pixels.byteLength);
    this.scale = scaleFor(picture, cell);
  }

  /** The image has the backgrounds. Konsole would paint them over it, and kitty 0.26 without a graphics card garbles them. */
  prepare({ bgs }: Frame, { pictured }: Composition): void {
    if (pictured.includes(1)) bgs.fill(DEFAULT_BACKGROUND);
  }

  update(picture: Composition, origin: Point): Buffer[] {
    const { width, height, cells, pictured } = picture;
    const wasShown = this.isShown;
    this.isShown = pictured.includes(1);
    if (!this.isShown) return wasShown ? [Buffer.from(DELETE_IMAGE)] : [];
    const pixels = Buffer.from(picture.pixels.buffer);
    if (wasShown && pixels.equals(this.shownPixels)) return [];
    pixels.copy(this.shownPixels);
    const indexed = this.indexer.index(picture, { x: 0, y: 0, width, height }, PNG_COLOURS);
    const keys = `a=T,f=100,${IMAGE},p=1,z=-1,C=1,c=${cells.width},r=${cells.height}`;
    const png = (isPacked: boolean): Buffer => this.encoder.encode(indexed, this.scale, isPacked);
    const handedOver = this.handover?.works && this.handover.offer(keys, png(false));
    return [Buffer.from(moveTo(origin) + (handedOver || transmission(keys, png(true))), 'latin1')];
  }
}
