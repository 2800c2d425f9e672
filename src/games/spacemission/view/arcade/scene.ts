import type { Rect } from '../../../../core/geometry';
import type { Frame } from '../../../../video/frame';
import type { ArcadeState } from '../../rules/arcade/state';
import type { Terrain } from '../../rules/arcade/terrain';

/** One kind of picture of the arena. It fills `area` with the sky and all that flies in it, and writes no words. */
export interface Scene {
  draw(frame: Frame, area: Rect, state: ArcadeState, terrain: Terrain): void;
}
