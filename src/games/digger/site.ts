import { createRandom } from '../../core/random';
import { Fault, attempt } from '../../landscape/fault';
import { pictureOf, type LandscapeMap } from '../../landscape/files';
import type { Picture } from '../../landscape/picture';
import { newRound, type Round } from './round';
import { survey, type Survey } from './survey';
import { terrainOf, type Terrain } from './terrain';

const PIXELS_AT_ONCE = 32_768;

/** A map on its way to being played. A large one takes many ticks, so that keys are still answered. */
export class Site {
  /** Why it cannot be played. */
  obstacle?: string;
  private picture?: Picture;
  private surveyed?: [Terrain, Survey];

  constructor(
    private readonly map: LandscapeMap,
    private readonly seed: number,
  ) {}

  get progress(): number {
    return this.picture?.progress ?? 0;
  }

  /** Goes on with the work, and gives a fresh round once it is done. */
  prepare(): Round | undefined {
    if (!this.surveyed) {
      const picture = attempt(() => (this.picture ??= pictureOf(this.map, this.seed)).advance(PIXELS_AT_ONCE));
      if (picture instanceof Fault)
        this.obstacle = `${picture.file.name}, line ${picture.report.diagnostics[0].line}: ${picture.message}`;
      else if (picture.progress === 1) {
        const found = survey(terrainOf(picture), createRandom(this.seed));
        if (typeof found === 'string') this.obstacle = found;
        else [this.surveyed, this.picture] = [found, undefined];
      }
    }
    if (!this.surveyed) return undefined;
    const [terrain, plan] = this.surveyed;
    return newRound({ ...terrain, cells: terrain.cells.slice() }, plan);
  }
}
