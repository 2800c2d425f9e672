import type { Point } from '../../../../../core/geometry';
import { scramble } from '../../../../../core/random';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import { stoneAt } from '../../../rules/expedition/mine/stones';
import type { Find, Mine } from '../../../rules/expedition/state';
import { DOOR, FIRE, GEODE, isFirm, isRound, tileAt } from '../../../rules/expedition/tiles';
import { frameAt } from '../../pixels/art/sprites';
import { boulderAt } from '../../pixels/art/boulders';
import { dimnessIn, type Easel } from '../../pixels/easel';
import { drawGlint } from '../../pixels/effects';
import type { Sight } from '../../pixels/ground/sight';
import { isFirmStuff } from '../../pixels/ground/stuffs';
import { CYAN, GOLD, dimmed } from '../../pixels/inks';
import { lightAt } from '../light';
import { isHeld } from '../shrines';
import { TREASURES, lockedGatesOf } from '../sights';
import * as buildings from './art/buildings';
import { FINDS } from './art/finds';
import { RELICS } from './art/relics';

const FLICKER_TICKS = 30;
const BOBBING_TICKS = 70;
/** The size of a glint at each beat of its round. */
const GLINTS = [1, 2, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/** These hover, and never stop glinting. */
const PRIZES: Find['kind'][] = ['relic', 'key', 'charm', 'shard'];
const DULL: Find['kind'][] = ['air', 'herb', 'flint', 'fossil'];

/** The share of its pictures that a flame has got to. A calm one takes its time. */
export function flickerOf({ ticks, look }: Easel, { x, y }: Point): number {
  return ticks / (look.isCalm ? 4 * FLICKER_TICKS : FLICKER_TICKS) + 0.37 * (x + y);
}

export function relicSprite({ stage }: Mine, size: number): Bitmap {
  return RELICS[stage.number - 1].sprite(size, size);
}

function stoneSprite({ scale }: Easel, tile: number, at: Point, turn = 0): Bitmap {
  return (tile === GEODE ? buildings.GEODE : boulderAt(at)).scaled(scale, { turn });
}

/** Stones at rest, fire, doors and gates. A gate keeps its gold in dim places, since it is what he looks for. */
export function drawFixtures(easel: Easel, mine: Mine, sight: Sight): void {
  const { scale } = easel;
  sight.forEachCell((x, y) => {
    const light = sight.lightAt(x, y);
    if (!light) return;
    const at = { x, y };
    const tile = tileAt(mine.terrain, at);
    if (tile === FIRE) easel.stand(frameAt(buildings.FIRE, flickerOf(easel, at)).scaled(scale), at);
    else if (tile === DOOR) easel.stand(buildings.DOORWAY.scaled(scale), at);
    else if (isRound(tile) && !stoneAt(mine, at)) {
      const sprite = dimmed(stoneSprite(easel, tile, at), Math.min(1, dimnessIn(light)));
      if (isFirmStuff(sight.stuffAt(x, y))) easel.embed(sprite, at);
      else easel.stamp(sprite, at);
    }
  });
  for (const gate of lockedGatesOf(mine)) easel.stamp(buildings.PORTCULLIS.scaled(scale), gate);
}

/** These show in the dark too, because they may come down on him from there. */
export function drawMovingStones(easel: Easel, mine: Mine): void {
  for (const stone of mine.stones) {
    const tile = tileAt(mine.terrain, stone);
    if (!isRound(tile)) continue;
    const { x, y } = easel.placeOf(stone);
    const wobble = stone.isWobbling ? easel.sway(10) : 0;
    const turn = stone.roll ? Math.round(4 * x) / 8 : wobble / 24;
    easel.stamp(stoneSprite(easel, tile, stone, turn), { x: x + wobble / 12, y });
  }
}

export function drawCracks(easel: Easel, { miner: { chip }, terrain }: Mine): void {
  if (chip && isFirm(tileAt(terrain, chip)))
    easel.stamp(frameAt(buildings.CRACKS, chip.strokes / chip.needed).scaled(easel.scale), chip);
}

function drawFind(easel: Easel, mine: Mine, find: Find, beat: number): void {
  const { scale, cell } = easel;
  const { kind, x } = find;
  const isPrize = PRIZES.includes(kind);
  const at = { x, y: find.y + (isPrize || kind === 'air' ? easel.sway(BOBBING_TICKS, x) / 14 : 0.08) };
  const sprite = kind === 'relic' ? relicSprite(mine, cell) : FINDS[kind].scaled(scale);
  if (isFirm(tileAt(mine.terrain, find))) easel.embed(sprite, at);
  else easel.stamp(sprite, at);
  if (isHeld(mine, find)) return easel.stamp(buildings.CLAMPS.scaled(scale), find);
  if (kind === 'relic' && !isCageOpen(mine)) easel.stand(buildings.CAGE.scaled(scale), find);
  const round = isPrize ? 5 : GLINTS.length;
  const side = Math.floor(beat / round) % 2;
  if (GLINTS[beat % round] && !DULL.includes(kind))
    drawGlint(easel, easel.pixelOf(at, 0.28 + 0.46 * side, 0.24 + 0.2 * side), GLINTS[beat % round] + Number(isPrize));
}

/** They keep their full colour in dim places, so that he sees what he has left behind. */
export function drawFinds(easel: Easel, mine: Mine): void {
  for (const find of mine.finds) {
    if (find.isHidden || !easel.shows(find)) continue;
    const beat = easel.look.isCalm ? 1 : easel.beat + (scramble(find.x, find.y) % 64);
    if (lightAt(mine, find)) drawFind(easel, mine, find, beat);
    else if (mine.abilities.showsTreasure && TREASURES.includes(find.kind))
      drawGlint(easel, easel.pixelOf(find), 1 + GLINTS[beat % 5], (find.kind === 'key' ? GOLD : CYAN)[3]);
  }
}
