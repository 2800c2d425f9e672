import type { Size } from '../../core/geometry';
import { patternOf, type Pattern } from './algorithms';
import { probeCross } from './border';
import { certaintiesOf, type Certainties } from './culling';
import { chainUpTo, chainsOf, type Layer } from './layout';
import type { Painters, Renderer, Scene } from './scene';
import { looseBounds, transform } from './transform';

/** Pixels, by their index in the map. */
type Pixels = Int32Array;
/** 1 or 0 for each of some pixels. */
type Answers = Uint8Array;

/** Small enough for the processor's cache, and large enough to make a layer's setup count for nothing. */
const BATCH = 4096;
const MAX_MEMO_BYTES = 2 ** 28;
const UNKNOWN = 0,
  UNSET = 1,
  SET = 2,
  ASKED = 3;

interface Plan extends Certainties {
  pattern: Pattern;
  chains: Layer[][];
  /** Set if a border inside the layer will ask where it is. */
  probedChain?: Layer[];
}

/** Shared by all layers, so that a batch makes no garbage: the coordinates of some pixels, and where each belongs. */
const [US, VS, SLOTS] = [new Int32Array(BATCH), new Int32Array(BATCH), new Int32Array(BATCH)];

function pixelsWhere(pixels: Pixels, answers: Answers, wanted: number): Pixels {
  let count = 0;
  for (let index = 0; index < pixels.length; index++) {
    SLOTS[count] = pixels[index];
    count += answers[index] ^ wanted ^ 1;
  }
  return count === pixels.length ? pixels : SLOTS.slice(0, count);
}

/** Puts new answers in place of each that is `old`. */
function revise(answers: Answers, old: number, revised: Answers): void {
  for (let index = 0, next = 0; next < revised.length; index++)
    if (answers[index] === old) answers[index] = revised[next++];
}

/**
 * Takes a layer at a time over a batch of pixels, from the last layer to the first, and asks only about pixels that
 * can still change. That is exact as long as no script calls Random.
 */
export class BatchRenderer implements Renderer {
  private readonly size: Size;
  private readonly plans: Plan[] = [];
  private readonly memos = new Map<Layer, Uint8Array>();

  constructor(
    private readonly scene: Scene,
    private readonly painters: Painters,
  ) {
    this.size = scene.size;
  }

  render(from: number, to: number): void {
    for (let start = from; start < to; start += BATCH) {
      const pixels = new Int32Array(Math.min(BATCH, to - start));
      for (let index = 0; index < pixels.length; index++) pixels[index] = start + index;
      this.paint([[this.scene.layers[0]]], pixels);
    }
  }

  private planFor(layer: Layer): Plan {
    return (this.plans[layer.number] ??= {
      ...certaintiesOf(layer, this.size),
      pattern: patternOf(layer, this.scene.script),
      chains: chainsOf(layer.children),
      probedChain:
        !layer.group && layer.children.some(({ algorithm }) => algorithm === 'border') ? chainUpTo(layer) : undefined,
    });
  }

  /** Returns the pixels that are still bare. */
  private paint(chains: Layer[][], bare: Pixels): Pixels {
    for (let index = chains.length - 1; index >= 0 && bare.length; index--) {
      const chain = chains[index];
      const layer = chain.at(-1)!;
      const { chains: inner, probedChain } = this.planFor(layer);
      if (layer.mask && !inner.length) continue;
      if (layer.group) bare = this.paint(inner, bare);
      const answers =
        probedChain?.length === chain.length ? this.remembered(layer, bare) : this.chainValue(chain, bare);
      const hit = pixelsWhere(bare, answers, 1);
      if (!hit.length) continue;
      const own = layer.group ? hit : this.paint(inner, hit);
      for (let at = 0; !layer.mask && at < own.length; at++) this.painters[own[at]] = layer.number;
      for (let at = 0; layer.mask && at < bare.length; at++) answers[at] = this.painters[bare[at]] ? 1 : 0;
      bare = pixelsWhere(bare, answers, 0);
    }
    return bare;
  }

  /** The value of the last layer, before its children join it. */
  private chainValue(chain: Layer[], pixels: Pixels): Answers {
    const answers = this.hits(chain[0], pixels);
    for (let index = 1; index < chain.length; index++) {
      const [before, layer] = [chain[index - 1], chain[index]];
      this.joinChildren(before, pixels, answers);
      if (before.operator === '^') this.hits(layer, pixels).forEach((answer, at) => (answers[at] ^= answer));
      else {
        const open = before.operator === '&' ? 1 : 0;
        revise(answers, open, this.hits(layer, pixelsWhere(pixels, answers, open)));
      }
    }
    return answers;
  }

