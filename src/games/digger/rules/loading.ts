import type { Meter } from '../../../core/progress';
import { createRandom } from '../../../core/random';
import type { LoadSetup } from '../../../engine/game';
import { MapError, attempt } from '../../../landscape/map-error';
import { pictureOf, type LandscapeMap } from '../../../landscape/scenario/map';
import { t } from '../../../text/language';
import { dangerOf } from './danger';
import type { Survey } from './state';
import { survey } from './survey';
import { terrainOf, type Terrain } from './terrain';

/** A map that is rendered and surveyed, or the reason why it cannot be played. */
export type LoadedMap = { terrain: Terrain; survey: Survey } | { problem: string };

export function loadMap(map: LandscapeMap, { seed }: LoadSetup, meter: Meter): LoadedMap {
  const picture = attempt(() => pictureOf(map, seed).render(meter, t('Making the landscape')));
  if (picture instanceof MapError)
    return { problem: `${picture.file.name}, line ${picture.report.diagnostics[0].line}: ${picture.message}` };
  const found = survey(terrainOf(picture, map.ground.materials), dangerOf(map.danger), createRandom(seed), meter);
  return typeof found === 'string' ? { problem: found } : { terrain: found[0], survey: found[1] };
}
