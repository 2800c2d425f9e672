import type { Size } from '../../core/geometry';
import type { Pictures } from '../../video/display';
import type { Reply } from '../decoder';
import { LONGEST_SIXEL_SIDE, type ImageLimits, type ProtocolName } from './protocol';

const ASK_KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const ASK_SIXEL_COLOURS = '\x1b[?1;1;0S';
const ASK_FEATURES = '\x1b[c';
const ASK_CELL_SIZE = '\x1b[16t';
/** xterm may be forbidden to tell a cell's size, but still tells how large an image fits. */
const ASK_SIXEL_ROOM = '\x1b[?2;1;0S';

/** What the numbers in the answers stand for. */
const HAS_SIXEL = 4,
  CELL_SIZE = 6,
  COLOURS = 1,
  ROOM = 2;
/** How GNU screen and tmux name themselves, which holds over ssh too. */
const MULTIPLEXERS = [83, 84];
const SMALLEST_SIDE = 4,
  LARGEST_SIDE = 128;
/** With fewer, blocks look better. */
const FEWEST_SIXEL_COLOURS = 64;

/** Which images the terminal shows, as learnt from its answers. */
export class ImageSupport {
  limits: ImageLimits = { cell: { width: 8, height: 16 }, sixelColours: 256 };
  hasKitty = false;
  private hasSixel = false;
  private knowsCellSize = false;
  private tellsCellSize = false;
  private isMultiplexer: boolean;
  private readonly isConsole: boolean;

  constructor({ TMUX, STY, ZELLIJ, TERM = '' }: NodeJS.ProcessEnv) {
    this.isConsole = /^(linux|vt\d)/.test(TERM);
    this.isMultiplexer = Boolean(TMUX || STY || ZELLIJ) || /^(screen|tmux)/.test(TERM);
  }

  get questions(): string {
    if (this.isConsole) return '';
    // A multiplexer would take kitty's question for a title.
    return this.sizeQuestions + (this.isMultiplexer ? '' : ASK_SIXEL_COLOURS + ASK_KITTY) + ASK_FEATURES;
  }

  get hasImages(): boolean {
    return this.hasKitty || this.hasSixel;
  }

  get sizeQuestions(): string {
    return ASK_CELL_SIZE + (this.isMultiplexer || this.tellsCellSize ? '' : ASK_SIXEL_ROOM);
  }

  /** Returns whether there was news in it. */
  learn({ to, values }: Reply, window: Size): boolean {
    // Most answers only say that a frame has arrived.
    if (to === 'status') return false;
    const before = JSON.stringify(this);
    if (to === 'image') this.hasKitty = values[0] === 1;
    if (to === 'features') this.hasSixel = values.slice(1).includes(HAS_SIXEL);
    if (to === 'identity') this.isMultiplexer ||= MULTIPLEXERS.includes(values[0]);
    if (to === 'graphics') this.learnGraphics(values, window);
    if (to === 'window' && values[0] === CELL_SIZE)
      this.tellsCellSize = this.learnCellSize({ width: values[2], height: values[1] });
    return JSON.stringify(this) !== before;
  }

  /** With `insist`, the terminal's answers do not count. */
  protocolFor(pictures: Pictures, insist: boolean): ProtocolName | undefined {
    const shows = {
      kitty: this.hasKitty,
      sixel: this.hasSixel && this.knowsCellSize && this.limits.sixelColours >= FEWEST_SIXEL_COLOURS,
    };
    if (pictures === 'blocks') return undefined;
    if (pictures !== 'auto') return insist || shows[pictures] ? pictures : undefined;
    return this.isMultiplexer ? undefined : (['kitty', 'sixel'] as const).find((name) => shows[name]);
  }

  private learnGraphics([item, error, first, second]: number[], window: Size): void {
    if (error) return;
    if (item === COLOURS && first > 1) this.limits = { ...this.limits, sixelColours: first };
    const isWholeWindow = item === ROOM && Math.max(first, second) < LONGEST_SIXEL_SIDE;
    if (isWholeWindow && !this.tellsCellSize)
      this.learnCellSize({ width: first / window.width, height: second / window.height });
  }

  /** Returns whether it can be true. */
  private learnCellSize(cell: Size): boolean {
    const isSound = (side: number): boolean => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LARGEST_SIDE;
    if (!isSound(cell.width) || !isSound(cell.height)) return false;
    this.knowsCellSize = true;
    this.limits = { ...this.limits, cell };
    return true;
  }
}
