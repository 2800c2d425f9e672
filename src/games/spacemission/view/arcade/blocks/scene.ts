import type { Rect } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import { BLACK } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import type { Body } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import type { ArcadeState, Sortie } from '../../../rules/arcade/state';
import { slabsAt, type Terrain } from '../../../rules/arcade/terrain';
import { stretchOf } from '../../scenery';
import { drawStarLayers } from '../../sky';
import type { Scene } from '../scene';
import { Wreck } from '../shapes';
import { Arena } from './arena';
import { drawBlasts, drawBomb } from './blasts';
import { Cave } from './cave';
import { drawBeam, drawBullets, drawFence, drawWarning } from './fire';
import { drawFoes, drawGlints, drawWreck } from './foes';
import { drawGifts, writeGifts } from './gifts';
import { drawPlayer } from './ship';
import { drawShots } from './shots';
import { DimSky } from './sky';
import { drawTwistGear } from './twists';

/** The arena in block characters. */
export class BlockScene implements Scene {
  private readonly arena = new Memo<Arena>();
  private readonly sky = new Memo<DimSky>();
  private readonly cave = new Memo<Cave>();
  private readonly wreck = new Wreck();

  draw(frame: Frame, area: Rect, { sortie, level, steps }: ArcadeState, terrain: Terrain): void {
    const { look } = frame;
    const stretch = stretchOf(level);
    const arena = this.arena.get([area.width, area.height, look], () => new Arena(frame.canvasFor(area), look));
    const { canvas } = arena;
    if (look.colours === 'rgb') this.sky.get([canvas, stretch], () => new DimSky(canvas, stretch)).paint(canvas, steps);
    else canvas.fill(BLACK);
    const slabs = slabsAt(terrain, sortie.distance);
    if (terrain.floors.length || slabs.length) {
      const cave = this.cave.get([arena, stretch], () => new Cave(arena, stretch));
      cave.paint(terrain, sortie.distance);
      for (const slab of slabs) cave.paintSlab(slab);
    }
    drawWreck(arena, this.wreck.partsIn(sortie));
    drawSortie(arena, sortie, slabs, steps);
    frame.addLayer(canvas, area.x, area.y);
    drawStarLayers(frame, area, canvas, steps);
    writeGifts(frame, area, arena, sortie);
  }
}

/** No explosion hides a glint, a gift, a beam, the ship or a bullet. */
function drawSortie(arena: Arena, sortie: Sortie, slabs: Body[], steps: number): void {
  const { beams, foes, bombTicks } = sortie;
  for (const beam of beams) if (beam.warning) drawWarning(arena, beam);
  if (bombTicks) drawBomb(arena, coreOf(sortie.ship), bombTicks);
  for (const foe of foes) if (foe.kind === 'gate') drawFence(arena, foe, steps);
  drawTwistGear(arena, sortie);
  drawShots(arena, sortie);
  drawFoes(arena, sortie, slabs, steps);
  drawBlasts(arena, sortie.blasts);
  drawGlints(arena, foes, slabs);
  drawGifts(arena, sortie.gifts, steps);
  for (const beam of beams) if (!beam.warning) drawBeam(arena, beam, steps);
  drawPlayer(arena, sortie, steps);
  drawBullets(arena, sortie.bullets);
}
