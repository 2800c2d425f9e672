import type { Point, Size } from '../core/geometry';
import type { Adapter } from '../video/adapters';
import type { Pictures } from '../video/display';
import type { Frame } from '../video/frame';
import type { Reply } from './decoder';
import type { Handover } from './images/handover';
import type { ImagePainter } from './images/image-painter';
import { PictureMeter } from './images/meter';
import type { ProtocolName } from './images/protocol';
import { ImageSupport } from './images/support';
import { LinkProbe } from './link-probe';
import { WINDOW_BYTES, type Output } from './output';
import { Painter } from './painter';

const [BEGIN_FRAME, END_FRAME] = ['\x1b[?2026h', '\x1b[?2026l'].map((text) => Buffer.from(text));
/** Sixel is several times as many bytes, and gets the rate of blocks. */
const KITTY_FRAME_MS = 1000 / 60;
/** So does a window of more cells than this, whose pictures would keep the keyboard waiting half the time. */
const MOST_CELLS_FOR_FULL_RATE = 7000;
/** No frame waits for this probe, so it can make sure that a busy machine is not taken for a slow link. */
const PROBE_TRIES = 5;

/** Writes frames, as text alone or with images, by what the user wants and what the terminal and its link can do. */
export class Renderer {
  private readonly painter = new Painter();
  private readonly support: ImageSupport;
  private wish = { pictures: 'blocks' as Pictures, insist: false };
  private meter = new PictureMeter();
  private probe?: LinkProbe;
  /** When the picture that is still being written was begun, if the terminal gives no answers to time it by. */
  private writingSince?: number;
  private handover?: Handover;
  private images?: ImagePainter;
  /** What takes the images of earlier frames off the screen. */
  private removal = '';

  /** `changed` is called when frames are to be of another kind, or must be written anew. */
  constructor(
    private readonly output: Output,
    environment: NodeJS.ProcessEnv,
    private readonly changed: () => void,
  ) {
    this.support = new ImageSupport(environment);
  }

  get origin(): Point {
    return this.painter.origin;
  }

  get questions(): string {
    return this.support.questions;
  }

  get frameMs(): number | undefined {
    if (!this.images || this.protocol !== 'kitty') return undefined;
    const { width, height } = this.images.cells;
    return width * height > MOST_CELLS_FOR_FULL_RATE ? undefined : KITTY_FRAME_MS;
  }

  /** Any one picture puts the terminal behind. The picture for a key need not wait for the answer to that one. */
  get hasRoomForKey(): boolean {
    return this.images !== undefined && this.output.isJustBehind;
  }

  private get wanted(): ProtocolName | undefined {
    return this.support.protocolFor(this.wish.pictures, this.wish.insist);
  }

  private get protocol(): ProtocolName | undefined {
    const verdict = this.probe?.verdict;
    const isQuick = this.wish.insist ? verdict !== 'slow' : verdict === 'quick';
    return isQuick && !this.meter.hasFallenBehind ? this.wanted : undefined;
  }

  /** Returns whether frames may have pixels. */
  choose(pictures: Pictures, insist: boolean): boolean {
    if (pictures !== this.wish.pictures) {
      this.meter = new PictureMeter();
      this.forget();
    }
    this.wish = { pictures, insist: insist && pictures !== 'auto' };
    // One picture could block a slow link for many seconds, so the link is timed first.
    if (this.wanted && this.output.answers) this.probe ??= new LinkProbe(this.output, this.changed, PROBE_TRIES);
    return this.protocol !== undefined;
  }

  learn(reply: Reply, window: Size): void {
    const isNews = this.support.learn(reply, window);
    if (isNews && this.images) this.forget();
    if (isNews || (this.wanted && !this.probe && this.output.answers)) this.changed();
  }

  /** Returns how many bytes it took. */
  show(frame: Frame, adapter: Adapter, window: Size): number {
    const parts = this.paint(frame, adapter, window);
    if (!parts.length) return 0;
    const bytes = Buffer.concat([BEGIN_FRAME, Buffer.from(this.removal), ...parts, END_FRAME]);
    this.removal = '';
    const receipt = this.handover?.takeReceipt();
    if (receipt || (this.images && bytes.length > WINDOW_BYTES)) this.writeTimed(bytes, receipt);
    else this.output.write(bytes);
    return bytes.length;
  }

  caughtUp(): void {
    const sentAt = this.writingSince;
    this.writingSince = undefined;
    if (sentAt !== undefined) this.arrived(sentAt);
  }

  /** The font may have another size now. */
  askForCellSize(): void {
    if (this.support.hasImages) this.output.write(this.support.sizeQuestions, true);
  }

  /** The window may have another size or font now. Pictures that had fallen behind get another chance. */
  restart(): void {
    this.dropProbeUnlessQuick();
    this.meter = new PictureMeter();
    this.forget();
    this.askForCellSize();
  }

  /** Returns what removes our images. The next frame is written whole. */
  release(): string {
    // The rest of a picture could keep what follows it waiting until the program has ended.
    if (this.images && this.output.dropBacklog()) this.removal += this.images.ending + END_FRAME.toString();
    this.dropProbeUnlessQuick();
    this.writingSince = undefined;
    this.forget();
    const { removal } = this;
    this.removal = '';
    return removal;
  }

  private writeTimed(picture: Buffer, receipt?: () => void): void {
    const now = Date.now();
    const takenIn = (): void => {
      receipt?.();
      this.arrived(now);
    };
    // A picture that is handed over is only a few bytes, and must still wait for the one before.
    if (this.output.answers) return this.output.ask(picture, takenIn, receipt ? WINDOW_BYTES : 0);
    this.output.write(picture);
    if (this.output.behind) this.writingSince = now;
    else this.meter.arrived(now, now);
  }

  private arrived(sentAt: number): void {
    const { protocol } = this;
    this.meter.arrived(sentAt, Date.now());
    if (this.protocol !== protocol) this.changed();
  }

  private dropProbeUnlessQuick(): void {
    if (this.probe?.verdict === 'quick') return;
    this.probe?.cancel();
    this.probe = undefined;
  }

  private forget(): void {
    this.removal += this.images?.removal ?? '';
    this.images = undefined;
    this.painter.forget();
  }

  private paint(frame: Frame, adapter: Adapter, window: Size): Buffer[] {
    const protocol = frame.look.kind === 'pixels' ? this.protocol : undefined;
    const fits = this.images?.cells.width === frame.width && this.images.cells.height === frame.height;
    if (this.images && !(protocol && fits)) this.forget();
    if (!protocol) {
      const text = this.painter.paint(frame, adapter, window);
      return text ? [Buffer.from(text)] : [];
    }
    this.images ??= this.createImagePainter(frame, protocol);
    return this.images.paint(frame, adapter, window);
  }

  private createImagePainter({ width, height }: Size, protocol: ProtocolName): ImagePainter {
    // A start in blocks does without zlib.
    const { ImagePainter } = require('./images/image-painter') as typeof import('./images/image-painter');
    if (protocol === 'kitty' && this.support.hasKitty) this.handover ??= this.createHandover();
    return new ImagePainter(this.painter, { width, height }, protocol, this.support.limits, this.handover);
  }

  private createHandover(): Handover {
    const { Handover } = require('./images/handover') as typeof import('./images/handover');
    return new Handover(this.output, () => {
      this.forget();
      this.changed();
    });
  }
}
