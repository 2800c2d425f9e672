import type { Point, Rect } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { WHITE } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import type { Look } from '../../../../video/look';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { SHOT, type Battle } from '../../rules/battle';
import { BOSS, FIELD } from '../../rules/level';
import type { SpaceState } from '../../rules/rules';
import { isTouchable, type Unit } from '../../rules/units';
import { drawnRadius, shipGlow, unitGlow } from '../effects';
import { BOLT, COLD_STAR, SLUG } from './art/lights';
import { drawFlyer, drawShip } from './flyers';
import { drawChevron, drawHealth } from './markers';
import { LIGHTS, TONES } from './palette';
import type { Screen } from './screen';
import { Stage, type Clock } from './stage';
import { UNIT_FLYERS } from './units';

const GLOWS = { normal: undefined, hit: TONES.hit, shadow: TONES.faint };
/** The art's pixels of an explosion's radius to one of the field's. */
const BLAST_SCALE = 0.66;
const BOSS_LABEL = 'BOSS';

/** `speed` is for a thing that is seen for the first time. */
function middleOf(screen: Screen, box: Rect, speed = 0): Point {
  const { x, y } = screen.motion.placeOf(box, { x: speed, y: 0 });
  return screen.pixelAt({ x: x + box.width / 2, y: y + box.height / 2 });
}

function drawShots(screen: Screen, { shots, ms }: Battle): void {
  for (const shot of shots) {
    const place = middleOf(screen, shot, SHOT.ownSpeed * ms);
    screen.shine(BOLT, screen.beside(place, -4));
  }
}

function drawEnemyShots(screen: Screen, { enemyShots }: Battle): void {
  const places = enemyShots.map((shot) => middleOf(screen, shot));
  for (const place of places) screen.halo(place, 7, LIGHTS.pink);
  for (const place of places) screen.shine(SLUG, place);
}

function drawPlayer(screen: Screen, { ship, shots }: Battle, look: Look): void {
  const place = middleOf(screen, ship);
  const move = screen.pixelAt(screen.motion.moveOf(ship, ship));
  const hasFired = shots.at(-1)?.x === ship.x + ship.width - SHOT.width;
  drawShip(screen, place, { move, tone: GLOWS[shipGlow(ship, look)] });
  if (hasFired && !look.isCalm) screen.shine(COLD_STAR, screen.beside(place, 19));
}

/** Arrows for the units that have swayed out of sight. */
function drawEdgeMarkers(screen: Screen, { units }: Battle): void {
  const { width, height } = screen.bitmap;
  const margin = 5 * screen.scale;
  for (const unit of units) {
    const { x, y } = middleOf(screen, unit);
    const column = clamp(x, margin, width - margin);
    if (y < 0) drawChevron(screen, { x: column, y: margin }, -0.25);
    if (y > height) drawChevron(screen, { x: column, y: height - margin }, 0.25);
  }
}

function drawBossHealth(frame: Frame, area: Rect, { bitmap }: Screen, { units }: Battle): void {
  const boss = units.find(({ type }) => type === BOSS);
  if (!boss || !isTouchable(boss)) return;
  const left = area.width >> 2;
  const bar = { x: PIXELS_PER_DOT * left, width: bitmap.width >> 1 };
  drawHealth(bitmap, bar, PIXELS_PER_DOT * (BOSS_LABEL.length + 2), boss.lives / boss.fullLives);
  frame.text(area.x + left - BOSS_LABEL.length - 1, area.y, BOSS_LABEL, { fg: WHITE });
}

/** The normal mode's field, in pixels. */
export class PixelField {
  private readonly stage = new Stage(FIELD);
  private readonly salts = new WeakMap<Unit, number>();
  private unitsSeen = 0;

  draw(frame: Frame, area: Rect, state: SpaceState, clock: Clock): void {
    const { battle } = state;
    const { explosions } = this.stage;
    const screen = this.stage.begin(frame, area, state, clock, battle.step);
    for (const blast of battle.blasts)
      explosions.add(blast, BLAST_SCALE * drawnRadius(blast.radius), blast.age + (clock.sinceTick ?? 1), blast.steps);
    explosions.draw(screen, 'smoke');
    drawShots(screen, battle);
    explosions.draw(screen, 'fire');
    for (const unit of battle.units) this.drawUnit(screen, unit, clock.ticks, frame.look);
    explosions.draw(screen, 'flash');
    drawBossHealth(frame, area, screen, battle);
    if (battle.lives > 0) drawPlayer(screen, battle, frame.look);
    drawEnemyShots(screen, battle);
    drawEdgeMarkers(screen, battle);
  }

  private drawUnit(screen: Screen, unit: Unit, ticks: number, look: Look): void {
    const place = middleOf(screen, unit);
    if (!this.salts.has(unit)) this.salts.set(unit, this.unitsSeen++);
    drawFlyer(screen, UNIT_FLYERS[unit.type], place, {
      tone: GLOWS[unitGlow(unit, ticks, look)],
      salt: this.salts.get(unit),
    });
  }
}
