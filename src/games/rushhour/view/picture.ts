import type { Frame } from '../../../video/frame';
import type { ViewContext } from '../../view';
import type { Level } from '../rules/level';
import type { RushState } from '../rules/state';
import type { Projection } from './projection';
import type { StatusBoard } from './status';

export type Looks = Pick<Level, 'name' | 'palette' | 'backItem' | 'gfx' | 'scenery'>;
export type Scenery = NonNullable<Level['scenery']>;

/** A town with its lights, cars and cursors, in one kind of picture. It is made for one level, window and look. */
export interface TownPicture {
  /** Without one, the status line is all text. */
  readonly board?: StatusBoard;
  readonly camera: Projection;
  draw(frame: Frame, state: RushState, context: ViewContext): void;
}

/** How many earlier players share this seat's crossing. Its cursor lies around theirs. */
export function ringOf(cursors: number[], seat: number): number {
  return cursors.slice(0, seat).filter((other) => other === cursors[seat]).length;
}
