import type { Frame } from '../../../video/frame';
import type { Editor } from '../../editing';
import type { Level } from '../rules/level';

/** One of the editor's two sides: the units, or the arcade lines. */
export interface Layer extends Pick<Editor, 'key' | 'mouse' | 'testLevel'> {
  /** Called when it comes to the front, and after each change while it is there. */
  show(level: Level): void;
  draw(frame: Frame): void;
  /** Its own keys, in a few words. */
  hint?(): string;
}
