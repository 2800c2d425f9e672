import { overlap, type Point, type Rect, type Size } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { t } from '../../../../../text/language';
import { drawBox } from '../../../../../video/boxes';
import {
  BLACK,
  BLUE,
  BROWN,
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_RED,
  WHITE,
  type Colour,
} from '../../../../../video/colour';
import { Frame } from '../../../../../video/frame';
import { ink } from '../../../../../video/ink';
import { hasHalfBlocks } from '../../../../../video/look';
import { isLoot } from '../../../rules/expedition/mine/finds';
import type { Mine } from '../../../rules/expedition/state';
import { tilesOf } from '../../../rules/expedition/mine/places';
import { burns, indexOf, isFirm, isInside, isLiquid, isSky, tileAt } from '../../../rules/expedition/tiles';
import { GOAL_COLOURS, type Goal } from './markers';
import type { Overlay } from './overlay';
import { LOOT_SIGNS } from './signs';

/** A smaller window has no room to spare. */
const LEAST_WINDOW: Size = { width: 120, height: 34 };
/** The tiles that one cell of the map stands for. */
const SCALE: Size = { width: 2, height: 4 };
/** It makes way when the miner is within so many tiles. */
const CLEARANCE = 4;
/** The ground is looked at anew this often. */
const REFRESH_TICKS = 30;

/** Of several tiles the last in this list shows, so that no tunnel is lost. */
const GROUNDS = {
  dark: { glyph: ' ', ink: ink(0x101018, BLACK) },
  sky: { glyph: ' ', ink: ink(0x284878, BLUE) },
  firm: { glyph: '░', ink: ink(0x4c3420, BROWN) },
  tunnel: { glyph: '▓', ink: ink(0xb09870, GREY) },
  wet: { glyph: '≈', ink: ink(0x3870e0, LIGHT_BLUE) },
  hot: { glyph: '^', ink: ink(0xe04818, LIGHT_RED) },
};
const RANKS = Object.values(GROUNDS);
type Ground = (typeof RANKS)[number];

function groundAt({ terrain, seen }: Mine, at: Point): Ground {
  if (!isInside(terrain, at) || !seen[indexOf(terrain, at)]) return GROUNDS.dark;
  const tile = tileAt(terrain, at);
  if (burns(tile)) return GROUNDS.hot;
  if (isLiquid(tile)) return GROUNDS.wet;
  if (isFirm(tile)) return GROUNDS.firm;
  return isSky(terrain, at) ? GROUNDS.sky : GROUNDS.tunnel;
}

function groundIn(mine: Mine, tiles: Rect): Ground {
  return RANKS[Math.max(...tilesOf(tiles).map((at) => RANKS.indexOf(groundAt(mine, at))))];
}

function chart({ look }: Frame, size: Size, mine: Mine): Frame {
  const sheet = new Frame(size.width, size.height, look);
  const half = { width: SCALE.width, height: SCALE.height / 2 };
  for (const { x, y } of tilesOf({ x: 0, y: 0, ...size })) {
    const corner = { x: SCALE.width * x, y: SCALE.height * y };
    if (look.kind === 'text') {
      const ground = groundIn(mine, { ...corner, ...SCALE });
      sheet.text(x, y, ground.glyph, { fg: ground.ink.sixteen || DARK_GREY });
      continue;
    }
    const [fg, bg] = [0, half.height].map(
      (down) => groundIn(mine, { ...half, x: corner.x, y: corner.y + down }).ink[look.colours],
    );
    sheet.text(x, y, '▀', { fg, bg });
  }
  return sheet;
}

/** All that has been seen of a mine, in a corner of a large window. */
export class MineMap {
  private readonly sheet = new Memo<Frame>();
  private isOnLeft = false;

  draw(overlay: Overlay, mine: Mine, goals: Goal[]): void {
    const { frame } = overlay;
    if (frame.width < LEAST_WINDOW.width || frame.height < LEAST_WINDOW.height) return;
    const { terrain, clock } = mine;
    const size = { width: Math.ceil(terrain.width / SCALE.width), height: Math.ceil(terrain.height / SCALE.height) };
    const inputs = [terrain, frame.look, Math.floor(clock / REFRESH_TICKS)];
    const { glyphs, fgs, bgs } = this.sheet.get(inputs, () => chart(frame, size, mine));
    const box = this.boxFor(overlay, mine, size);
    overlay.reserve(box);
    drawBox(frame, box, t('Map'), BLACK, false);
    glyphs.forEach((glyph, at) =>
      frame.put(box.x + 1 + (at % size.width), box.y + 1 + Math.floor(at / size.width), glyph, fgs[at], bgs[at]),
    );
    drawMarks(frame, { x: box.x + 1, y: box.y + 1 }, mine, goals);
  }

  /** It stays in its corner until the miner comes near. */
  private boxFor(overlay: Overlay, { miner }: Mine, size: Size): Rect {
    const { area, tile } = overlay;
    const width = size.width + 2;
    const box = (): Rect => ({
      x: this.isOnLeft ? area.x : area.x + area.width - width,
      y: area.y,
      width,
      height: size.height + 2,
    });
    const corner = overlay.rectOf({ x: miner.x - CLEARANCE, y: miner.y - CLEARANCE });
    const span = 2 * CLEARANCE + 1;
    if (overlap(box(), { ...corner, width: span * tile.width, height: span * tile.height }))
      this.isOnLeft = corner.x > area.width / 3;
    return box();
  }
}

function drawMarks(frame: Frame, corner: Point, { finds, abilities, hut, miner, worms }: Mine, goals: Goal[]): void {
  const mark = ({ x, y }: Point, glyph: string, fg: Colour): void =>
    void frame.text(corner.x + Math.floor(x / SCALE.width), corner.y + Math.floor(y / SCALE.height), glyph, {
      fg,
      bg: BLACK,
    });
  for (const find of abilities.showsTreasure ? finds : [])
    if (isLoot(find.kind) && find.kind !== 'nugget') mark(find, LOOT_SIGNS[find.kind].glyph, LOOT_SIGNS[find.kind].fg);
  for (const { kind, at } of goals) mark(at, kind === 'key' ? '♀' : '☼', GOAL_COLOURS[kind]);
  mark(hut, hasHalfBlocks(frame.look) ? '⌂' : 'H', GOAL_COLOURS.hut);
  for (const worm of worms) mark(worm, 'W', LIGHT_RED);
  mark(miner, '☻', WHITE);
}
