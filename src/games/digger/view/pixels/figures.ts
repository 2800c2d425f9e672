import type { Point } from '../../../../core/geometry';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { COUNT_TICKS, wayOut } from '../../rules/escape';
import type { Miner } from '../../rules/miner';
import { OFFSETS, isHeld, isSwimming } from '../../rules/moves';
import { BLAST_TICKS, SWING_TICKS } from '../../rules/round';
import type { Beetle, Fuse, Round, Stone } from '../../rules/state';
import { isFirm, materialAt, type Terrain } from '../../rules/terrain';
import { isInLamplight } from '../lamp';
import { RING_RADIUS, countOf, isGoldLump, leanOf, remainsOf } from '../poses';
import { Stage } from '../stage';
import { BEETLE, REARING_TURN } from './art/beetle';
import { GOLD_LUMP, boulderAt } from './art/boulders';
import { frameAt } from './art/sprites';
import { ARROW, EYES, NUGGET } from './art/things';
import { drawDeath } from './death';
import { dimnessIn, type Easel } from './easel';
import { CLODS, drawExplosion, drawSpray } from './effects';
import type { Sight } from './ground/sight';
import { DANGER_WASH, GLEAM, GREEN, INK, RED, WOOD, dimmed } from './inks';
import { TALL, drawBreath, drawChips, drawMiner, drawSwoosh, shareOf, type Deed } from './miner';
import { TURNS, drawAlarm, drawCount, drawHut, drawLitFlint, drawSnores, drawTrickle, drawYard } from './props';

/** A stone drops by a cell in so many ticks, and so many cells of its way are marked. */
const DROP_TICKS = 3;
const MARKED_FALL = 3;
const CRAWL_TICKS = 18;
/** In cells. */
const FIREBALL_RADIUS = 3.6;

/** Draws what stands in front of the ground in the classic mode, each threat with its warning. */
export class PixelFigures extends Stage {
  constructor(
    private readonly easel: Easel,
    private readonly sight: Sight,
    private readonly terrain: Terrain,
  ) {
    const { bitmap, corner, cell } = easel;
    const view = { width: bitmap.width / PIXELS_PER_DOT, height: bitmap.height / PIXELS_PER_DOT };
    super(view, { x: corner.x / PIXELS_PER_DOT, y: corner.y / PIXELS_PER_DOT }, cell / PIXELS_PER_DOT);
  }

  drawHut(base: Point): void {
    const carries = (x: number, y: number): boolean => isFirm(materialAt(this.terrain, x, y));
    drawHut(this.easel, base, carries);
    drawYard(this.easel, base, carries);
  }

  protected drawLump(at: Point, isNugget: boolean): void {
    const { easel, sight } = this;
    const dimness = Math.min(1, dimnessIn(sight.lightAt(at.x, at.y)));
    const sprite = isNugget
      ? NUGGET.scaled(easel.scale)
      : dimmed(boulderAt(at).sprite(easel.cell, easel.cell), dimness);
    if (isFirm(materialAt(this.terrain, at.x, at.y - 1))) easel.embed(sprite, at);
    else easel.stamp(sprite, at);
  }

  drawStone(terrain: Terrain, stone: Stone): void {
    const { easel } = this;
    const { bitmap, cell, scale, since, time, look } = easel;
    const { x, y } = stone;
    const sprite = (isGoldLump(terrain, stone) ? GOLD_LUMP : boulderAt(stone)).sprite(cell, cell);
    if (stone.falling !== undefined)
      return easel.stamp(sprite, { x, y: y - Math.max(0, stone.ticks - since) / DROP_TICKS });
    for (let fall = 1; fall <= MARKED_FALL && !isFirm(materialAt(terrain, x, y + fall)); fall++)
      drawTrickle(easel, { x, y: y + fall });
    const middle = easel.pixelOf(stone);
    bitmap.ellipse(middle.x, middle.y, 0.78 * cell, 0.78 * cell, RED[easel.isLit(8) ? 3 : 1]);
    easel.stamp(sprite, { x: x + easel.sway(8) / 12, y });
    for (const grain of [-1, 0, 1]) {
      const fallen = ((look.isCalm ? 0 : time / 16) + 0.37 * (grain + 1)) % 1;
      bitmap.rect(middle.x + (grain * cell) / 3, middle.y + cell * (0.6 + 2 * fallen), scale, 2 * scale, WOOD[5]);
    }
  }

  /** Beyond the lamp, only the eyes of one that is awake can be seen. */
  drawBeetle(beetle: Beetle, miner: Point): void {
    const { easel } = this;
    const { scale, time } = easel;
    const { mood } = beetle;
    const place = easel.placeOf(beetle);
    const side = beetle.x > miner.x ? -1 : 1;
    const facing = mood === 'fleeing' ? -side : side;
    const mirrored = facing < 0;
    const isSeen = isInLamplight(miner, beetle);
    if (isSeen && mood !== 'dead' && isFirm(materialAt(this.terrain, beetle.x, beetle.y))) this.drawBurrow(beetle);
    if (mood === 'dead') {
      const remains = { ramp: GREEN, reach: 24, count: 22, fall: 0.8 };
      drawSpray(easel, easel.pixelOf(beetle), remains, remainsOf(beetle, 1).progress);
    } else if (!isSeen) {
      if (mood !== 'asleep') easel.stamp(EYES.scaled(scale), place);
    } else if (mood === 'rearing') {
      const x = place.x + leanOf(beetle, miner);
      const sprite = BEETLE.rearing[Number(easel.isLit(5))].scaled(scale, { mirrored, turn: facing * REARING_TURN });
      easel.stamp(sprite, { x, y: place.y - 0.4 });
      drawAlarm(easel, { x, y: place.y - 0.9 });
    } else if (mood === 'asleep') {
      easel.stand(BEETLE.asleep.scaled(scale, { mirrored }), place);
      drawSnores(easel, place);
    } else easel.stand(frameAt(BEETLE.crawling, time / CRAWL_TICKS).scaled(scale, { mirrored }), place);
  }

