import { Memo } from '../../../../../core/memo';
import type { Frame } from '../../../../../video/frame';
import { PIXEL_RESOLUTION } from '../../../../../video/look';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { Surface } from '../../../../../video/pixels/surface';
import { materialNamed } from '../../../../../landscape/materials';
import { MOODS } from '../../moods';
import { Easel } from '../../pixels/easel';
import { drawGlint } from '../../pixels/effects';
import { Ground } from '../../pixels/ground/ground';
import type { Stuff } from '../../pixels/ground/stuffs';
import { TALL, drawMiner } from '../../pixels/miner';
import { drawHut, drawYard } from '../../pixels/props';
import { RELICS } from './art/relics';
import { KEEPER } from './art/keeper';
import { drawBoard } from './rooms';

/** In units: the room that the picture needs, a relic's size, and the way from one to the next. */
const NEEDED = { width: 300, height: 88 };
const RELIC = 22;
const PITCH = 33;
const EARTH = materialNamed('earth');
/** The cellar's cells on each side of the hut's door. */
const CELLAR = 11;

/** The hut in the morning sun, above its cellar. `shelf` is the pixel on which the relics stand. */
function paintMorning({ width, height }: Bitmap, frame: Frame, cell: number, shelf: number): Easel {
  const scale = cell / 12;
  const corner = { x: Math.round((cell - width) / 2), y: Math.round(2.9 * cell) - shelf };
  const easel = new Easel(new Bitmap(width, height), frame.look, cell, scale, corner, { ticks: 0, since: 0 });
  const ground = new Ground({ mood: MOODS[0], cell, scale, squareness: 0.1, horizon: 0, headroom: 2 });
  const { stuffs } = ground;
  const stuffAt = (x: number, y: number): Stuff => {
    if (y < Math.min(0, Math.ceil(5 - Math.abs(x) / 2))) return stuffs.sky;
    if (y > 0 && y < 3 && Math.abs(x) <= CELLAR) return stuffs.called('Room');
    return y > 7 + 2 * Math.sin(x / 3)
      ? stuffs.called(Math.sin(x / 2 + y) > 0.8 ? 'Gold' : 'Rock')
      : stuffs.of(EARTH, 0);
  };
  ground.draw(easel, { stuffAt, lightAt: (x, y) => (y < 4 ? 1.05 : 0.8) }, []);
  drawHut(easel, { x: 0, y: -1 });
  drawYard(easel, { x: 0, y: -1 }, (x, y) => y >= 0);
  drawMiner(easel, TALL, { x: -4.6, y: -1 }, { deed: 'cheering', share: 0, facing: 1 });
  easel.stand(KEEPER.talking.scaled(0.66 * scale), { x: 5.6, y: -1 });
  drawBoard(easel.bitmap, {
    x: width / 2 - (CELLAR + 0.3) * cell,
    y: shelf,
    width: (2 * CELLAR + 0.6) * cell,
    height: 4 * scale,
  });
  return easel;
}

/** The end of the journey in pixels. */
export class Morning {
  private readonly surface = new Surface();
  private readonly scenery = new Memo<Easel>();

  /** The card leaves so many lines free. Of the relics of these stages, so many have been put on the shelf. */
  draw(frame: Frame, lines: number, stages: number[], shown: number): void {
    const bitmap = this.surface.begin(frame, { x: 0, y: 0, width: frame.width, height: frame.height - 1 });
    const room = lines * PIXEL_RESOLUTION.height;
    const cell = 2 * Math.floor(6 * Math.min(2.4, bitmap.width / NEEDED.width, room / NEEDED.height));
    const shelf = room - Math.round(cell / 4);
    const scenery = this.scenery.get([bitmap.width, bitmap.height], () => paintMorning(bitmap, frame, cell, shelf));
    const { scale, corner, look } = scenery;
    const easel = new Easel(bitmap, look, cell, scale, corner, scenery);
    bitmap.tile(scenery.bitmap);
    stages.slice(0, shown).forEach((stage, place) => {
      const sprite = RELICS[stage - 1].sprite(RELIC * scale, RELIC * scale);
      const x = Math.round(bitmap.width / 2 + PITCH * scale * (place - (stages.length - 1) / 2));
      bitmap.draw(sprite, x - sprite.width / 2, shelf - sprite.height + 1);
      drawGlint(easel, { x: x + Math.round(10 * scale), y: shelf - Math.round(scale * (19 - 7 * (place % 2))) }, 2);
    });
  }
}
