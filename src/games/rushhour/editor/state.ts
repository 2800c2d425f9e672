import type { Town } from '../rules/level';
import type { Flaw } from '../rules/streets';
import type { Sketch } from './map-pictures';

export interface MapEditorState extends Sketch, Pick<Town, 'scenery'> {
  flaws: Flaw[];
}
