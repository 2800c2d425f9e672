import { t } from '../../../../text/language';
import type { Playable } from '../../../editing';
import { crowdInSortie } from '../../bot/crowds';
import type { ScriptEvent } from '../../rules/arcade/script';
import { stageOf } from '../../rules/arcade/stage';
import type { ArcadeState } from '../../rules/arcade/state';
import { GRID, type Level } from '../../rules/level';
import { busiestVerdict } from '../busiest';
import { nearestPlace } from '../places';
import { cavePointAt } from './handles';
import { arcadeSpot } from './spots';

/** What reaches beyond x of the slabs that begin before it. */
function slabsAcross(events: ScriptEvent[], x: number): ScriptEvent[] {
  const slabs = events.filter((event) => event.kind === 'slab');
  return slabs.map((slab) => ({ ...slab, x, length: slab.x + slab.length - x })).filter(({ length }) => length > 0);
}

/** The rest of an arcade level from a column on, with its units converted as in the whole. Nothing if it has no events. */
export function arcadeFrom(level: Level, column: number): Level | undefined {
  const { events, power } = stageOf(level);
  const from = column * GRID.width;
  const ahead = events.filter(({ kind, x }) => (kind === 'cave' ? x > from : nearestPlace({ x, y: 0 }).x >= column));
  if (!column) return events.length ? level : undefined;
  if (!ahead.length) return undefined;
  const mouth = cavePointAt(events, from);
  const passed = events.filter((event) => !ahead.includes(event));
  const begun = [...(mouth ? [mouth] : []), ...slabsAcross(passed, from)];
  const shifted = [...begun, ...ahead].map((event) => ({ ...event, x: Math.max(0, event.x - from) }));
  return { ...level, arcade: { hasUnits: false, power, tip: level.arcade?.tip ?? '', events: shifted } };
}

export function arcadeTrial(whole: Level, column: number): Playable | undefined {
  const level = arcadeFrom(whole, column);
  if (!level) return undefined;
  return {
    level,
    choices: { mode: 'arcade' },
    note: column
      ? t('It began at the cursor, at x = {x}. Home and B try the whole level.', { x: column * GRID.width })
      : undefined,
    describeMargin: (state) => busiestVerdict(crowdInSortie((state as ArcadeState).sortie)),
    spotsIn(state, occasion) {
      const { place, text } = arcadeSpot((state as ArcadeState).sortie, stageOf(level), occasion);
      return [{ place: { ...place, x: column + place.x }, text }];
    },
  };
}
