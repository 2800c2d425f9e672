import type { Point, Rect } from '../../core/geometry';
import { scramble } from '../../core/random';
import type { Material } from '../../landscape/materials';
import type { ColourMode } from '../../video/adapters';
import { scratchCanvas } from '../../video/canvas';
import { BLACK, BROWN, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW, mixed, rgb, type Colour } from '../../video/colour';
import { SPACE, type Frame } from '../../video/frame';
import { swatchOf, type Swatch } from '../../video/materials';
import type { Round } from './round';
import { EMPTY, NUGGET, cellAt, isFirm, materialAt } from './terrain';

const [SKY, TUNNEL, GRASS] = [rgb(0x6c9ce0), rgb(0x24160a), rgb(0x3c9c30)];
/** The map's own colours would let lava pass for gold, and oil for a tunnel. */
const TINTS: Record<string, Colour> = {
  Lava: rgb(0xe03808),
  DuroLava: rgb(0xe03808),
  Oil: rgb(0x381848),
  Water: rgb(0x1840c0),
  Granite: rgb(0x48486c),
  Rock: rgb(0x707074),
  Nugget: TUNNEL,
};
const GRASS_GLYPH = '▀'.charCodeAt(0);
const OVERVIEW = { width: 20, height: 10 };

function tintOf({ name, colour }: Material): Colour {
  return TINTS[name] ?? rgb(colour);
}

/** What is soft has a sparse grain. All else is marked throughout, so that it stands out. */
function swatchFor(material: Material, colours: ColourMode): Swatch & { grain: number } {
  const swatch = swatchOf(material.name, colours);
  if (colours !== 'rgb') return { ...swatch, grain: 1 };
  const bg = tintOf(material);
  const shines = material.hurts || material.name === 'Gold' || material.name === 'Nugget';
  const grain = material.yieldsTo === 'spade' ? 5 : material.kind === 'liquid' ? 4 : 1;
  return {
    glyph: swatch.glyph,
    bg,
    grain,
    fg: shines ? YELLOW : mixed(bg, material.kind === 'liquid' ? WHITE : BLACK, 0.25),
  };
}

/** A cell of the terrain is two columns of a line. `corner` is the cell at the top left. */
export function drawTerrain(frame: Frame, area: Rect, { terrain }: Round, corner: Point, colours: ColourMode): void {
  const { width, materials, underground } = terrain;
  const swatches = materials.map((material) => swatchFor(material, colours));
  const [sky, tunnel] = colours === 'rgb' ? [SKY, TUNNEL] : [BLACK, BLACK];
  const earth = colours === 'rgb' ? materials.findIndex(({ name }) => name === 'Earth') : -1;
  const tunnelMark = colours === 'rgb' ? SPACE : swatchOf('Tunnel', colours).glyph;
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      const x = corner.x + (column >> 1),
        y = corner.y + row;
      const cell = cellAt(terrain, x, y);
      const { glyph, fg, bg, grain } = swatches[cell];
      const line = area.y + row;
      if (cell === EMPTY) {
        const isTunnel = underground[y * width + x];
        frame.put(column, line, isTunnel && column & 1 ? tunnelMark : SPACE, BROWN, isTunnel ? tunnel : sky);
      } else if (cell === earth && y && cellAt(terrain, x, y - 1) === EMPTY && !underground[(y - 1) * width + x])
        frame.put(column, line, GRASS_GLYPH, GRASS, bg);
      else
        frame.put(column, line, grain === 1 || scramble(2 * x + (column & 1), y) % grain === 0 ? glyph : SPACE, fg, bg);
    }
  }
}

export function lodesLeft({ lodes, terrain }: Round): Point[] {
  return lodes.filter(({ x, y }) => cellAt(terrain, x, y) === NUGGET || materialAt(terrain, x, y).name === 'Gold');
}

/** In the top right corner, unless the miner is there. */
export function drawOverview(frame: Frame, area: Rect, round: Round, isMinerThere: boolean, colours: ColourMode): void {
  const { terrain, miner, base } = round;
  const zoom = area.width >= 120 ? 2 : 1;
  const [width, height] = [OVERVIEW.width * zoom, OVERVIEW.height * zoom];
  const [left, top] = [area.width - width, isMinerThere ? area.y + area.height - height / 2 - 1 : area.y];
  const canvas = scratchCanvas(width, height, BLACK);
  for (let index = 0; colours !== 'mono' && index < width * height; index++) {
    const x = Math.floor((((index % width) + 0.5) * terrain.width) / width),
      y = Math.floor(((Math.floor(index / width) + 0.5) * terrain.height) / height);
    const material = materialAt(terrain, x, y);
    const open = terrain.underground[y * terrain.width + x] ? TUNNEL : SKY;
    canvas.pixels[index] =
      material.kind === 'open'
        ? colours === 'rgb'
          ? open
          : BLACK
        : colours === 'rgb' || !isFirm(material)
          ? tintOf(material)
          : BROWN;
  }
  frame.fill({ x: left - 1, y: top, width: 1, height: height / 2 }, '│', { fg: GREY, bg: BLACK });
  frame.text(left - 1, top + height / 2, '└'.padEnd(width + 1, '─'), { fg: GREY, bg: BLACK });
  canvas.drawOn(frame, left, top);
  const mark = ({ x, y }: Point, glyph: string, fg: Colour): number =>
    frame.text(
      left + Math.floor((x * width) / terrain.width),
      top + Math.floor((y * height) / terrain.height / 2),
      glyph,
      { fg, bg: BLACK },
    );
  for (const lode of lodesLeft(round)) mark(lode, '$', YELLOW);
  mark(base, '⌂', LIGHT_RED);
  mark(miner, '☻', LIGHT_CYAN);
}
