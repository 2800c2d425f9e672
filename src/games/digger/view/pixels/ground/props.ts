import type { Point } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { wrap } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import type { Model } from '../../../../../video/pixels/model';
import type { Mood } from '../../moods';
import { HANGING, LADDER, LANTERN, POST, STANDING, pitPropOf } from '../art/fittings';
import { bushOf, flowersOf, treeOf } from '../art/plants';
import { dimnessIn, type Easel } from '../easel';
import { drawGlint } from '../effects';
import { LAMP_WASH, PINK, STEEL, STONE, WOOD, dimmed, ownRamp } from '../inks';
import { climateOf } from '../sky/climates';
import { drawLiquid } from './liquids';
import { PATTERNS } from './patterns';
import type { GroundPlan } from './plan';
import type { Land, Sight } from './sight';
import { isFirmStuff, type Stuff } from './stuffs';

/** Below this light the gloom hides a cell. */
const LEAST_LIGHT = 0.4;
/** In cells. */
const PROP_GAP = 4;
/** A tree that stands so many rows below those in sight still reaches into the picture. */
const TREE_ROWS = 2;
/** In beats: how often a cell glints. */
const GLINT_BEATS = 22;

/** In units. Each ring is brighter than the one around it. */
const POOL_RADII = [17, 12, 7];

const flora = new Memo<(Model | undefined)[]>();
const pitProp = new Memo<Model>();

/** One is picked for each cell of turf. */
function floraOf(mood: Mood): (Model | undefined)[] {
  const { trees, leaves } = climateOf(mood);
  const leaf = ownRamp(leaves);
  const tall = trees.map((species) =>
    treeOf(species, leaf, species === 'column' || species === 'toadstool' ? STONE : WOOD),
  );
  const low = [bushOf(leaf), flowersOf(leaf, PINK), flowersOf(leaf, STEEL)];
  return [...tall, ...low, ...low, ...Array<undefined>(3 * tall.length)];
}

/** They are drawn before the ground, so that a slope hides their feet. */
export function drawTrees(easel: Easel, sight: Sight, land: Land, mood: Mood): void {
  const { trees } = climateOf(mood);
  const plants = flora.get([mood], () => floraOf(mood));
  const { x: left, y: top, width, height } = sight.bounds;
  const stuffAt = (x: number, y: number): Stuff => (y < top + height ? sight : land).stuffAt(x, y);
  const firmnessAt = (x: number, y: number): number => Number(isFirmStuff(land.stuffAt(x, y)));
  for (let x = left; x < left + width; x++) {
    const roll = scramble(x, 5);
    const kind = roll % plants.length;
    const plant = plants[kind];
    for (let y = top; plant && y < top + height + TREE_ROWS; y++) {
      if (stuffAt(x, y).form !== 'sky') continue;
      const { turf, pattern } = stuffAt(x, y + 1);
      // Only trees grow on sand.
      if (!turf && (pattern !== PATTERNS.ripples || kind >= trees.length)) continue;
      // At a brink, where the ground is rounded off, it moves inwards and down.
      const inward = firmnessAt(x + 1, y + 1) - firmnessAt(x - 1, y + 1);
      const foot = { x: x + 0.3 * inward, y: y + (inward ? 0.3 : 0.12) };
      easel.stand(plant.scaled(easel.scale, { mirrored: roll > 2 ** 31 }), foot);
    }
  }
}

export function drawProps(easel: Easel, sight: Sight, plan: GroundPlan): void {
  sight.forEachCell((x, y, stuff) => {
    if (sight.lightAt(x, y) < LEAST_LIGHT) return;
    if (stuff.glitters) drawGlitter(easel, x, y);
    else if (stuff.pattern === PATTERNS.planks) timber(easel, sight, x, y);
    else if (stuff.form === 'liquid') drawLiquid(easel, sight, x, y, stuff);
    else if (stuff.pattern === PATTERNS.cave && stuff.form === 'wall') furnish(easel, sight, plan, x, y);
  });
}

