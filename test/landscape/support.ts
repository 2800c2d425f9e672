import { MapError, attempt } from '../../src/landscape/map-error';
import { Picture, gridLines } from '../../src/landscape/render/picture';
import { ParsedFile, type Source } from '../../src/landscape/render/scene';
import { textFile } from '../support/texts';

export const sourceOf = (text: string, script?: string, width = 8, height = 2): Source => ({
  file: textFile(text),
  scriptFile: script === undefined ? undefined : textFile(script, 'Script.c'),
  size: { width, height },
});

/** The grid text, or `error:LINE message`. */
export function outcome(source: Source, seed = 1) {
  const grid = attempt(() => [...gridLines(new Picture(new ParsedFile(source, seed).scene()).advance())].join(''));
  if (!(grid instanceof MapError)) return grid;
  const [{ line, message }] = grid.report.diagnostics;
  return `error:${line} ${message}`;
}