  /** The hollow that a beetle makes in the earth around it. */
  private drawBurrow(beetle: Beetle): void {
    const { easel } = this;
    const { bitmap, scale, time } = easel;
    const { x, y } = easel.pixelOf(easel.placeOf(beetle), 0.5, 0.4);
    bitmap.ellipse(x, y + scale, 15 * scale, 9 * scale, WOOD[2]);
    bitmap.ellipse(x, y, 15 * scale, 9 * scale, WOOD[1]);
    bitmap.ellipse(x, y - scale, 13 * scale, 8 * scale, INK);
    if (beetle.mood !== 'asleep')
      drawSpray(easel, { x, y }, CLODS, (time / CRAWL_TICKS) % 1, Math.floor(time / CRAWL_TICKS));
  }

  /** Corners around the cell that a flint would be set off in. */
  drawTarget(target: Point): void {
    this.easel.bracket(target, GLEAM);
  }

  drawMiner(miner: Miner, isOnGround: boolean, isHurt = false): void {
    const { easel, terrain } = this;
    const { facing, swing } = miner;
    const place = easel.placeOf(miner);
    const deed = this.deedOf(miner, isOnGround);
    const share = swing ? 0 : shareOf(easel, deed, miner);
    if (swing && swing <= SWING_TICKS) drawSwoosh(easel, easel.pixelOf(place, 0.5, 0.1), facing);
    drawMiner(easel, TALL, place, { deed, share, facing, isFlashing: isHurt && !easel.look.isCalm });
    if (materialAt(terrain, miner.x, miner.y - 1).kind === 'liquid')
      drawBreath(easel, easel.pixelOf(place, 0.5 + facing / 2, -0.6));
    if (isHurt && easel.look.isCalm) drawAlarm(easel, { x: place.x, y: place.y - 1 });
  }

  drawDeath(miner: Miner, age: number): void {
    drawDeath(this.easel, TALL, this.easel.placeOf(miner), miner.facing, age);
  }

  drawDirt(miner: Miner): void {
    if (!miner.isDigging || !miner.busy) return;
    const { x, y } = OFFSETS[miner.aim];
    drawChips(this.easel, this.easel.pixelOf(miner, 0.5 + 0.4 * x, 0.9 * y), miner, false);
  }

  /** The flint with its count, the way out, and a ring around all that it will hurt, which flickers at the end. */
  drawFuse(fuse: Fuse, miner: Miner): void {
    const { easel } = this;
    const { bitmap, cell, scale, look } = easel;
    const { x, y } = easel.pixelOf(fuse);
    const radius = cell * RING_RADIUS;
    const isWhite = fuse.ticks < COUNT_TICKS && !easel.isLit(4);
    const closing = look.isCalm ? 0 : radius * (1 - (fuse.ticks - easel.since) / fuse.length);
    bitmap.ellipse(x, y, radius, radius, DANGER_WASH, 6 * scale);
    bitmap.ellipse(x, y, closing, closing, DANGER_WASH, 1.5 * scale);
    bitmap.ellipse(x, y, radius + 1, radius + 1, INK, 1.5);
    bitmap.ellipse(x, y, radius, radius, isWhite ? GLEAM : RED[4], 1.6 * scale);
    drawLitFlint(easel, fuse.flint);
    drawCount(easel, fuse.flint, countOf(fuse));
    const way = wayOut(this.terrain, fuse, miner);
    if (!way) return;
    const place = easel.placeOf(miner);
    const ahead = { x: place.x + 1.7 * OFFSETS[way].x, y: place.y - 0.5 + 1.8 * OFFSETS[way].y };
    easel.stamp(ARROW.scaled(scale, { turn: TURNS[way] }), ahead);
  }

  drawBlast(blast: NonNullable<Round['blast']>): void {
    const { easel } = this;
    drawExplosion(
      easel,
      easel.pixelOf(blast),
      FIREBALL_RADIUS * easel.cell,
      Math.min(1, (blast.age + easel.since) / BLAST_TICKS),
    );
  }

  private deedOf(miner: Miner, isOnGround: boolean): Deed {
    const { busy, isDigging, swing, came, aim } = miner;
    if (swing) return 'right';
    if (isDigging && busy) return aim;
    if (isSwimming(this.terrain, miner) && !isOnGround) return 'swimming';
    if (busy && came.x !== miner.x && (isOnGround || came.y !== miner.y)) return 'walking';
    if (isOnGround && (!busy || came.y === miner.y)) return 'standing';
    return isHeld(this.terrain, miner) ? 'climbing' : 'flailing';
  }
}
