import type { Point } from '../../../../../core/geometry';
import { scramble } from '../../../../../core/random';
import { DARK_GREY, YELLOW } from '../../../../../video/colour';
import { COMMON_INKS, ink } from '../../../../../video/ink';
import { isLit } from '../../../../../video/look';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import { stoneAt } from '../../../rules/expedition/mine/stones';
import type { Find, Mine } from '../../../rules/expedition/state';
import { GEODE, GOLD, ICE, SAND, SNOW, SULPHUR, isFirm, isRound, tileAt } from '../../../rules/expedition/tiles';
import { placeOf } from '../../poses';
import { lightAt } from '../light';
import { isHeld } from '../shrines';
import { TREASURES, lockedGatesOf } from '../sights';
import { HELD_KEY, PORTCULLIS } from './art/buildings';
import { CAGE, FINDS, RELICS } from './art/finds';
import { BOULDER_ART, CRACKS, GEODE_ART, HUT_ART } from './art/props';
import type { Easel } from './easel';
import type { Light } from './light';

const SIGN = { letters: ink(0xffe848, YELLOW), board: ink(0x583018, DARK_GREY) };
const PALE = [SAND, SNOW, ICE, SULPHUR, GOLD];
const SHADOW = ink(0x201008, DARK_GREY);
const WOBBLE_SPAN = 4;
const GLINT_TICKS = 14;
/** The corners of a tile, as shares of it, in the order in which a glint goes round. */
const GLINTS = [
  { x: 1.1, y: -0.1 },
  { x: -0.2, y: 0.9 },
  { x: -0.2, y: -0.1 },
  { x: 1.1, y: 0.9 },
];

export function drawHut(easel: Easel, mine: Mine): void {
  const { canvas, tile, look } = easel;
  const { hut } = mine;
  const { x, y } = easel.dotOf({ x: hut.x - 1, y: hut.y - 2 });
  if (!lightAt(mine, hut)) return;
  canvas.draw(HUT_ART, { x, y, width: 3 * tile, height: 3 * tile }, look.colours);
  easel.mark({ x: x + 1.5 * tile, y: y + tile - 2 }, '$$$$', SIGN.letters, SIGN.board);
}

/** They keep their gold in dim places, since they are what he looks for. */
export function drawGates(easel: Easel, mine: Mine): void {
  for (const { x, y } of lockedGatesOf(mine)) easel.stampWide(PORTCULLIS, { x: x - 0.5, y });
}

function drawStone(easel: Easel, tile: number, at: Point): void {
  easel.stamp(tile === GEODE ? GEODE_ART : BOULDER_ART, at);
}

export function drawRestingStones(easel: Easel, mine: Mine, light: Light): void {
  easel.forEachTile((at) => {
    const tile = tileAt(mine.terrain, at);
    if (isRound(tile) && light.at(at.x, at.y) && !stoneAt(mine, at)) drawStone(easel, tile, at);
  });
}

/** These show in the dark too, because they may come down on him from there. */
export function drawMovingStones(easel: Easel, mine: Mine): void {
  for (const stone of mine.stones) {
    const tile = tileAt(mine.terrain, stone);
    const place = placeOf(stone);
    if (stone.isWobbling && !isLit(easel.look, stone.busy, WOBBLE_SPAN))
      place.x += (isLit(easel.look, stone.busy, 2 * WOBBLE_SPAN) ? 1 : -1) / easel.tile;
    if (isRound(tile)) drawStone(easel, tile, place);
  }
}

export function drawCracks(easel: Easel, { miner: { chip }, terrain }: Mine): void {
  if (chip && isFirm(tileAt(terrain, chip)))
    easel.stamp(CRACKS[Math.floor((CRACKS.length * chip.strokes) / chip.needed)], chip);
}

function drawSparkle(easel: Easel, at: Point, beat: number): void {
  const { tile } = easel;
  const { x, y } = easel.dotOf(at);
  const glint = GLINTS[beat % GLINTS.length];
  easel.mark({ x: x + Math.floor(tile * glint.x), y: y + tile * glint.y }, beat % 2 ? '+' : '*', COMMON_INKS.W);
}

/** A pale material is darkened behind a find. Without shades of colour, the find lies in a clod. */
function drawShadow(easel: Easel, at: Point): void {
  if (easel.look.colours === 'rgb') easel.wash(at, SHADOW, 0.45);
  else easel.stamp(BOULDER_ART, at, { tint: easel.colourOf(SHADOW) });
}

function drawFind(easel: Easel, mine: Mine, find: Find, beat: number): void {
  const { kind } = find;
  if (isHeld(mine, find)) return easel.stampWide(HELD_KEY, find);
  const art = kind === 'relic' ? RELICS[mine.stage.number - 1] : FINDS[kind];
  if (PALE.includes(tileAt(mine.terrain, find))) drawShadow(easel, find);
  easel.stamp(art, find, { bulge: Number(kind === 'key') });
  if (kind === 'relic' && !isCageOpen(mine)) easel.stamp(CAGE, find, { bulge: 1 });
  if (['relic', 'key', 'charm'].includes(kind)) drawSparkle(easel, find, beat);
}

/** They keep their full colour in dim places, so that he sees what he has left behind. */
export function drawFinds(easel: Easel, mine: Mine, ticks: number): void {
  for (const find of mine.finds) {
    const { kind } = find;
    if (find.isHidden) continue;
    const beat = easel.look.isCalm ? 0 : Math.floor(ticks / GLINT_TICKS) + (scramble(find.x, find.y) % 4);
    if (lightAt(mine, find)) drawFind(easel, mine, find, beat);
    else if (mine.abilities.showsTreasure && TREASURES.includes(kind))
      easel.mark(easel.middleOf(find), '*+·+'[beat % 4], kind === 'key' ? COMMON_INKS.Y : COMMON_INKS.C);
  }
}
