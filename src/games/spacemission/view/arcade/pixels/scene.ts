import type { Rect } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import type { Frame } from '../../../../../video/frame';
import { ARENA, SCROLL_SPEED } from '../../../rules/arcade/field';
import type { ArcadeState, Sortie } from '../../../rules/arcade/state';
import { slabsAt, type Terrain } from '../../../rules/arcade/terrain';
import type { Screen } from '../../pixels/screen';
import { themeFor } from '../../pixels/sky/themes';
import { Stage, type Clock } from '../../pixels/stage';
import { Wreck } from '../shapes';
import { drawBomb, drawImpacts } from './blasts';
import { PixelCave } from './cave';
import { drawBeam, drawBullets, drawFence, drawWarning } from './fire';
import { drawFoes, drawGlints, drawWreck } from './foes';
import { drawCapsules, drawGems } from './gifts';
import { drawPlayer } from './player';
import { drawShots } from './shots';
import { drawAlerts, drawBossHealth, drawPoints } from './signs';
import { drawLocks, drawTwistGear } from './twists';

/** The art's pixels of an explosion's radius to one of the arena's. */
const BLAST_SCALE = 0.76;

/** The arena in pixels. */
export class PixelScene {
  private readonly stage = new Stage(ARENA);
  private readonly cave = new Memo<PixelCave>();
  private readonly wreck = new Wreck();

  /** No explosion hides a glint, a capsule, a beam, the ship or a bullet. */
  draw(frame: Frame, area: Rect, state: ArcadeState, terrain: Terrain, clock: Clock): void {
    const { sortie, level } = state;
    const { beams, foes } = sortie;
    const { explosions } = this.stage;
    const sinceTick = clock.sinceTick ?? 1;
    const screen = this.stage.begin(frame, area, state, clock, sortie.distance / SCROLL_SPEED);
    const slabs = slabsAt(terrain, sortie.distance);
    for (const blast of sortie.blasts)
      if (blast.kind === 'explosion' && blast.age >= 0)
        explosions.add(blast, BLAST_SCALE * blast.radius, blast.age + sinceTick, blast.ticks);

    this.drawRock(screen, sortie, terrain, level);
    for (const beam of beams) if (beam.warning) drawWarning(screen, beam);
    explosions.draw(screen, 'smoke');
    drawWreck(screen, this.wreck.partsIn(sortie));
    drawBomb(screen, sortie, sinceTick);
    for (const foe of foes) if (foe.kind === 'gate') drawFence(screen, foe);
    drawShots(screen, sortie);
    drawGems(screen, sortie.gifts);
    explosions.draw(screen, 'fire');
    drawTwistGear(screen, sortie);
    drawFoes(screen, sortie, slabs);
    drawLocks(screen, foes);
    explosions.draw(screen, 'flash');
    drawImpacts(screen, sortie.blasts, sinceTick);
    drawPoints(screen, sortie, sinceTick);
    drawGlints(screen, sortie, slabs);
    drawCapsules(screen, sortie.gifts);
    for (const beam of beams) if (!beam.warning) drawBeam(screen, beam);
    drawBossHealth(screen, frame, area, sortie);
    drawAlerts(screen, foes);
    drawPlayer(screen, sortie, state.phase === 'battle');
    drawBullets(screen, sortie.bullets);
  }

  private drawRock(screen: Screen, sortie: Sortie, terrain: Terrain, level: number): void {
    const { motion, across, down } = screen;
    const distance = sortie.distance - motion.lag * motion.moveOf(sortie, { x: sortie.distance, y: 0 }).x;
    const cave = this.cave.get(
      [screen, terrain, level],
      () => new PixelCave(terrain, themeFor(level).stone, screen.bitmap.height, across),
    );
    cave.paint(screen.bitmap, distance - ARENA.width);
    for (const { x, y, width, height } of slabsAt(terrain, distance))
      screen.bitmap.drawCentred(cave.slab(width * across, height * down), x * across, y * down);
  }
}
