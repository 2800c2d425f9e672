import { Findings } from '../../levels/diagnostics';
import { plainText } from '../../text/plain';
import type { TextFile } from '../../text/text-file';
import { isKnown, materialNamed, type Material } from '../materials';
import { IniFile } from './entries';
import { OPENCLONK_MATERIALS, colourOfTexture } from './openclonk';

/** Of 255, in red, green or blue. */
const SLIGHT_CHANGE = 24;
/** Clonk and OpenClonk each spell the last in their own way. */
const HARMS = ['Corrosive', 'Incindiary', 'Incendiary'];

/** What a `.c4m` or `.ocm` says. */
export interface MaterialFile {
  material: Material;
  /** The texture that it has unless another is named, in lower case. */
  overlay: string;
}

function kindOf(ini: IniFile): Material['kind'] {
  const density = ini.number('Material.Density');
  if (density < 25) return 'open';
  if (density < 50) return 'liquid';
  return ini.number('Material.Instable') ? 'loose' : 'solid';
}

function writtenColour(ini: IniFile): number | undefined {
  const { value } = ini.get('Material.ColorX') ?? ini.get('Material.Color') ?? {};
  const [red, green = 0, blue = 0] = value?.split(',').map((part) => parseInt(part) & 255) ?? [];
  return red === undefined ? undefined : (red << 16) | (green << 8) | blue;
}

function usualColour(name: string, overlay: string, isOpenClonk: boolean): number {
  const further = isOpenClonk ? OPENCLONK_MATERIALS : [];
  const { colour } = materialNamed(name.toLowerCase(), further);
  return isOpenClonk && !isKnown(name, further) ? (colourOfTexture(overlay) ?? colour) : colour;
}

/** Many scenarios copy a standard material with a slight change, and their lava would then pass for gold. */
function differsVisibly(colour: number, other: number): boolean {
  return [0, 8, 16].some((shift) => Math.abs(((colour >> shift) & 255) - ((other >> shift) & 255)) > SLIGHT_CHANGE);
}

export function parseMaterial(file: TextFile): MaterialFile {
  const ini = new IniFile(new Findings(file));
  const written = ini.get('Material.Name')?.value || file.name.slice(0, -4);
  const texture = ini.get('Material.TextureOverlay')?.value.toLowerCase();
  const overlay = !texture || texture === 'none' ? 'smooth' : texture;
  const usual = usualColour(written, overlay, /\.ocm$/i.test(file.name));
  const name = isKnown(written) ? materialNamed(written.toLowerCase()).name : plainText(written);
  const material: Material = { name, colour: writtenColour(ini) ?? usual, kind: kindOf(ini) };
  if (isKnown(written) && differsVisibly(material.colour, usual)) material.isRecoloured = true;
  const isFirm = material.kind === 'solid' || material.kind === 'loose';
  if (isFirm && ini.number('Material.BlastFree')) material.yieldsTo = 'blast';
  if (isFirm && ini.number('Material.DigFree')) material.yieldsTo = 'spade';
  if (HARMS.some((key) => ini.number(`Material.${key}`))) material.hurts = true;
  return { material, overlay };
}
