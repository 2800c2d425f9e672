import { clamp, wrap } from '../../../../core/numbers';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { TextArt } from '../../../../video/text-art';
import type { TextCover } from '../../../view';
import { BEETLE, BOULDER_ART, MINER, NUGGET_ART, PICK, sized } from './art';
import { Ground } from './ground';
import { drawHut } from './hut';
import { DAY, TUNNEL, textureOf, type Texture } from './textures';

/** A dot is sky, and a comma tunnel. The middle of it fits the smallest pane, and it repeats to fill a wide one. */
const GROUND = `............................
                ............................
                eee......................eee
                eeeeeeeeeeeeeee,eeeeeeeeeeee
                eerreeeeeee,e,,,,,$$eeeerree
                errrreee,,,,,,,,,,$$$$errrre
                eereeeeeeeeeeeeee$$$eeeerree
                eeeeee~~~~eeeeeeeeeeeee,,,ee
                ee$$eee~~eeeerrreeee^^^^^^ee
                e$$$eeeeeeeerrrrreee^^^^^eee
                eeeeegggeeeeerrreeeeeeeeeegg
                ggeegggggggeeeeeeggggeeggggg
                gggggggggggggggggggggggggggg`.split(/\s+/);
const NAMES = { e: 'Earth', $: 'Gold', r: 'Rock', g: 'Granite', '~': 'Water', '^': 'Lava' };
const TEXTURES: Record<string, Texture> = {
  '.': DAY,
  ',': TUNNEL,
  ...Object.fromEntries(Object.entries(NAMES).map(([sign, name]) => [sign, textureOf({ name, kind: 'solid' })])),
};
/** In cells: the middle of the scene, and the rows that must show. */
const MIDDLE = 14;
const LEAST_ROWS = 7;

export const cover: TextCover = (pane) => {
  const cell = pane.height >= 27 && pane.width >= 90 ? 6 : 4;
  const lines = cell / DOTS_PER_LINE;
  // A third of the room to spare goes to the sky.
  const top = -Math.floor(Math.max(0, pane.height - LEAST_ROWS * lines) / 3);
  const left = MIDDLE * cell - (pane.width >> 1);
  const stand = (art: TextArt, x: number, floor: number): void =>
    pane.draw(art, x * cell - left, floor * lines - top - art.height);
  new Ground(pane, { x: left, y: DOTS_PER_LINE * top }, cell).draw(
    (x, y) => TEXTURES[GROUND[clamp(y, 0, GROUND.length - 1)][wrap(x, GROUND[0].length)]],
  );
  drawHut(pane, { x: 11 * cell - left, y: lines - top }, cell);
  stand(sized(BEETLE.crawling, cell), 9, 6);
  stand(sized(BOULDER_ART, cell), 11, 5);
  stand(sized(NUGGET_ART, cell), 13, 6);
  stand(sized(MINER.standing, cell), 16, 6);
  pane.draw(PICK.raised, 17 * cell - left, 5 * lines - top - 1);
};
