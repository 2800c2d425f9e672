import type { Picture } from '../../landscape/render/picture';
import { wholeTable, type Ground } from '../../landscape/scenario/ground';
import { entryFor } from '../../landscape/scenario/painted';
import { freeIndices } from '../../landscape/scenario/texture-map';

/** The lines that TexMap.txt needs before a bmp can hold the picture. */
export function adviceOnTable(picture: Picture, ground: Ground): string {
  const paints = picture.byPainter((paint) => paint);
  const materials = new Set<string>();
  const lacking = new Set<string>();
  const present = new Set<string>();
  for (const painter of new Set(picture.painters)) {
    const paint = paints[painter];
    if (!paint?.material) continue;
    const entry = entryFor(paint, ground.table, ground.added);
    if (entry) present.add(entry.join('='));
    else {
      materials.add(paint.material);
      lacking.add(`${paint.material}-${paint.texture ?? 'smooth'}`);
    }
  }
  const free = freeIndices(wholeTable(ground));
  const fault = `a bmp cannot hold ${[...materials].join(', ')}, which the texture table lacks`;
  if (free.length < lacking.size)
    return `${fault}, and it has too few free indexes: remove unused lines from the scenario's TexMap.txt`;
  return [
    fault,
    "Add these lines to TexMap.txt in the scenario's Material.c4g (in OpenClonk, Material.ocg):",
    ...[...lacking].map((pair, place) => `${free[place]}=${pair}`),
    ...(present.size ? ['If that file is new, it replaces the whole table, so add these too:', ...present] : []),
  ].join('\n');
}
