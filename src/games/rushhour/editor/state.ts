import type { Flaw } from '../rules/streets';
import type { Sketch } from './map-pictures';

export interface MapEditorState extends Omit<Sketch, 'plan'> {
  flaws: Flaw[];
}
