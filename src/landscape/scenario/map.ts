import { Picture } from '../render/picture';
import { ParsedFile, type Painting, type Scene, type Source } from '../render/scene';
import { classicPainting, type ClassicTerms } from './classic';
import type { Ground } from './ground';

export const DEFAULT_SEED = 1;

/** One map of a scenario, as a level that can be shown or played. `file` is where it comes from. */
export interface LandscapeMap extends Source {
  name: string;
  /** Of its scenario. */
  title: string;
  /** Its place among the maps of its file. All but the last only help the scenario's script. */
  index: number;
  isHelper?: boolean;
  /** Those that it uses, in lower case. */
  materials: string[];
  ground: Ground;
  /** For Digger, from 1 to 8. */
  danger: number;
  /** Without either of these, it is generated from a Landscape.txt. */
  painting?: Painting;
  classic?: ClassicTerms;
  /** Something that whoever looks at it should know. */
  notice?: string;
}

export const MAP_KINDS = ['painted', 'classic', 'generated'] as const;

export function kindOfMap({ painting, classic }: LandscapeMap): (typeof MAP_KINDS)[number] {
  if (painting) return 'painted';
  return classic ? 'classic' : 'generated';
}

/** Throws a MapError. */
export function sceneOf(map: LandscapeMap, seed: number): Scene | Painting {
  if (map.classic) return classicPainting(map.classic, map.size, seed);
  return map.painting ?? new ParsedFile(map, seed).scene(map.index);
}

export function pictureOf(map: LandscapeMap, seed: number): Picture {
  return new Picture(sceneOf(map, seed));
}
