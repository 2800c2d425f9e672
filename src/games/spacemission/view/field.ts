import type { Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { ColourMode, Look } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { DARK_GREY, WHITE, YELLOW, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { drawExplosion } from '../../../video/sparks';
import { ENEMY_SHOT, FLAMES, OWN_SHOT, SHIP_ART, UNIT_ART } from './art';
import type { Battle } from '../rules/battle';
import { FIELD } from '../rules/level';
import { blastProgress, drawnRadius, flamePhase, shipGlow, unitGlow, type Glow } from './effects';

/** A sprite is about this many dots taller than its box, half above and half below, or the smallest would have no shape. */
const EXTRA_ROWS = 1.2;
const TINTS: Record<Glow, Colour | undefined> = { normal: undefined, hit: WHITE, shadow: DARK_GREY };

/** The dots that a box of the field is drawn in. */
export function spriteRect(canvas: Canvas, { x, y, width, height }: Rect, extraRows = EXTRA_ROWS): Rect {
  const across = canvas.width / FIELD.width;
  const down = canvas.height / FIELD.height;
  const rows = Math.max(1, canvas.snapY(height * down + extraRows));
  const top = canvas.snapY((y + height / 2) * down - rows / 2);
  return { x: canvas.snapX(x * across), y: top, width: canvas.snapX(width * across), height: rows };
}

export function drawShip(canvas: Canvas, rect: Rect, phase: number, colours: ColourMode, tint?: Colour): void {
  const length = canvas.snapX(rect.width / 3);
  const rows = rect.height > 4 ? 2 : 1;
  const flame = { x: rect.x - length, y: rect.y + (rect.height >> 1) + 1 - rows, width: length, height: rows };
  canvas.draw(FLAMES[phase], flame, colours);
  canvas.draw(SHIP_ART, rect, colours, { tint });
}

export function drawBattle(canvas: Canvas, battle: Battle, steps: number, look: Look): void {
  const { colours } = look;
  const { ship, units, lives } = battle;
  for (const shot of battle.shots) canvas.draw(OWN_SHOT, spriteRect(canvas, shot, -0.2), colours);
  for (const shot of battle.enemyShots) canvas.draw(ENEMY_SHOT, spriteRect(canvas, shot, -0.2), colours);
  for (const unit of units)
    canvas.draw(UNIT_ART[unit.type], spriteRect(canvas, unit), colours, { tint: TINTS[unitGlow(unit, steps, look)] });
  if (lives > 0)
    drawShip(canvas, spriteRect(canvas, ship), flamePhase(steps, look), colours, TINTS[shipGlow(ship, look)]);
  for (const blast of battle.blasts) {
    const { x, y, radius } = blast;
    const centre = spriteRect(canvas, { x, y, width: 0, height: 0 });
    const rows = (drawnRadius(radius) * canvas.width) / FIELD.width;
    drawExplosion(canvas, centre, rows, blastProgress(blast, look), colours);
  }
}

/** Arrows for the units that have swayed out of sight. */
export function drawEdgeMarkers(frame: Frame, area: Rect, { units }: Battle): void {
  for (const { x, y, width, height } of units) {
    const column = area.x + clamp(Math.floor(((x + width / 2) * area.width) / FIELD.width), 0, area.width - 1);
    if (y + height / 2 < 0) frame.text(column, area.y, '▲', { fg: YELLOW });
    if (y + height / 2 > FIELD.height) frame.text(column, area.y + area.height - 1, '▼', { fg: YELLOW });
  }
}
