import { DOTS_PER_LINE, lineAt } from '../../../video/dots';
import type { Cover } from '../../view';
import { BEETLE } from './art';
import { Figures } from './figures';
import { LandscapePainter } from './landscape';
import { newMiner } from '../rules/miner';
import type { Terrain } from '../rules/terrain';

/** A dot is sky, a comma tunnel, and the miner stands in front of the gold. */
const GROUND = `..........................
                ..........................
                ..........................
                ..........................
                eeeeeeeeee,e........eeeeee
                eeeeeeeeee,eeOeeeeeeeeeeee
                eerrree,,,,,,,,,$$eeeerree
                errrre,,,,,,,,,,$$$$errrre
                eeereeeeeeeeeeee$$$eeerree
                eeeeee~~~~eeeeeeeeeeeeeeee
                ee$$eee~~eeeerrreeee^^^^ee
                eeeeeeeeeeeerrrrree^^^^^^e`.split(/\s+/);
const SIGNS = '.#?O:e$r~^';
const NAMES = ['Sky', 'Granite', 'Nugget', 'Boulder', 'Rubble', 'Earth', 'Gold', 'Rock', 'Water', 'Lava'];

export const cover: Cover = (canvas, colours) => {
  const signs = [...GROUND.join('')];
  const terrain: Terrain = {
    width: GROUND[0].length,
    height: GROUND.length,
    materials: NAMES.map((name) => ({ name, colour: 0, kind: 'solid', hurts: name === 'Lava' })),
    cells: Uint8Array.from(signs, (sign) => Math.max(0, SIGNS.indexOf(sign))),
    underground: Uint8Array.from(signs, (sign) => Number(sign !== '.')),
  };
  const cell = Math.max(3, Math.ceil(canvas.width / terrain.width), Math.ceil(canvas.height / terrain.height));
  const top = Math.max(0, Math.min(cell, cell * terrain.height - canvas.height), 9 * cell - canvas.height);
  const corner = { x: (cell * terrain.width - canvas.width) >> 1, y: DOTS_PER_LINE * lineAt(top) };
  const at = { x: 14, y: 7 };
  const landscape = new LandscapePainter(canvas, terrain, cell, colours);
  const figures = new Figures(canvas, corner, cell, colours);
  landscape.paint(corner, at);
  canvas.copy(landscape.canvas);
  figures.drawHut({ x: 7, y: 3 });
  figures.drawMiner(newMiner(at), true);
  figures.drawNuggetsAndBoulders(terrain);
  const { x, y } = figures.dotOf({ x: 8, y: 8 });
  canvas.draw(BEETLE.crawling[0], { x, y: y - cell - 1, width: 2 * cell, height: cell + 1 }, colours);
};
