import type { Point, Rect } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { scramble } from '../../../../../core/random';
import { dotsIn } from '../../../../../video/dots';
import { Frame } from '../../../../../video/frame';
import { Pane } from '../../../../../video/pane';
import { shrineAt } from '../../../rules/expedition/mine/places';
import type { Mine } from '../../../rules/expedition/state';
import { EARTH, EMPTY, GATE, indexOf, isRound, tileAt } from '../../../rules/expedition/tiles';
import { Ground } from '../../text/ground';
import { DAY, NIGHT, TUNNEL, UNSEEN, type Texture } from '../../text/textures';
import { DIM, isInSight, lightAt } from '../light';
import { SHRINE_WALL, lockedGatesOf, materialShownAt, stratumAt } from '../sights';
import { FIXTURES, PORTCULLIS } from './art/buildings';
import { HUT } from './art/hut';
import { Board } from './board';
import { drawRestingStone } from './stones';
import { CARVED_WALL, COLONNADE, EARTHS, TEXTURES } from './textures';

/** Waves and glints move on after so many ticks. */
const BEAT_TICKS = 16;
const FIRST_STAGE_BY_NIGHT = 5;

function textureAt(mine: Mine, at: Point, isMono: boolean): Texture {
  const { terrain, stage } = mine;
  if (!lightAt(mine, at)) return UNSEEN;
  const tile = materialShownAt(mine, at);
  if (tile === EARTH) return EARTHS[stratumAt(mine, at)];
  if (tile === SHRINE_WALL) return CARVED_WALL;
  if (FIXTURES[tile] || tile === GATE) return TUNNEL;
  if (tile !== EMPTY && !isRound(tile)) return TEXTURES[tile];
  // Mono has no faint colour, and a back wall would look like a bar.
  if (!isMono && shrineAt(mine, at)) return COLONNADE;
  if (terrain.underground[indexOf(terrain, at)]) return TUNNEL;
  return stage.number >= FIRST_STAGE_BY_NIGHT ? NIGHT : DAY;
}

function drawFixture(board: Board, mine: Mine, at: Point): void {
  const art = FIXTURES[materialShownAt(mine, at)];
  if (art && lightAt(mine, at)) board.stand(art, at);
}

/** All that stands still: the sky, the ground, the hut, and stones at rest. It is kept until something in view changes. */
export class Backdrop {
  private readonly picture = new Memo<Frame>();
  private hasMotion = false;

  constructor(
    private readonly area: Rect,
    private readonly cell: number,
  ) {}

  draw(frame: Frame, mine: Mine, corner: Point, ticks: number): void {
    const { area, cell } = this;
    const beat = this.hasMotion && !frame.look.isCalm ? Math.floor(ticks / BEAT_TICKS) : 0;
    const picture = this.picture.get([corner.x, corner.y, this.stampOf(mine, corner), beat], () => {
      const sheet = new Frame(frame.width, area.height, frame.look);
      const pane = new Pane(sheet, { ...area, y: 0 });
      const board = new Board(pane, corner, cell);
      this.hasMotion = new Ground(pane, corner, cell, beat).draw(
        (x, y) => textureAt(mine, { x, y }, pane.isMono),
        (x, y) => !isInSight(mine, { x, y }),
      );
      board.stand(HUT, mine.hut);
      this.forEachInView(corner, (at) => drawFixture(board, mine, at));
      for (const gate of lockedGatesOf(mine)) board.stand(PORTCULLIS, gate);
      this.forEachInView(corner, (at) => drawRestingStone(board, mine, at));
      return sheet;
    });
    frame.copy(picture, area.y);
  }

  /** A number that changes with any tile in view, with its light, and when a stone comes loose. */
  private stampOf(mine: Mine, corner: Point): number {
    let stamp = mine.stones.reduce((sofar, stone) => scramble(sofar, indexOf(mine.terrain, stone)), 1);
    this.forEachInView(corner, (at) => {
      const light = lightAt(mine, at);
      stamp = scramble(stamp, light ? 2 * tileAt(mine.terrain, at) + Number(light > DIM) : -1);
    });
    return stamp;
  }

  private forEachInView(corner: Point, visit: (at: Point) => void): void {
    const { cell } = this;
    const { width, height } = dotsIn(this.area);
    for (let y = Math.floor(corner.y / cell); y * cell < corner.y + height; y++)
      for (let x = Math.floor(corner.x / cell); x * cell < corner.x + width; x++) visit({ x, y });
  }
}
