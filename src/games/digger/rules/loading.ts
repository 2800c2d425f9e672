import type { Meter } from '../../../core/progress';
import { createRandom } from '../../../core/random';
import type { LoadSetup } from '../../../engine/game';
import { MapError, attempt } from '../../../landscape/map-error';
import { pictureOf, type LandscapeMap } from '../../../landscape/scenario/map';
import { t } from '../../../text/language';
import { dangerOf } from './danger';
import type { Survey } from './state';
import { nowhereToStand, sites, survey } from './survey';
import { terrainOf, type Terrain } from './terrain';
import { isTwist, layOutTask } from './twist-layouts';
import { fusesFitTheWayOut } from './tunings';

/** A map that is rendered and surveyed, or the reason why it cannot be played. */
export type LoadedMap = { terrain: Terrain; survey: Survey } | { problem: string };

/** A text says why the map cannot be made. */
export function renderTerrain(map: LandscapeMap, seed: number, meter: Meter): Terrain | string {
  const picture = attempt(() => pictureOf(map, seed).render(meter, t('Making the landscape')));
  if (picture instanceof MapError)
    return `${picture.file.name}, line ${picture.report.diagnostics[0].line}: ${picture.message}`;
  return terrainOf(picture, map.ground.materials);
}

export function loadMap(map: LandscapeMap, setup: LoadSetup, meter: Meter): LoadedMap {
  const { seed, daily } = setup;
  const conditions = { danger: dangerOf(map.danger), fitsFuses: fusesFitTheWayOut(setup) };
  const bare = renderTerrain(map, seed, meter);
  if (typeof bare === 'string') return { problem: bare };
  const random = createRandom(seed);
  if (daily && isTwist(daily.twist)) {
    const [base] = sites(bare, random);
    if (!base) return { problem: nowhereToStand() };
    return { terrain: bare, survey: layOutTask(bare, base, daily.twist, daily, random) };
  }
  const found = survey(bare, conditions, random, meter);
  return typeof found === 'string' ? { problem: found } : { terrain: found[0], survey: found[1] };
}