  private joinChildren(layer: Layer, pixels: Pixels, answers: Answers): void {
    for (const chain of layer.group ? this.planFor(layer).chains : []) {
      const open = pixelsWhere(pixels, answers, 0);
      const joined = this.chainValue(chain, open);
      this.joinChildren(chain.at(-1)!, open, joined);
      revise(answers, 0, joined);
    }
  }

  private hits(layer: Layer, pixels: Pixels): Answers {
    const plan = this.planFor(layer);
    const answers = new Uint8Array(pixels.length);
    let count = this.gatherUncertain(layer, plan, pixels, answers);
    if (!count) return answers;
    transform(layer, US, VS, count);
    if (layer.loose) count = keepWithinBounds(layer, count);
    const invert = Number(layer.invert);
    if (layer.algorithm === 'border' && layer.parent) this.findBorder(layer, count, answers);
    else
      for (let index = 0, { pattern } = plan; index < count; index++)
        answers[SLOTS[index]] = Number(pattern(US[index], VS[index])) ^ invert;
    return answers;
  }

  /** Answers what is certain, and lines up the other pixels in US and VS, with their places in SLOTS. */
  private gatherUncertain(layer: Layer, { reach, core, outside }: Plan, pixels: Pixels, answers: Answers): number {
    const [left, top, right, bottom] = reach;
    const [coreLeft, coreTop, coreRight, coreBottom] = core;
    const width = this.size.width | 0;
    const inCore = layer.invert ? 0 : 1;
    let count = 0;
    if (outside) answers.fill(1);
    for (let index = 0, y = 0, rowStart = 0; index < pixels.length; index++) {
      let x = pixels[index] - rowStart;
      if (x < 0 || x >= width) {
        y = (pixels[index] / width) | 0;
        rowStart = y * width;
        x = pixels[index] - rowStart;
      }
      if (y < top || y >= bottom || x < left || x >= right) continue;
      if (y < coreBottom && y >= coreTop && x >= coreLeft && x < coreRight) answers[index] = inCore;
      else {
        US[count] = x;
        VS[count] = y;
        SLOTS[count++] = index;
      }
    }
    return count;
  }

  private findBorder(layer: Layer, count: number, answers: Answers): void {
    // Asking the parent uses the shared arrays again.
    const [us, vs, slots] = [US.slice(0, count), VS.slice(0, count), SLOTS.slice(0, count)];
    const memo = this.memoFor(layer.parent!);
    const asked: number[] = [];
    const unsure: number[] = [];
    let isSure = true;
    const isGap = (probe: number): boolean => {
      const known = memo[probe];
      if (known === SET || known === UNSET) return known === UNSET;
      if (known === UNKNOWN) asked.push(probe);
      memo[probe] = ASKED;
      isSure = false;
      return false;
    };
    const settle = (index: number): void => {
      isSure = true;
      const isBorder = probeCross(layer, this.size, us[index], vs[index], isGap);
      if (isBorder || isSure) answers[slots[index]] = isBorder === layer.invert ? 0 : 1;
      else unsure.push(index);
    };
    for (let index = 0; index < count; index++) settle(index);
    for (let start = 0; start < asked.length; start += BATCH)
      this.learn(layer.parent!, memo, new Int32Array(asked.slice(start, start + BATCH)));
    unsure.forEach(settle);
  }

  private memoFor(layer: Layer): Uint8Array {
    const { memos, painters } = this;
    if (!memos.has(layer) && memos.size * painters.length > MAX_MEMO_BYTES) memos.clear();
    if (!memos.has(layer)) memos.set(layer, new Uint8Array(painters.length));
    return memos.get(layer)!;
  }

  private learn(layer: Layer, memo: Uint8Array, pixels: Pixels): void {
    const answers = this.chainValue(this.planFor(layer).probedChain!, pixels);
    for (let index = 0; index < pixels.length; index++) memo[pixels[index]] = UNSET + answers[index];
  }

  private remembered(layer: Layer, pixels: Pixels): Answers {
    const memo = this.memoFor(layer);
    const answers = new Uint8Array(pixels.length);
    for (let index = 0; index < pixels.length; index++) answers[index] = memo[pixels[index]] === UNKNOWN ? 1 : 0;
    this.learn(layer, memo, pixelsWhere(pixels, answers, 1));
    for (let index = 0; index < pixels.length; index++) answers[index] = memo[pixels[index]] - UNSET;
    return answers;
  }
}

function keepWithinBounds(layer: Layer, count: number): number {
  const [left, top, right, bottom] = looseBounds(layer);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const u = US[index],
      v = VS[index];
    if (u < left || u >= right || v < top || v >= bottom) continue;
    US[kept] = u;
    VS[kept] = v;
    SLOTS[kept++] = SLOTS[index];
  }
  return kept;
}
