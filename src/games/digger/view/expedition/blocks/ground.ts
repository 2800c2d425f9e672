import { contains, type Point } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { range } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { Canvas } from '../../../../../video/canvas';
import { CLEAR, GREEN } from '../../../../../video/colour';
import { ink, type Ink } from '../../../../../video/ink';
import type { Look } from '../../../../../video/look';
import type { Sprite } from '../../../../../video/sprite';
import { shrineAt } from '../../../rules/expedition/mine/places';
import type { Mine } from '../../../rules/expedition/state';
import { BRICK, CRYSTAL, EARTH, EMPTY, FIRE, GRANITE, ICE, OBSIDIAN } from '../../../rules/expedition/tiles';
import { indexOf, isFirm, isLiquid, isRound, tileAt } from '../../../rules/expedition/tiles';
import { cellAt } from '../../../rules/terrain';
import { materialShownAt, stratumAt } from '../sights';
import type { Easel } from './easel';
import { Light } from './light';
import { deepened, moodOf } from '../../moods';
import { paintSky } from './sky';
import { BACK_WALL, SHRINE_BACK, SPRING_BACK, UNSEEN, surfacesFor, type Surface } from './surfaces';
import { drawRestingStones } from './things';

/** Bits for the sides of a tile that lie open, and for one that has the sky above it. */
const [TOP, LEFT, RIGHT, BOTTOM, UNDER_SKY] = [1, 2, 4, 8, 16];
/** These are laid in rows, and keep their corners. */
const REGULAR = [BRICK, GRANITE, ICE, CRYSTAL, OBSIDIAN, BACK_WALL, UNSEEN];
const VARIANTS = 4;
/** Ticks for which a liquid, and a fire, keeps one picture. */
const WAVE_TICKS = 16;
const FLAME_TICKS = 6;

/** Paints the sky, the materials and the light on them, from tiles that it keeps. */
export class Ground {
  /** By stratum. */
  private readonly surfaces: Record<number, Surface>[];
  private readonly grass: Ink;
  private readonly sky: Canvas;
  private readonly kept: Canvas;
  private readonly latest = new Memo<Canvas>();
  private readonly painted = new Map<number, Sprite>();

  constructor(
    view: Canvas,
    mine: Mine,
    private readonly tile: number,
    private readonly look: Look,
  ) {
    const mood = moodOf(mine.stage);
    this.surfaces = range(0, mine.gates.length).map((stratum) => surfacesFor(deepened(mood, stratum)));
    this.grass = ink(mood.grass, GREEN);
    this.kept = view.clone();
    this.sky = paintSky(mine, tile, look);
  }

  /** Most frames have the same ground as the one before, and only copy it. */
  draw(easel: Easel, mine: Mine, ticks: number): void {
    const light = new Light(easel, mine);
    const origin = easel.dotOf({ x: 0, y: 0 });
    const inputs = [origin.x, origin.y, ...mine.stones.map((stone) => indexOf(mine.terrain, stone))];
    inputs.push(...mine.shrines.map(({ isSolved }) => Number(isSolved)));
    easel.forEachTile((at) => {
      const tile = tileAt(mine.terrain, at);
      const brightness = light.at(at.x, at.y);
      inputs.push(brightness, brightness && tile, brightness && (this.phaseOf(tile, at, ticks) ?? 0));
    });
    const picture = this.latest.get(inputs, () => {
      this.paint(easel, mine, light, ticks);
      drawRestingStones(easel, mine, light);
      light.cast();
      this.kept.copy(easel.canvas);
      return this.kept;
    });
    easel.canvas.copy(picture);
  }

