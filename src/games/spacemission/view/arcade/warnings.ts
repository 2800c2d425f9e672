import type { Point } from '../../../../core/geometry';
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

/** Where a foe is about to come in from an unusual side. */
export function entryOf({ course, age, hasEntered }: Foe): (Point & { side: 'left' | 'top' | 'bottom' }) | undefined {
  if (!course || hasEntered) return undefined;
  if (course.path === 'rear' && age > -REAR_WARNING) return { x: 0, y: course.y, side: 'left' };
  if (course.path !== 'rain' || age <= -RAIN.warning) return undefined;
  const entry = PATHS.rain.place(RAIN.entry, course);
  return { ...entry, side: entry.y < ARENA.height / 2 ? 'top' : 'bottom' };
}

function drawArrow(overlay: Overlay, foe: Foe, isBright: boolean): void {
  const entry = entryOf(foe);
  if (!entry) return;
  const arrows = { left: isBright ? '!►►' : '!► ', top: '▼!▼', bottom: '▲!▲' };
  overlay.writeAround(overlay.cellAt(entry), arrows[entry.side], { fg: isBright ? YELLOW : WHITE, bg: RED });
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
  const isArriving = boss && boss.age < ARRIVED_TICKS;
  if (isArriving) announce(overlay, boss, steps);
  // In pixels the rest is a part of the picture.
  if (overlay.frame.look.kind === 'pixels') return;
  if (boss && !isArriving) drawHealthBar(overlay, sortie, boss);
  for (const foe of foes) drawArrow(overlay, foe, isLit(overlay.frame.look, steps, 5));
}
