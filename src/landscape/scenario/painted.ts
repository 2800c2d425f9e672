import { range } from '../../core/numbers';
import type { Findings } from '../../levels/diagnostics';
import type { ByteFile } from '../../text/text-file';
import { MapError } from '../map-error';
import type { Paint, Painting } from '../render/scene';
import { UNDERGROUND, paintNamed, type TextureMap } from './texture-map';

function valuesIn(pixels: Painting['pixels']): number[] {
  const isUsed = new Uint8Array(256);
  for (let index = 0; index < pixels.length; index++) isUsed[pixels[index]] = 1;
  return range(0, 255).filter((value) => isUsed[value]);
}

/** Reads a painted map, and warns of indexes that its table lacks. Throws a MapError. */
export function readPainting({ bytes }: ByteFile, table: TextureMap, findings: Findings): Painting {
  const { file } = findings;
  const bitmap = file.fault ?? (require('./bitmap') as typeof import('./bitmap')).readBitmap(bytes);
  if (typeof bitmap === 'string') throw new MapError(file, 0, bitmap);
  const layers = range(1, 255).map((value): Paint => {
    const name = table[value % UNDERGROUND];
    return name ? paintNamed(name, value >= UNDERGROUND) : { sub: false };
  });
  const used = new Set(valuesIn(bitmap.pixels).map((value) => value % UNDERGROUND));
  const unknown = [...used].filter((index) => index && !table[index]).sort((a, b) => a - b);
  if (unknown.length)
    findings.warning(0, `TexMap.txt has no entry for index ${unknown.join(', ')}, which is therefore sky`);
  return { ...bitmap, layers };
}

export function materialsIn({ layers, pixels }: Painting): string[] {
  return [...new Set(valuesIn(pixels).flatMap((value) => layers[value - 1]?.material ?? []))].sort();
}

/** The index for a paint, and the name that it has there. Without its own entry, it takes another of its material's. */
export function entryFor(
  { material, texture = 'smooth' }: Paint,
  table: TextureMap,
): [index: number, name: string] | undefined {
  const entries = Object.entries(table).map(([index, name]): [number, string] => [Number(index), name!]);
  const ofMaterial = entries.filter(([, name]) => paintNamed(name, false).material === material);
  return ofMaterial.find(([, name]) => name === `${material}-${texture}`) ?? ofMaterial[0];
}