  private paint(easel: Easel, mine: Mine, light: Light, ticks: number): void {
    const { canvas } = easel;
    const origin = easel.dotOf({ x: 0, y: 0 });
    canvas.fill(this.sky.bitmap.pixels[0]);
    canvas.paste(this.sky.bitmap, origin.x, origin.y);
    easel.forEachTile((at) => {
      const { x, y } = easel.dotOf(at);
      const variant = scramble(at.x, at.y) % VARIANTS;
      const stratum = stratumAt(mine, at);
      if (!light.at(at.x, at.y)) return canvas.paste(this.sprite(stratum, UNSEEN, 0, variant), x, y);
      const tile = materialShownAt(mine, at);
      const isClear = tile === EMPTY || isRound(tile);
      const edges = isClear || tile === FIRE ? 0 : edgesOf(mine, at, tile);
      const backdrop = isClear || tile === FIRE || edges ? backdropOf(mine, at, edges) : undefined;
      if (backdrop !== undefined) canvas.paste(this.sprite(stratum, backdrop, 0, variant), x, y);
      if (!isClear) canvas.paste(this.sprite(stratum, tile, edges, this.phaseOf(tile, at, ticks) ?? variant), x, y);
    });
  }

  /** Which picture a material that moves has now. */
  private phaseOf(tile: number, { x, y }: Point, ticks: number): number | undefined {
    if (tile === FIRE) return (x + Math.floor(ticks / (this.look.isCalm ? 4 * FLAME_TICKS : FLAME_TICKS))) % this.tile;
    return isLiquid(tile) ? (3 * y + Math.floor(ticks / WAVE_TICKS)) % this.tile : undefined;
  }

  private sprite(stratum: number, shows: number, edges: number, variant: number): Sprite {
    const key = (stratum << 24) | (shows << 16) | (edges << 8) | variant;
    if (!this.painted.has(key)) this.painted.set(key, this.paintTile(stratum, shows, edges, variant));
    return this.painted.get(key)!;
  }

  private paintTile(stratum: number, shows: number, edges: number, variant: number): Sprite {
    const { tile } = this;
    const { colours, resolution } = this.look;
    const { art, rim } = this.surfaces[stratum][shows];
    const canvas = new Canvas({ width: tile, height: tile }, resolution);
    const isRegular = !rim || REGULAR.includes(shows);
    const moves = shows === FIRE || isLiquid(shows);
    const flips = moves || isRegular ? {} : { mirrored: variant % 2 === 1, upsideDown: variant > 1 };
    for (const x of moves ? [variant - tile, variant] : [0])
      canvas.draw(art, { x, y: 0, width: tile, height: tile }, colours, flips);
    if (isRegular) return canvas.bitmap;

    if (edges & TOP) canvas.rect(0, 0, tile, 1, rim[colours]);
    if (edges & UNDER_SKY && shows === EARTH) {
      canvas.rect(0, 0, tile, 1, this.grass[colours]);
      canvas.rect(variant, 1, 1.5, 1, this.grass[colours]);
    }
    if (moves) return canvas.bitmap;

    // Corners are rounded, but for lower ones through which the sky would show.
    for (const level of edges & UNDER_SKY ? [TOP] : [TOP, BOTTOM]) {
      const y = level === TOP ? 0 : tile - 1;
      if (edges & level && edges & LEFT) canvas.rect(0, y, 1, 1, CLEAR);
      if (edges & level && edges & RIGHT) canvas.rect(tile - 1, y, 1, 1, CLEAR);
    }
    return canvas.bitmap;
  }
}

function edgesOf({ terrain }: Mine, { x, y }: Point, tile: number): number {
  const opens = (column: number, row: number, bit: number): number =>
    cellAt(terrain, column, row) === EMPTY ? bit : 0;
  const top = opens(x, y - 1, TOP);
  if (!isFirm(tile)) return top;
  const sky = top && !terrain.underground[indexOf(terrain, { x, y: y - 1 })] ? UNDER_SKY : 0;
  return top | sky | opens(x - 1, y, LEFT) | opens(x + 1, y, RIGHT) | opens(x, y + 1, BOTTOM);
}

/** What shows behind a tile. Nothing means the sky. */
function backdropOf(mine: Mine, at: Point, edges: number): number | undefined {
  const { terrain, situations } = mine;
  if (edges & UNDER_SKY || at.y < 0 || (!edges && !terrain.underground[indexOf(terrain, at)])) return undefined;
  const shrine = shrineAt(mine, at);
  if (shrine) return shrine.isSolved ? SPRING_BACK : SHRINE_BACK;
  return situations.some((room) => contains(room, at)) ? BACK_WALL : EMPTY;
}
