import type { Meter } from '../../core/progress';
import { createRandom } from '../../core/random';
import { Fault, attempt } from '../../landscape/fault';
import { pictureOf, type LandscapeMap } from '../../landscape/files';
import { survey, type Survey } from './survey';
import { terrainOf, type Terrain } from './terrain';

/** A map that is rendered and surveyed, or the reason why it cannot be played. */
export type Site = { terrain: Terrain; survey: Survey } | { obstacle: string };

export function loadSite(map: LandscapeMap, seed: number, meter: Meter): Site {
  const picture = attempt(() => pictureOf(map, seed).render(meter, 'Making the landscape'));
  if (picture instanceof Fault)
    return { obstacle: `${picture.file.name}, line ${picture.report.diagnostics[0].line}: ${picture.message}` };
  const found = survey(terrainOf(picture), createRandom(seed), meter);
  return typeof found === 'string' ? { obstacle: found } : { terrain: found[0], survey: found[1] };
}
