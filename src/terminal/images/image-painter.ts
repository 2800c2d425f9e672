import type { Size } from '../../core/geometry';
import type { Adapter } from '../../video/adapters';
import { Composition } from '../../video/compose';
import type { Frame } from '../../video/frame';
import type { Painter } from '../painter';
import type { Handover } from './handover';
import { DELETE_IMAGE, END_UPLOAD, KittyImages } from './kitty';
import type { ImageLimits, ImageProtocol, ProtocolName } from './protocol';
import { SixelImages } from './sixel';

/** Turns frames of one size into text, and images behind it. */
export class ImagePainter {
  /** What takes its images off the screen. */
  readonly removal: string;
  /** What ends an image that was cut short. */
  readonly ending: string;
  private readonly picture: Composition;
  private readonly protocol: ImageProtocol;
  private readonly written: Uint8Array;

  constructor(
    private readonly painter: Painter,
    readonly cells: Size,
    name: ProtocolName,
    limits: ImageLimits,
    handover?: Handover,
  ) {
    this.picture = new Composition(cells);
    this.written = new Uint8Array(cells.width * cells.height);
    this.protocol =
      name === 'kitty' ? new KittyImages(this.picture, limits.cell, handover) : new SixelImages(this.picture, limits);
    this.ending = `\x1b\\${name === 'kitty' ? END_UPLOAD : ''}`;
    this.removal = name === 'kitty' ? DELETE_IMAGE : '\x1b[m\x1b[2J';
  }

  paint(frame: Frame, adapter: Adapter, window: Size): Buffer[] {
    const { painter, picture, protocol, written } = this;
    picture.take(frame);
    protocol.prepare(frame, picture);
    const text = painter.paint(frame, adapter, window, written.fill(0));
    const images = protocol.update(picture, painter.origin, written);
    return text ? [Buffer.from(text), ...images] : images;
  }
}