/** Posts hold the planks of a room, and a lantern hangs at the top of each. */
function timber(easel: Easel, sight: Sight, x: number, y: number): void {
  if (wrap(x, PROP_GAP) !== 1) return;
  const { cell } = easel;
  easel.stamp(dimmed(POST.sprite(cell / 3, cell), 1 + dimnessIn(sight.lightAt(x, y))), { x, y });
  const hasRoom = [-1, 1].every((side) => [0, 1].every((down) => sight.stuffAt(x + side, y + down).form === 'wall'));
  if (isFirmStuff(sight.stuffAt(x, y - 1))) hangLantern(easel, easel.pixelOf({ x, y }), hasRoom ? 1.15 : 0.45);
}

/** In a pool of its own light, around a pixel. */
function hangLantern({ bitmap, scale }: Easel, { x, y }: Point, reach: number): void {
  for (const radius of POOL_RADII.map((each) => reach * each))
    bitmap.ellipse(x, y + 0.42 * scale * radius, scale * radius, 0.8 * scale * radius, LAMP_WASH);
  bitmap.drawCentred(LANTERN.scaled(scale), x, y);
}

function drawGlitter(easel: Easel, x: number, y: number): void {
  const beat = (easel.look.isCalm ? 0 : easel.beat) + (scramble(x, y) % 1024);
  const size = [1, 2, 3, 2, 1].at(beat % GLINT_BEATS);
  const roll = scramble(x + Math.floor(beat / GLINT_BEATS), y);
  if (size) drawGlint(easel, easel.pixelOf({ x, y }, 0.25 + (roll % 5) / 8, 0.25 + ((roll >>> 8) % 5) / 8), size);
}

/** A shaft gets a ladder, a low tunnel its props, and a cave what grows there. */
function furnish(easel: Easel, sight: Sight, { headroom }: GroundPlan, x: number, y: number): void {
  const { bitmap, cell, scale } = easel;
  const isFirm = (right: number, down: number): boolean => isFirmStuff(sight.stuffAt(x + right, y + down));
  const isShaft = (down: number): boolean => !isFirm(0, down) && isFirm(-1, down) && isFirm(1, down);
  const dimness = dimnessIn(sight.lightAt(x, y));
  const roll = scramble(x, y) % 12;
  // A mere notch in the floor needs no ladder.
  const isRung = (down: number): boolean => isShaft(down) && (isShaft(down - 1) || isShaft(down + 1));
  if (isShaft(0) ? isRung(0) : y > sight.bounds.y + 1 && isRung(-1))
    return easel.stamp(dimmed(LADDER.sprite(cell, cell), dimness), { x, y });
  const isLevel = (down: number): boolean => isFirm(-1, down) && isFirm(0, down) && isFirm(1, down);
  if (isLevel(1) && isLevel(-headroom) && !isFirm(0, 1 - headroom) && wrap(x, PROP_GAP) === 0) {
    const height = Math.round((headroom * cell) / scale) + 2;
    easel.stand(pitProp.get([height], () => pitPropOf(height)).scaled(scale), { x, y }, dimness);
    const hook = easel.pixelOf({ x, y }, 0.5, 1 - headroom);
    if (wrap(x, 2 * PROP_GAP) === 0) hangLantern(easel, { x: hook.x + 5 * scale, y: hook.y + 6 * scale }, 0.6);
  } else if (isLevel(-1) && roll < 2 * HANGING.length) {
    const sprite = dimmed(HANGING[roll >> 1].scaled(scale, { mirrored: roll % 2 === 0 }), dimness);
    const top = easel.pixelOf({ x, y }, 0.5, 0);
    bitmap.draw(sprite, top.x - sprite.width / 2, top.y - scale);
  } else if (isLevel(1) && 11 - roll < STANDING.length)
    easel.stand(STANDING[11 - roll].scaled(scale), { x, y }, dimness);
}
