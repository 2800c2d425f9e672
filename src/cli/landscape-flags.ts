import type { Size } from '../core/geometry';
import { quoted, suggestion } from '../text/phrases';
import type { Palette } from '../work/export/colours';
import type { ExportFormat } from '../work/export/formats';
import { badInput, wrongUsage, type Failure } from './failure';
import type { ScreenFlags } from './screen';

export interface LandscapeFlags extends ScreenFlags {
  path: string;
  size?: Size;
  seed?: number;
  seeds?: number[];
  colours?: Palette;
  players?: number;
  map?: string;
  textures?: boolean;
  format?: ExportFormat;
  out?: string;
  all?: boolean;
  force?: boolean;
  zoom?: number;
  encoding?: string;
  watch?: boolean;
}

export function noSuchMap(name: string, known: string[]): Failure {
  return badInput(`there is no map ${quoted(name)}${suggestion(name, known)}`);
}

/** Refuses flags that an export in this format has no use for. */
export function checkExportFlags(
  { zoom = 1, watch, textures, colours, seeds }: LandscapeFlags,
  kind: ExportFormat,
): void {
  if (watch) throw wrongUsage('--watch is for the viewer, so it does not go with --format or --out');
  if (['grid', 'bmp'].includes(kind) && zoom > 1) throw wrongUsage(`--zoom is for png and ansi, not for ${kind}`);
  if (['grid', 'bmp'].includes(kind) && colours) throw wrongUsage(`--colours is for png and ansi, not for ${kind}`);
  if (kind !== 'png' && seeds) throw wrongUsage(`--seeds is for png, not for ${kind}`);
  if (kind !== 'png' && textures) throw wrongUsage(`--textures is for png, not for ${kind}`);
}
