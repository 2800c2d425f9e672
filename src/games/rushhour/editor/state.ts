import type { Flaw } from '../rules/streets';
import type { Sketch } from './map-pictures';

export interface MapEditorState extends Sketch {
  flaws: Flaw[];
}
