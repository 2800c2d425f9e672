import type { Size } from '../core/geometry';
import { quoted, suggestion } from '../text/phrases';
import { badInput, type Failure } from './failure';
import type { ExportFormat } from './landscape-formats';
import type { ScreenFlags } from './screen';

export interface LandscapeFlags extends ScreenFlags {
  path: string;
  size?: Size;
  seed?: number;
  players?: number;
  map?: string;
  textures?: boolean;
  format?: ExportFormat;
  out?: string;
  force?: boolean;
  zoom?: number;
  encoding?: string;
  watch?: boolean;
}

export function noSuchMap(name: string, known: string[]): Failure {
  return badInput(`there is no map ${quoted(name)}${suggestion(name, known)}`);
}
