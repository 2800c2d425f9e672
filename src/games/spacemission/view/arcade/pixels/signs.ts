import type { Rect } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { translated } from '../../../../../text/language';
import { textWidth } from '../../../../../text/width';
import { WHITE } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { digits } from '../../../../../video/pixels/digits';
import { PIXELS_PER_DOT } from '../../../../../video/pixels/surface';
import { ARRIVED_TICKS, bossHealth } from '../../../rules/arcade/boss-fight';
import { BOSSES } from '../../../rules/arcade/bosses';
import type { Foe, Note, Sortie } from '../../../rules/arcade/state';
import { drawAlert, drawHealth } from '../../pixels/markers';
import { GOLD, SPARK } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';
import { BOSS_TITLES } from '../names';
import { isOnlyPoints, notesToTell, placeOfNote } from '../notes';
import { entryOf } from '../warnings';

const HEALTH_SHARE = 0.4;
const figures = new WeakMap<Note, Bitmap>();

/** For what is about to come from an unusual side. */
export function drawAlerts(screen: Screen, foes: Foe[]): void {
  for (const foe of foes) {
    const entry = entryOf(foe);
    if (!entry) continue;
    const { x, y } = screen.pixelAt(entry);
    const column = Math.min(x, screen.bitmap.width - 8 * screen.zoom.x);
    if (entry.side === 'left') drawAlert(screen, { x: 0, y }, { x: 1, y: 0 });
    else if (entry.side === 'top') drawAlert(screen, { x: column, y: 0 }, { x: 0, y: 1 });
    else drawAlert(screen, { x: column, y: screen.bitmap.height }, { x: 0, y: -1 });
  }
}

export function drawBossHealth({ bitmap }: Screen, frame: Frame, area: Rect, sortie: Sortie): void {
  const { boss } = sortie;
  if (!boss || boss.age < ARRIVED_TICKS) return;
  const title = `${translated(BOSS_TITLES[boss.name])} `;
  const columns = Math.round(HEALTH_SHARE * area.width);
  const start = (area.width - columns - textWidth(title)) >> 1;
  const end = frame.text(area.x + start, area.y, title, { fg: WHITE });
  const bar = { x: PIXELS_PER_DOT * (end - area.x), width: PIXELS_PER_DOT * columns };
  const marks = BOSSES[boss.name].phases.slice(0, -1).map(({ downTo }) => downTo);
  drawHealth(bitmap, bar, PIXELS_PER_DOT * (textWidth(title) + 1), bossHealth(sortie) / boss.fullHealth, marks);
}

export function drawPoints(screen: Screen, sortie: Sortie, sinceTick: number): void {
  const { bitmap, scale } = screen;
  for (const note of notesToTell(sortie).filter(isOnlyPoints)) {
    const isBoss = note.kind === 'boss';
    const size = Math.max(1, Math.round(scale)) * (isBoss ? 2 : 1);
    if (!figures.has(note))
      figures.set(note, digits(`+${note.value}`, isBoss || note.kind === 'formation' ? GOLD[5] : SPARK, size));
    const figure = figures.get(note)!;
    const { x, y } = screen.pixelAt(placeOfNote(note, note.age + sinceTick));
    bitmap.drawCentred(figure, clamp(x, figure.width / 2, bitmap.width - figure.width / 2), y);
  }
}
