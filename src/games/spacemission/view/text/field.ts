import type { Rect, Size } from '../../../../core/geometry';
import { attribute, type Attribute } from '../../../../video/attributes';
import { CLEAR, DARK_GREY, LIGHT_CYAN, WHITE } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { Battle } from '../../rules/battle';
import { FIELD } from '../../rules/level';
import { blastProgress, drawnRadius, flamePhase, shipGlow, unitGlow, type Glow } from '../effects';
import { ENEMY_SHOT_FIGURE, OWN_SHOT_FIGURE } from './art';
import { writeExplosion, writeShip } from './fire';
import { UNIT_FIGURES } from './units';

export const TINTS: Record<Glow, Attribute | undefined> = {
  normal: undefined,
  hit: attribute(WHITE, CLEAR, 'bright-underlined'),
  shadow: attribute(DARK_GREY),
};
const SHIELD = attribute(LIGHT_CYAN);

/** The cells, not whole ones, of a box of the field. */
function cellBox(pane: Size, { x, y, width, height }: Rect): Rect {
  const across = pane.width / FIELD.width;
  const down = pane.height / FIELD.height;
  return { x: x * across, y: y * down, width: width * across, height: height * down };
}

/** Blasts are harmless, so they lie beneath all that is not. */
export function writeBattle(pane: Pane, battle: Battle, steps: number): void {
  const { look } = pane;
  const { ship } = battle;
  for (const blast of battle.blasts) {
    const ball = cellBox(pane, { x: blast.x, y: blast.y, width: drawnRadius(blast.radius), height: 0 });
    writeExplosion(pane, ball, ball.width, blastProgress(blast, look));
  }
  for (const shot of battle.shots) OWN_SHOT_FIGURE.draw(pane, cellBox(pane, shot));
  for (const unit of battle.units)
    UNIT_FIGURES[unit.type].draw(pane, cellBox(pane, unit), TINTS[unitGlow(unit, steps, look)]);
  if (battle.lives > 0) {
    const hull = writeShip(pane, cellBox(pane, ship), flamePhase(steps, look), TINTS[shipGlow(ship, look)]);
    if (ship.safety) pane.fill(')', SHIELD, { ...hull, x: hull.x + hull.width, width: 1 });
  }
  for (const shot of battle.enemyShots) ENEMY_SHOT_FIGURE.draw(pane, cellBox(pane, shot));
}
