import type { Frame } from '../../../video/frame';
import type { Editor } from '../../editing';
import type { Level } from '../rules/level';
import type { Sketch } from './overview/sketch';

export type LayerName = 'units' | 'arcade';

/** One of the editor's two sides: the units, or the arcade lines. */
export interface Layer extends Pick<Editor, 'key' | 'mouse' | 'testLevel'> {
  readonly name: LayerName;
  readonly sketch: Sketch;
  /** Called when it comes to the front, and after each change while it is there. */
  show(level: Level): void;
  /** What is being carried stays where it was. */
  letGo(): void;
  draw(frame: Frame): void;
  /** Its own keys, in a few words. */
  hint?(): string;
}
