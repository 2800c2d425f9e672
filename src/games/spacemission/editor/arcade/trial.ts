import { stageOf } from '../../rules/arcade/stage';
import { GRID, type Level } from '../../rules/level';
import { nearestPlace } from '../grid';
import { cavePointAt } from './handles';

/** The rest of an arcade level from a column on, with its units converted as in the whole. Nothing if it has no events. */
export function arcadeFrom(level: Level, column: number): Level | undefined {
  const { events, power } = stageOf(level);
  const from = column * GRID.width;
  const ahead = events.filter(({ kind, x }) => (kind === 'cave' ? x > from : nearestPlace({ x, y: 0 }).x >= column));
  if (!column) return events.length ? level : undefined;
  if (!ahead.length) return undefined;
  const mouth = cavePointAt(events, from);
  const shifted = [...(mouth ? [mouth] : []), ...ahead].map((event) => ({ ...event, x: Math.max(0, event.x - from) }));
  return { ...level, arcade: { hasUnits: false, power, tip: level.arcade?.tip ?? '', events: shifted } };
}
