import type { Size } from '../../core/geometry';
import { range } from '../../core/numbers';
import type { Findings } from '../../levels/diagnostics';
import type { ByteFile, TextFile } from '../../text/text-file';
import { MapError } from '../map-error';
import type { Paint, Painting } from '../render/scene';
import { wholeTable, type Ground } from './ground';
import { UNDERGROUND, paintNamed, type TextureMap } from './texture-map';

/** In a MapFg.bmp all eight bits are the index, so its painting adds this for "underground". */
export const LAYERED_UNDERGROUND = 256;

/** Diagnostics are about texts, so a bitmap stands in as an empty one. */
export function asText({ path, name, fault }: ByteFile): TextFile {
  return { path, name, fault, encoding: 'none', text: '' };
}

function valuesIn(pixels: Painting['pixels']): number[] {
  const isUsed = new Uint8Array(2 * LAYERED_UNDERGROUND);
  for (let index = 0; index < pixels.length; index++) isUsed[pixels[index]] = 1;
  return range(0, isUsed.length - 1).filter((value) => isUsed[value]);
}

function decoded(file: ByteFile): { size: Size; pixels: Uint8Array } {
  const bitmap = file.fault ?? (require('./bitmap') as typeof import('./bitmap')).readBitmap(file.bytes);
  if (typeof bitmap === 'string') throw new MapError(asText(file), 0, bitmap);
  return bitmap;
}

function warnOfIndices(indices: number[], { table, guess }: Ground, findings: Findings): void {
  const lacking = [...new Set(indices)].filter((index) => index && !table[index]).sort((a, b) => a - b);
  const guessed = lacking.filter((index) => guess?.table[index]);
  const unknown = lacking.filter((index) => !guess?.table[index]);
  const meanings = guessed.map((index) => `${index}=${guess!.table[index]}`);
  if (guessed.length) findings.warning(0, `${guess!.doubt}: the map is read with ${meanings.join(', ')}`);
  if (unknown.length)
    findings.warning(0, `TexMap.txt has no entry for index ${unknown.join(', ')}, which is therefore sky`);
}

/** A pixel is an index, to which `underground` may be added. */
function withPaints(
  bitmap: Omit<Painting, 'layers'>,
  underground: number,
  ground: Ground,
  findings: Findings,
): Painting {
  const table = wholeTable(ground);
  const layers = range(1, 2 * underground - 1).map((value): Paint => {
    const index = value % underground;
    const name = table[index];
    return name ? { ...paintNamed(name, value >= underground), index } : { sub: false, index };
  });
  const used = valuesIn(bitmap.pixels).map((value) => value % underground);
  warnOfIndices(used, ground, findings);
  return { ...bitmap, layers };
}

/** Reads a Map.bmp, and warns of indexes that its table lacks. Throws a MapError. */
export function readPainting(file: ByteFile, ground: Ground, findings: Findings): Painting {
  return withPaints(decoded(file), UNDERGROUND, ground, findings);
}

/** The same for OpenClonk's MapFg.bmp, with the MapBg.bmp that says what lies behind it. */
export function readLayers(front: ByteFile, back: ByteFile | undefined, ground: Ground, findings: Findings): Painting {
  const { size, pixels: indices } = decoded(front);
  const behind = back && decoded(back);
  const [wanted, found] = [size, behind?.size ?? size].map(({ width, height }) => `${width} by ${height}`);
  if (found !== wanted)
    throw new MapError(asText(back!), 0, `it is ${found}, and must be as large as ${front.name}, which is ${wanted}`);
  const pixels = new Uint16Array(indices).map((index, pixel) =>
    index && behind?.pixels[pixel] !== 0 ? index + LAYERED_UNDERGROUND : index,
  );
  return withPaints({ size, pixels }, LAYERED_UNDERGROUND, ground, findings);
}

/** Whether it comes from a MapFg.bmp. */
export function isLayered({ layers }: Painting): boolean {
  return layers.length > LAYERED_UNDERGROUND;
}

export function materialsIn({ layers, pixels }: Painting): string[] {
  return [...new Set(valuesIn(pixels).flatMap((value) => layers[value - 1]?.material ?? []))].sort();
}

/**
 * The index for a paint in a Map.bmp, and the name that it has there. Without its own entry, it takes another of its
 * material's, and a listed one rather than one that is `added`.
 */
export function entryFor(
  { material, texture = 'smooth', index: own = UNDERGROUND }: Paint,
  table: TextureMap,
  added: TextureMap = {},
): [index: number, name: string] | undefined {
  const wanted = `${material}-${texture}`;
  if (own < UNDERGROUND) return [own, wanted];
  const entries = Object.entries(table).map(([index, name]): [number, string] => [Number(index), name!]);
  const usable = entries.filter(
    ([index, name]) => index < UNDERGROUND && paintNamed(name, false).material === material,
  );
  return usable.find(([, name]) => name === wanted) ?? usable.find(([index]) => !added[index]) ?? usable[0];
}
