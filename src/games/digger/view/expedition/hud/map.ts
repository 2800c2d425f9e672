import { overlap, type Point, type Rect, type Size } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { t } from '../../../../../text/language';
import { drawBox } from '../../../../../video/boxes';
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../../video/colour';
import { Frame } from '../../../../../video/frame';
import { ink } from '../../../../../video/ink';
import { hasHalfBlocks } from '../../../../../video/look';
import { isLoot } from '../../../rules/expedition/mine/finds';
import { shutGatesOf } from '../../../rules/expedition/days';
import type { Find, Loot, Mine } from '../../../rules/expedition/state';
import { shrineAt, tilesOf } from '../../../rules/expedition/mine/places';
import { ACID, burns, indexOf, isFirm, isInside, isLiquid, isSky, tileAt } from '../../../rules/expedition/tiles';
import type { MineChart } from '../pixels/map';
import { GOAL_COLOURS } from './markers';
import type { Overlay } from './overlay';
import { LOOT_SIGNS } from './signs';

/** A smaller window has no room to spare. */
const LEAST_WINDOW: Size = { width: 120, height: 34 };
/** The tiles that one cell of the map stands for. */
const SCALE: Size = { width: 2, height: 4 };
/** It is hidden while the miner is within so many tiles, which only happens at the edge of a mine. */
const CLEARANCE = 2;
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
  acid: { glyph: '%', ink: ink(0x70e020, LIGHT_GREEN) },
  shrine: { glyph: '▒', ink: ink(0x187078, CYAN) },
  granite: { glyph: '═', ink: ink(0x707888, DARK_GREY) },
};
const RANKS = Object.values(GROUNDS);
type Ground = (typeof RANKS)[number];

/** The strata and the shrines are on the map from the start. */
function groundAt(mine: Mine, at: Point): Ground {
  const { terrain, seen, gates } = mine;
  if (gates.some(({ y }) => y === at.y)) return GROUNDS.granite;
  if (shrineAt(mine, at)) return GROUNDS.shrine;
  if (!isInside(terrain, at) || !seen[indexOf(terrain, at)]) return GROUNDS.dark;
  const tile = tileAt(terrain, at);
  if (tile === ACID) return GROUNDS.acid;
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

/** Whether a box would hide the miner's surroundings, or his puzzle. */
function isInTheWay(overlay: Overlay, { miner }: Mine, box: Rect): boolean {
  const span = 2 * CLEARANCE + 1;
  const near = { x: miner.x - CLEARANCE, y: miner.y - CLEARANCE, width: span, height: span };
  return overlap(box, overlay.puzzle ?? overlay.rectOver(near));
}

/** All that is known of a mine, in the top right corner of a large window. */
export class MineMap {
  private readonly sheet = new Memo<Frame>();
  private inPixels?: MineChart;

  draw(overlay: Overlay, mine: Mine): void {
    const { frame, area } = overlay;
    if (frame.width < LEAST_WINDOW.width || frame.height < LEAST_WINDOW.height) return;
    const { terrain, clock } = mine;
    const size = { width: Math.ceil(terrain.width / SCALE.width), height: Math.ceil(terrain.height / SCALE.height) };
    const box = { x: area.x + area.width - size.width - 2, y: area.y, width: size.width + 2, height: size.height + 2 };
    if (isInTheWay(overlay, mine, box)) return;
    const inputs = [terrain, frame.look, Math.floor(clock / REFRESH_TICKS)];
    overlay.reserve(box);
    if (frame.look.kind === 'pixels') {
      const colourAt = (at: Point): Colour | undefined => {
        const ground = groundAt(mine, at);
        return ground === GROUNDS.dark ? undefined : ground.ink.rgb;
      };
      const prizes = mine.finds.filter(({ kind }) => kind === 'relic' || kind === 'charm');
      this.inPixels ??= new (require('../pixels/map') as typeof import('../pixels/map')).MineChart();
      return this.inPixels.draw(frame, box, mine, inputs, colourAt, [...knownLootOf(mine), ...prizes]);
    }
    const { glyphs, fgs, bgs } = this.sheet.get(inputs, () => chart(frame, size, mine));
    drawBox(frame, box, t('Map'), BLACK, false);
    glyphs.forEach((glyph, at) =>
      frame.put(box.x + 1 + (at % size.width), box.y + 1 + Math.floor(at / size.width), glyph, fgs[at], bgs[at]),
    );
    drawMarks(frame, { x: box.x + 1, y: box.y + 1 }, mine);
  }
}

/** Nuggets are too many to mark. */
function knownLootOf({ finds, abilities, seen, terrain }: Mine): (Find & { kind: Loot })[] {
  const known = finds.filter((each) => abilities.showsTreasure || (!each.isHidden && seen[indexOf(terrain, each)]));
  return known.filter((find): find is Find & { kind: Loot } => isLoot(find.kind) && find.kind !== 'nugget');
}

function drawMarks(frame: Frame, corner: Point, mine: Mine): void {
  const { finds, hut, miner, worms, gates, shrines } = mine;
  const mark = ({ x, y }: Point, glyph: string, fg: Colour): void =>
    void frame.text(corner.x + Math.floor(x / SCALE.width), corner.y + Math.floor(y / SCALE.height), glyph, {
      fg,
      bg: BLACK,
    });
  for (const find of knownLootOf(mine)) mark(find, LOOT_SIGNS[find.kind].glyph, LOOT_SIGNS[find.kind].fg);
  for (const { x, y, width, height, isSolved } of shrines) {
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (isSolved) mark(middle, '√', LIGHT_GREEN);
    else mark(middle, '♀', YELLOW);
  }
  for (const gate of gates) mark(gate, shutGatesOf(mine).includes(gate) ? '╬' : '↕', GOAL_COLOURS.gate);
  for (const find of finds) if (find.kind === 'relic') mark(find, '☼', GOAL_COLOURS.relic);
  for (const find of finds) if (find.kind === 'charm') mark(find, '♣', GOAL_COLOURS.charm);
  mark(hut, hasHalfBlocks(frame.look) ? '⌂' : 'H', GOAL_COLOURS.hut);
  for (const worm of worms) mark(worm, 'W', LIGHT_RED);
  mark(miner, '☻', WHITE);
}
