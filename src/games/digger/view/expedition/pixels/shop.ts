import type { Rect } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { BLUE, rgb } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import { PIXEL_RESOLUTION } from '../../../../../video/look';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { Surface } from '../../../../../video/pixels/surface';
import { WARES as ROWS, canAfford } from '../../../rules/expedition/shop';
import type { ExpeditionState } from '../../../rules/expedition/state';
import { BARREL, CART } from '../../pixels/art/hut';
import { PATTERNS } from '../../pixels/ground/patterns';
import { GOLD, INK, WOOD, dimmed } from '../../pixels/inks';
import { KEEPER } from './art/keeper';
import { WARES } from './art/wares';
import { drawBoard, paintWall } from './rooms';

/** The cells of a shop's parts. The counter's lowest line is its board. */
export interface ShopPlan {
  room: Rect;
  counter: Rect;
  /** What the keeper says and pays. */
  slate: Rect;
  rows: Rect[];
}

const { width: ACROSS, height: DOWN } = PIXEL_RESOLUTION;
/** In units: the counter's height above its board, and the middles of the keeper and of the ware from its ends. */
const HEIGHT = 48;
const KEEPER_INSET = 34;
const WARE_INSET = 24;
const TALK_TICKS = 10;
const SLATE = rgb(0x142420);

function inPixels({ x, y, width, height }: Rect, room: Rect): Rect {
  return { x: ACROSS * (x - room.x), y: DOWN * (y - room.y), width: ACROSS * width, height: DOWN * height };
}

function paintRoom({ width, height }: Bitmap, counter: Rect, scale: number): Bitmap {
  const floor = counter.y + counter.height - DOWN;
  const lamps = [counter.x + scale * KEEPER_INSET, counter.x + counter.width - scale * WARE_INSET];
  const room = paintWall(width, height, PATTERNS.planks, scale, (x, y) => {
    if (y > floor) return 0.3;
    const distance = Math.min(...lamps.map((lamp) => Math.hypot(x - lamp, y - floor + 24 * scale)));
    return 0.5 + 0.6 * Math.max(0, 1 - distance / scale / 60);
  });
  const stand = (sprite: Bitmap, x: number): void => room.draw(sprite, x, floor - sprite.height + 1);
  for (let x = 34 * scale; x < counter.x + 30 * scale; x += 44 * scale) {
    stand(dimmed(BARREL.scaled(2 * scale), 1), counter.x - x);
    stand(dimmed(CART.scaled(1.6 * scale), 1), counter.x + counter.width + x - 30 * scale);
  }
  drawBoard(room, { x: 0, y: floor, width, height: DOWN });
  return room;
}

/** The inside of the hut, behind the shop's words. */
export class ShopRoom {
  private readonly surface = new Surface();
  private readonly room = new Memo<Bitmap>();

  draw(frame: Frame, plan: ShopPlan, state: ExpeditionState, isCounting: boolean): void {
    const bitmap = this.surface.begin(frame, plan.room);
    const counter = inPixels(plan.counter, plan.room);
    const floor = counter.y + counter.height - DOWN;
    const scale = (counter.height - DOWN) / HEIGHT;
    const stand = (sprite: Bitmap, x: number): void =>
      bitmap.draw(sprite, x - sprite.width / 2, floor - sprite.height + 2);
    const isTalking =
      !isCounting || frame.look.isCalm ? state.cursor % 2 === 0 : Math.floor(state.phaseAge / TALK_TICKS) % 2 === 0;
    bitmap.tile(this.room.get([bitmap.width, bitmap.height], () => paintRoom(bitmap, counter, scale)));
    drawSlate(bitmap, inPixels(plan.slate, plan.room));
    stand((isTalking ? KEEPER.talking : KEEPER.resting).scaled(scale), counter.x + scale * KEEPER_INSET);
    stand(WARES[ROWS[state.cursor]].scaled(1.15 * scale), counter.x + counter.width - scale * WARE_INSET);
    ROWS.forEach((ware, index) => {
      const row = inPixels(plan.rows[index], plan.room);
      const isAtHand = ware === 'leave' || index === state.cursor || canAfford(state, ware);
      if (index === state.cursor) {
        bitmap.rect(row.x - 1, row.y, row.width + 2, row.height, GOLD[3]);
        bitmap.rect(row.x, row.y, row.width, row.height, BLUE);
      }
      bitmap.draw(dimmed(WARES[ware].sprite(14, 14), Number(!isAtHand)), row.x + 3 * ACROSS, row.y);
    });
  }
}

function drawSlate(bitmap: Bitmap, { x, y, width, height }: Rect): void {
  bitmap.rect(x - 3, y - 3, width + 6, height + 6, INK);
  bitmap.rect(x - 2, y - 2, width + 4, height + 4, WOOD[4]);
  bitmap.rect(x - 1, y - 1, width + 2, height + 2, SLATE);
}
