import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { range } from '../../../../core/numbers';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, BLUE, GREEN, GREY, LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN, WHITE } from '../../../../video/colour';
import { DOTS_PER_LINE, dotsIn, lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { TextArt, type ArtRow } from '../../../../video/text-art';
import type { TextCover } from '../../../view';
import { blastProgress, flamePhase } from '../effects';
import { writeExplosion, writeShip } from '../text/fire';
import { MOTHERSHIP } from '../text/foes';
import { writeStars } from '../text/sky';
import { FIRE_TICKS, arrival, earthSpot, type Ground, type Voyage } from './voyage';

/** By night and by day. */
const GROUNDS: Record<Ground, { glyphs: string; style: Attribute }> = {
  air: { glyphs: '░▒', style: attribute(LIGHT_CYAN, BLUE, 'normal') },
  sea: { glyphs: '~≈', style: attribute(LIGHT_BLUE, BLUE, 'normal') },
  land: { glyphs: '░▒', style: attribute(LIGHT_GREEN, GREEN) },
  cloud: { glyphs: '▒▓', style: attribute(WHITE, BLUE) },
};
/** A ground's initial names its attribute. */
const STYLES = Object.fromEntries(Object.entries(GROUNDS).map(([ground, { style }]) => [ground[0], style]));
const ASHES = attribute(GREY, BLACK);

function earthArt(radius: number): TextArt {
  const rows = range(0, radius - 1).map((y): ArtRow => {
    const down = (DOTS_PER_LINE * (y + 0.5)) / radius - 1;
    const spots = range(0, 2 * radius - 1).map((x) => earthSpot((x + 0.5) / radius - 1, down));
    const glyphs = spots.map((spot) => (spot ? GROUNDS[spot.ground].glyphs[Math.round(spot.light)] : ' '));
    return [glyphs.join(''), spots.map((spot) => spot?.ground[0] ?? ' ').join('')];
  });
  return new TextArt(STYLES, ...rows);
}

function inCells({ x, y, width, height }: Rect): Rect {
  return { x, y: y / DOTS_PER_LINE, width, height: height / DOTS_PER_LINE };
}

/** Writes the way home, and keeps the Earth for as long as it has one size. */
export class VoyageWriter {
  private readonly earth = new Memo<TextArt>();

  write(pane: Pane, { ship, earth, wreck, fires, steps }: Voyage): void {
    const { look } = pane;
    const globe = this.earth.get([earth.radius], () => earthArt(earth.radius));
    pane.fill(' ', ASHES);
    writeStars(pane, steps);
    pane.draw(globe, earth.x - earth.radius, lineAt(earth.y - earth.radius));
    if (wreck) MOTHERSHIP.draw(pane, inCells(wreck), ASHES);
    for (const { x, y, radius, age } of fires)
      writeExplosion(pane, { x, y: y / DOTS_PER_LINE }, radius, blastProgress({ age, steps: FIRE_TICKS }, look));
    writeShip(pane, inCells(ship), flamePhase(steps, look));
  }
}

export const cover: TextCover = (pane) => new VoyageWriter().write(pane, arrival(dotsIn(pane)));
