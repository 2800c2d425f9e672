import type { Point, Size } from '../../../core/geometry';
import { SKY, materialNamed, type Material } from '../../../landscape/materials';
import type { Picture } from '../../../landscape/render/picture';

/** Numbers of materials that every terrain has. */
export const EMPTY = 0,
  BEDROCK = 1,
  NUGGET = 2,
  BOULDER = 3,
  RUBBLE = 4;
export const FIXED_MATERIALS: Material[] = [
  SKY,
  materialNamed('granite'),
  { name: 'Nugget', colour: 0xffe040, kind: 'open' },
  { name: 'Boulder', colour: 0x909098, kind: 'solid', yieldsTo: 'blast' },
  { name: 'Rubble', colour: 0x84786c, kind: 'solid', yieldsTo: 'spade' },
];

/** The ground of one map, as it is now. */
export interface Terrain extends Size {
  materials: Material[];
  /** Row by row, the number of each cell's material. */
  cells: Uint8Array;
  /** 1 where an empty cell shows tunnel, and 0 where it shows sky. */
  underground: Uint8Array;
}

export function terrainOf(picture: Picture, own: Material[] = []): Terrain {
  const { width, height, painters } = picture.advance();
  const materials = [...FIXED_MATERIALS];
  const numbers = picture.byPainter((layer) => {
    const material = materialNamed(layer?.material, own);
    if (material.kind === 'open') return EMPTY;
    const known = materials.findIndex(
      ({ name }, number) => (number < NUGGET || number > RUBBLE) && name === material.name,
    );
    return known >= 0 || materials.length > 255 ? Math.max(0, known) : materials.push(material) - 1;
  });
  const subs = picture.byPainter((layer) =>
    Number(Boolean(layer?.material && (layer.sub || materialNamed(layer.material, own).kind === 'open'))),
  );
  const [cells, underground] = [new Uint8Array(painters.length), new Uint8Array(painters.length)];
  for (let index = 0; index < painters.length; index++) {
    cells[index] = numbers[painters[index]];
    underground[index] = subs[painters[index]];
  }
  return { width, height, materials, cells, underground };
}

/** With cells of its own. A spread would give it a new shape in V8, which slows every look at a cell. */
export function copyOf({ width, height, materials, cells, underground }: Terrain): Terrain {
  return { width, height, materials, cells: cells.slice(), underground };
}

/** Bedrock lies beside and below the map, and sky above it. */
export function cellAt({ width, height, cells }: Terrain, x: number, y: number): number {
  if (x < 0 || x >= width || y >= height) return BEDROCK;
  return y < 0 ? EMPTY : cells[y * width + x];
}

export function materialAt(terrain: Terrain, x: number, y: number): Material {
  return terrain.materials[cellAt(terrain, x, y)];
}

export function isFirm({ kind }: Material): boolean {
  return kind === 'solid' || kind === 'loose';
}

/** Whether any cell within a margin around the miner passes a test. He is one cell wide and two high, and `at` is his feet. */
export function isNear(terrain: Terrain, at: Point, margin: number, test: (material: Material) => unknown): boolean {
  for (let y = at.y - 1 - margin; y <= at.y + margin; y++)
    for (let x = at.x - margin; x <= at.x + margin; x++) if (test(materialAt(terrain, x, y))) return true;
  return false;
}
