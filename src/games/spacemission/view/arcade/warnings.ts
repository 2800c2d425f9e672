import { translated } from '../../../../text/language';
import { BLUE, GREY, RED, WHITE, YELLOW } from '../../../../video/colour';
import { isLit } from '../../../../video/look';
import { ARRIVED_TICKS, bossHealth } from '../../rules/arcade/boss-fight';
import { BOSSES } from '../../rules/arcade/bosses';
import { ARENA } from '../../rules/arcade/field';
import { PATHS, REAR_WARNING } from '../../rules/arcade/paths';
import type { ArcadeState, BossFight, Foe, Sortie } from '../../rules/arcade/state';
import { BELOW_WARNING, drawBossWarning } from '../boss-warning';
import { BOSS_TITLES } from './names';
import type { Overlay } from './overlay';

/** Ticks before its start from which a raining foe is announced, and the age at which it crosses the edge. */
const RAIN = { warning: 30, entry: 11 };

function drawArrow(overlay: Overlay, { course, age, hasEntered }: Foe, isBright: boolean): void {
  if (!course || hasEntered) return;
  const style = { fg: isBright ? YELLOW : WHITE, bg: RED };
  if (course.path === 'rear' && age > -REAR_WARNING)
    overlay.writeAround(overlay.cellAt({ x: 0, y: course.y }), isBright ? '!►►' : '!► ', style);
  if (course.path === 'rain' && age > -RAIN.warning) {
    const entry = PATHS.rain.place(RAIN.entry, course);
    overlay.writeAround(overlay.cellAt(entry), entry.y < ARENA.height / 2 ? '▼!▼' : '▲!▲', style);
  }
}

/** It is a thin line on blue, and so unlike any bullet. It has a mark where each phase ends. */
function drawHealthBar(overlay: Overlay, sortie: Sortie, { name, fullHealth }: BossFight): void {
  const title = ` ${translated(BOSS_TITLES[name])} `;
  const width = Math.round(0.4 * overlay.area.width);
  const filled = Math.ceil((width * bossHealth(sortie)) / fullHealth);
  const start = (overlay.area.width - width - title.length) >> 1;
  const left = overlay.write(start, 0, title, { fg: WHITE, bg: BLUE });
  overlay.write(left, 0, '═'.repeat(filled), { fg: WHITE, bg: BLUE });
  overlay.write(left + filled, 0, `${'·'.repeat(width - filled)} `, { fg: GREY, bg: BLUE });
  for (const { downTo } of BOSSES[name].phases.slice(0, -1))
    overlay.write(left + Math.floor(width * downTo), 0, '│', { fg: WHITE, bg: BLUE });
}

function announce(overlay: Overlay, { name }: BossFight, steps: number): void {
  const { frame, area } = overlay;
  const title = ` ${translated(BOSS_TITLES[name]).toUpperCase()} `;
  if (!overlay.hasBulletAbove(BELOW_WARNING)) drawBossWarning(frame, area, area.width, steps);
  overlay.writeAround({ x: area.width >> 1, y: BELOW_WARNING }, title, { fg: WHITE, bg: RED });
}

/** Arrows for what is about to come from an unusual side, and a boss's warning or its health. */
export function drawWarnings(overlay: Overlay, { sortie, steps }: ArcadeState): void {
  const { boss, foes } = sortie;
  if (boss && boss.age < ARRIVED_TICKS) announce(overlay, boss, steps);
  else if (boss) drawHealthBar(overlay, sortie, boss);
  for (const foe of foes) drawArrow(overlay, foe, isLit(overlay.frame.look, steps, 5));
}
