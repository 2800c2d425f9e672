import type { Size } from '../../core/geometry';
import { patternOf, type Pattern } from './algorithms';
import { probeCross } from './border';
import { certaintiesOf, type Certainties } from './culling';
import { chainUpTo, chainsOf, type Layer } from './layout';
import {
  BATCH,
  SLOTS,
  US,
  VS,
  answerAll,
  answerBy,
  enterIn,
  gatherUncertain,
  keepWithin,
  lookUp,
  notePainted,
  paintAll,
  pixelsFrom,
  pixelsWhere,
  revise,
  toggle,
  type Answers,
  type Pixels,
} from './pixel-lists';
import type { Painters, Renderer, Scene } from './scene';
import { looseBounds, transform } from './transform';

const MAX_MEMO_BYTES = 2 ** 28;
/** The bits of a layer's memo, in which a pixel starts as 0. */
const SET = 1,
  KNOWN = 2,
  ASKED = 4;

interface Plan extends Certainties {
  pattern: Pattern;
  chains: Layer[][];
  /** Set if a border inside the layer will ask where it is. */
  probedChain?: Layer[];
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
    for (let start = from; start < to; start += BATCH)
      this.paint([[this.scene.layers[0]]], pixelsFrom(start, Math.min(BATCH, to - start)));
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
      if (layer.mask) notePainted(this.painters, bare, answers);
      else paintAll(this.painters, own, layer.number);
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
      if (before.operator === '^') toggle(answers, this.hits(layer, pixels));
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
    const { reach, core, outside, pattern } = this.planFor(layer);
    const invert = Number(layer.invert);
    const answers = new Uint8Array(pixels.length).fill(Number(outside));
    let count = gatherUncertain(pixels, this.size.width | 0, reach, core, invert ^ 1, answers);
    if (!count) return answers;
    transform(layer, count);
    if (layer.loose) count = keepWithin(...looseBounds(layer), count);
    if (layer.algorithm === 'border' && layer.parent) this.findBorder(layer, count, answers);
    else if (layer.algorithm === 'solid') answerAll(count, invert ^ 1, answers);
    else answerBy(pattern, count, invert, answers);
    return answers;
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
      if (known & KNOWN) return !(known & SET);
      if (!known) asked.push(probe);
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
    enterIn(memo, pixels, this.chainValue(this.planFor(layer).probedChain!, pixels), KNOWN);
  }

  private remembered(layer: Layer, pixels: Pixels): Answers {
    const memo = this.memoFor(layer);
    this.learn(layer, memo, pixelsWhere(pixels, lookUp(memo, pixels, KNOWN), 0));
    return lookUp(memo, pixels, SET);
  }
}
