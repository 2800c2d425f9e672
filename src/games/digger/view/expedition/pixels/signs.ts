import type { Point, Rect, Size } from '../../../../../core/geometry';
import { digits } from '../../../../../video/pixels/digits';
import type { Drawing } from '../../../../../video/pixels/drawing';
import { box, plate } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { pixelsIn } from '../../../../../video/pixels/surface';
import type { Mine } from '../../../rules/expedition/state';
import { HUT } from '../../pixels/art/hut';
import { Figure } from '../../pixels/art/sprites';
import type { Easel } from '../../pixels/easel';
import { BLUE, CYAN, GLEAM, GOLD, GREEN, PINK, RED, STEEL } from '../../pixels/inks';
import type { Goal } from '../hud/goal';
import type { Signs } from '../scene';
import { DOORWAY, PORTCULLIS } from './art/buildings';
import { FINDS } from './art/finds';
import { RELICS } from './art/relics';

const RAMPS: Record<Goal['kind'], Ramp> = {
  shrine: CYAN,
  gate: GOLD,
  chest: GOLD,
  charm: GREEN,
  relic: PINK,
  hut: GREEN,
  air: CYAN,
};
const ICONS = { shrine: DOORWAY, gate: PORTCULLIS, chest: FINDS.chest, charm: FINDS.charm, hut: HUT, air: FINDS.air };
/** In units. */
const ICON_SIZE = 10;
const ROOM = { width: 38, height: 16 };
const BOBBING_TICKS = 40;

const BOARD = new Figure(25, 12, [
  box(0, 0, 25, 12, STEEL[4], { corner: 2.5 }),
  box(1, 1, 23, 10, BLUE[1], { corner: 2 }),
]);

/** They point up. */
const ARROWS = new Map(
  [CYAN, GOLD, GREEN, PINK, RED, STEEL].map((ramp) => [
    ramp,
    new Figure(11, 10, [
      plate(
        [
          [5.5, -0.4],
          [11.4, 6],
          [8, 6],
          [8, 10],
          [3, 10],
          [3, 6],
          [-0.4, 6],
        ],
        ramp,
        { light: 0.2 },
      ),
    ]),
  ]),
);

function rampFor(goal?: Goal): Ramp {
  if (!goal) return STEEL;
  return goal.isUrgent ? RED : RAMPS[goal.kind];
}

/** The markers on one picture of a mine. */
export class PixelSigns implements Signs {
  readonly size: Size;

  constructor(
    private readonly easel: Easel,
    private readonly area: Rect,
    private readonly mine: Mine,
  ) {
    const cell = pixelsIn({ width: 1, height: 1 });
    const { scale } = easel;
    this.size = {
      width: Math.ceil((scale * ROOM.width) / cell.width),
      height: Math.ceil((scale * ROOM.height) / cell.height),
    };
  }

  drawBoard(place: Rect, goal: Goal, steps: number, way?: Point): void {
    const { easel, area } = this;
    const { bitmap, scale } = easel;
    const corner = pixelsIn({ width: place.x - area.x, height: place.y - area.y });
    const y = corner.height + (scale * ROOM.height) / 2;
    const isArrowLast = way !== undefined && way.x > 0;
    const left = corner.width + scale * (isArrowLast ? 1 : 13);
    const ramp = rampFor(goal);
    const icon: Drawing = goal.kind === 'relic' ? RELICS[this.mine.stage.number - 1] : ICONS[goal.kind];
    bitmap.drawCentred(BOARD.scaled(scale), left + 12.5 * scale, y);
    bitmap.drawCentred(icon.scaled((scale * ICON_SIZE) / Math.max(icon.width, icon.height)), left + 6.5 * scale, y);
    const size = Math.max(1, Math.round(scale));
    bitmap.drawCentred(digits(String(steps), GLEAM, size), left + 18 * scale, y);
    if (!way) return;
    const bob = scale * easel.sway(goal.isUrgent ? BOBBING_TICKS / 2 : BOBBING_TICKS);
    const arrow = ARROWS.get(ramp)!.scaled(scale, { turn: way.x ? way.x / 4 : (way.y + 1) / 4 });
    bitmap.drawCentred(arrow, left + scale * (isArrowLast ? 31 : -6) + bob * way.x, y + bob * way.y);
  }

  drawPointer(tile: Point, goal?: Goal): void {
    const { easel } = this;
    const ramp = rampFor(goal);
    const isBelow = easel.pixelOf(tile, 0, -1).y < 0;
    const offset = 0.95 + easel.sway(BOBBING_TICKS) / 10;
    if (goal?.kind !== 'hut') easel.bracket(tile, goal ? ramp[4] : GLEAM);
    const arrow = ARROWS.get(ramp)!.scaled(easel.scale, { turn: isBelow ? 0 : 0.5 });
    easel.stamp(arrow, { x: tile.x, y: tile.y + (isBelow ? offset : -offset) });
  }
}
