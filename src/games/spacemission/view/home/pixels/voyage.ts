import type { Rect } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import type { Frame } from '../../../../../video/frame';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { rampThrough } from '../../../../../video/pixels/ramp';
import { Surface, pixelsIn } from '../../../../../video/pixels/surface';
import type { PixelCover } from '../../../../view';
import { PHASE_TICKS } from '../../../rules/arcade/rules';
import { CRUISER } from '../../pixels/art/cruiser';
import { drawExplosion } from '../../pixels/explosions';
import { drawShip } from '../../pixels/flyers';
import { OUTLINE, STEEL, TONES, tintOf } from '../../pixels/palette';
import { Screen, rimmed } from '../../pixels/screen';
import { PixelSky } from '../../pixels/sky/sky';
import { EARTH, HOME_THEME, MOON } from '../../pixels/sky/themes';
import { paintWorld } from '../../pixels/sky/worlds';
import { FIRE_TICKS, arrival, voyageAt, type Voyage } from '../voyage';

/** The height at which the ship is as large as in the game. */
const SHIP_HEIGHT = 70;
/** From the Earth's middle, and the Moon's own radius, all in the Earth's radii. */
const MOON_PLACE = { right: -1.45, down: -0.42, radius: 0.17 };
const WRECK_TURN = -1 / 32;
const STAR_SPEED = 3;
const DIMMED = tintOf(rampThrough(5, 0x060818, 0x142048), 0, 2.5);

/** Paints the way home, and keeps the Earth for as long as it has one size. */
export class PixelVoyage {
  private readonly surface = new Surface();
  private readonly sky = new Memo<PixelSky>();
  private readonly worlds = new Memo<Bitmap[]>();

  /** The epilogue takes the area's last lines, where the sky is dimmed for it. `time` is in ticks. */
  draw(frame: Frame, area: Rect, captionLines: number, time: number): void {
    const bitmap = this.surface.begin(frame, area);
    const sky = pixelsIn({ width: area.width, height: area.height - captionLines });
    this.paint(bitmap, voyageAt(sky, time, PHASE_TICKS.homecoming), frame.look.isCalm, sky.height);
    bitmap.rect(0, sky.height, sky.width, bitmap.height, DIMMED);
    [OUTLINE, STEEL[5], STEEL[3], OUTLINE].forEach((colour, row) =>
      bitmap.rect(0, sky.height + row, sky.width, 1, colour),
    );
  }

  /** `height` is that of the part in which the voyage takes place. */
  paint(bitmap: Bitmap, { ship, earth, wreck, fires, steps }: Voyage, isCalm: boolean, height: number): void {
    const { width } = bitmap;
    const { x, y, radius } = earth;
    const screen = new Screen(bitmap, bitmap, Math.min(height / SHIP_HEIGHT, width / SHIP_HEIGHT / 2.5));
    const [globe, moon] = this.worlds.get([radius], () => [
      paintWorld(EARTH, radius).sprite,
      paintWorld(MOON, MOON_PLACE.radius * radius).sprite,
    ]);
    screen.showMoment(steps, 0, isCalm);
    this.sky
      .get([width, bitmap.height], () => new PixelSky(bitmap, 1, HOME_THEME))
      .paint(bitmap, STAR_SPEED * steps, 0);
    bitmap.drawCentred(moon, x + MOON_PLACE.right * radius, y + MOON_PLACE.down * radius);
    bitmap.drawCentred(globe, x, y);
    if (wreck) {
      const hulk = rimmed(CRUISER.scaled(wreck.width / CRUISER.width, { turn: WRECK_TURN }), TONES.burnt);
      bitmap.drawCentred(hulk, wreck.x + wreck.width / 2, wreck.y + wreck.height / 2);
    }
    const afar = new Screen(bitmap, bitmap, height / SHIP_HEIGHT / 2);
    afar.isCalm = isCalm;
    fires.forEach((fire, index) =>
      drawExplosion(afar, fire, (1.3 * fire.radius) / afar.scale, fire.age / FIRE_TICKS, index),
    );
    drawShip(screen, { x: ship.x + ship.width / 2 + 6 * screen.scale, y: ship.y + ship.height / 2 });
  }
}

export const cover: PixelCover = (bitmap) => new PixelVoyage().paint(bitmap, arrival(bitmap), true, bitmap.height);
