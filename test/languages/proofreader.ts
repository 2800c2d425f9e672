import * as labels from '../../src/games/digger/view/labels';
import * as layBys from '../../src/games/rushhour/view/lay-bys';
import * as tags from '../../src/games/rushhour/view/tags';
import { Effects } from '../../src/games/tetris/view/effects';
import { Countdown } from '../../src/host/play/countdown';
import * as notices from '../../src/host/ui/notices';
import { Pager } from '../../src/host/ui/pager';
import { readLanguage } from '../../src/storage/language-files';
import * as widths from '../../src/text/width';
import { Frame } from '../../src/video/frame';
import type { TimedHost } from '../support/hosts';

const WORD = /\p{L}{2}/u;
/** These lie over the game wherever they are needed, on purpose. */
const FLOATING: [owner: object, name: string][] = [
  [labels, 'drawLabels'],
  [layBys, 'drawLayBys'],
  [layBys, 'drawEntrySigns'],
  [tags, 'drawTags'],
  [notices, 'drawToast'],
  [Effects.prototype, 'drawWords'],
  [Countdown.prototype, 'draw'],
];
/** Paths, diagnostics and the banner are as long as they are. */
const ENDLESS =
  /diskette test|\*\*\*|overlay|(lane|Spur) \d, (object|Objekt)|^(Gold|Erde|Earth|Wasser|Water|\p{L}+), .*, .*, /u;

/** Watches how the screens are drawn, and notes each text that is cut off, written over, or left in English. */
export class Proofreader {
  readonly faults = new Set<string>();
  readonly screens = new Set<string>();
  private readonly english: Set<string>;
  /** An editor shows a level's own words. */
  showsFiles = false;
  private isFloating = false;
  private readonly undo: (() => void)[] = [];
  /** By cell, the text that has a letter there. */
  private owners = Array<string | undefined>(80 * 24).fill(undefined);
  private drawn: string[] = [];
  private lines: string[] = [];

  constructor(language: string) {
    const { texts, names } = readLanguage(language);
    const own = JSON.stringify([Object.values(texts), Object.values(names)]);
    this.english = new Set(Object.keys({ ...texts, ...names }).filter((text) => !own.includes(text)));
    this.watchFrames();
    this.watchWidths();
    for (const [owner, name] of FLOATING)
      this.around(owner, name, (draw) => {
        this.isFloating = true;
        draw();
        this.isFloating = false;
      });
  }

  restore() {
    for (const step of this.undo) step();
  }

  watch(host: TimedHost) {
    const { show } = host.display;
    host.display.show = (frame) => {
      show(frame);
      this.judge(host);
    };
  }

  private judge({ app: { top }, frame }: TimedHost) {
    const bar = String.fromCodePoint(...frame.glyphs.subarray(-frame.width));
    this.screens.add(top.constructor.name);
    for (const item of top.bar())
      if (!bar.includes(item.text.trim()) && !bar.includes('***'))
        this.faults.add(`off the key bar: ${item.text} in ${bar}`);
    for (const line of top instanceof Pager ? [] : this.lines)
      if (!this.drawn.some((each) => each.includes(line)) && !ENDLESS.test(line)) this.faults.add(`not shown: ${line}`);
    this.drawn = [];
    this.lines = [];
  }

  private noteText(frame: Frame, x: number, y: number, text: string) {
    const bare = text.replace(/^[\s►◄]+|[\s►◄·]+$/g, '');
    const isWords = WORD.test(text) && !ENDLESS.test(text);
    this.drawn.push(text);
    if (this.english.has(bare) && !this.showsFiles) this.faults.add(`in English: ${bare}`);
    [...text].forEach((glyph, index) => {
      const cell = y * frame.width + x + index;
      const isOutside = x + index < 0 || x + index >= frame.width || y >= frame.height;
      if (isOutside)
        return void (isWords && glyph !== ' ' && !this.isFloating && this.faults.add(`off the screen: ${text}`));
      // The key bar has a frame of its own, and is judged by itself.
      if (frame.height === 1) return;
      const under = frame.glyphs[cell] === '║'.charCodeAt(0) ? 'a box' : this.owners[cell];
      if (isWords && under && !under.includes(bare) && glyph !== ' ' && !this.isFloating)
        this.faults.add(`"${bare}" over "${under.trim()}"`);
      this.owners[cell] = isWords && glyph !== ' ' && !this.isFloating ? text : undefined;
    });
  }

  /** Jest's own spies keep every call, and there are millions. */
  private around(owner: object, name: string, advice: (call: () => unknown, self, ...values) => unknown) {
    const original = owner[name];
    owner[name] = function (...values) {
      return advice(() => original.apply(this, values), this, ...values);
    };
    this.undo.push(() => (owner[name] = original));
  }

  private watchFrames() {
    this.around(Frame.prototype, 'text', (draw, frame, x, y, text) => {
      this.noteText(frame, x, y, text);
      return draw();
    });
    this.around(Frame.prototype, 'fill', (fill, { width }: Frame, rect) => {
      const [left, right] = [Math.max(0, rect.x), Math.min(width, rect.x + rect.width)];
      for (let y = rect.y; y < rect.y + rect.height; y++)
        this.owners.fill(undefined, y * width + left, y * width + right);
      return fill();
    });
    this.around(Frame.prototype, 'clear', (clear) => {
      this.owners.fill(undefined);
      return clear();
    });
  }

  private watchWidths() {
    this.around(widths, 'shortened', (shorten, _, text, width) => {
      if (widths.textWidth(text) > width && !ENDLESS.test(text)) this.faults.add(`cut to ${width}: ${text}`);
      return shorten();
    });
    this.around(widths, 'wrapped', (wrap, _, text) => {
      const lines = wrap() as string[];
      if (!ENDLESS.test(text)) this.lines.push(...lines);
      return lines;
    });
  }
}
