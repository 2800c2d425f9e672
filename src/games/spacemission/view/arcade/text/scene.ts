import type { Rect } from '../../../../../core/geometry';
import type { Frame } from '../../../../../video/frame';
import { Pane } from '../../../../../video/pane';
import type { ArcadeState } from '../../../rules/arcade/state';
import { slabsAt, type Terrain } from '../../../rules/arcade/terrain';
import { stretchOf } from '../../scenery';
import { TextSky } from '../../text/sky';
import type { Scene } from '../scene';
import { writeBomb, writeExplosions, writeSparks } from './blasts';
import { writeFoes } from './foes';
import { writeGifts } from './gifts';
import { writeBullets, writeRays } from './hazards';
import { writeRock, writeSlab } from './rock';
import { writePlayer, writeShots } from './ship';
import { writeTwistGear } from './twists';

export class TextScene implements Scene {
  private readonly sky = new TextSky();

  /** The more a thing matters, the later it is drawn. */
  draw(frame: Frame, area: Rect, { sortie, level, steps }: ArcadeState, terrain: Terrain): void {
    const pane = new Pane(frame, area);
    const stretch = stretchOf(level);
    const slabs = slabsAt(terrain, sortie.distance);
    this.sky.draw(frame, area, stretch, steps);
    writeBomb(pane, sortie);
    writeExplosions(pane, sortie.blasts);
    writeShots(pane, sortie);
    writeRays(pane, sortie);
    writeRock(pane, terrain, sortie.distance, stretch);
    for (const slab of slabs) writeSlab(pane, slab, stretch);
    writeTwistGear(pane, sortie);
    writeGifts(pane, sortie.gifts);
    writeSparks(pane, sortie.blasts);
    writeFoes(pane, sortie, slabs);
    writePlayer(pane, sortie, steps);
    writeBullets(pane, sortie.bullets);
  }
}
