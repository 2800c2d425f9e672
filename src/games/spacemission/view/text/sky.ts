import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { clamp, range, wrap } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { attribute } from '../../../../video/attributes';
import { drawDesktop } from '../../../../video/boxes';
import { BLACK, BLUE, DARK_GREY, GREY, type Colour } from '../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../video/dots';
import { Frame, SPACE } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { TextArt, type ArtRow } from '../../../../video/text-art';
import {
  PLANET_TOP,
  beltRocks,
  nebulaDensity,
  planetColumn,
  planetRadius,
  planetSpot,
  shiftOf,
  starLayers,
  themeOf,
} from '../scenery';

/** From dark to light. Mono has no dim colour, so there the planet is stippled, and cannot be taken for a meteor. */
const SHADED = { nebula: '  ·░', globe: '░░░▒▒', ring: ':' };
const STIPPLED = { nebula: '    ', globe: '...·:', ring: '.' };
const SPACE_ATTRIBUTE = attribute(GREY, BLACK);
const DUST = attribute(DARK_GREY);

/** Nebula, planet and belt in characters, for a pane of one size and look. */
export class TextScenery {
  private readonly nebula: TextArt;
  private readonly planet: TextArt;
  private readonly hasBelt?: boolean;

  constructor({ width, height, isMono, look }: Pane, stretch: number) {
    const { textColour, planet, hasRing, hasBelt } = themeOf(stretch);
    const glyphs = isMono || look.charset === 'ascii' ? STIPPLED : SHADED;
    const artOf = (
      columns: number,
      lines: number,
      colour: Colour,
      glyphAt: (x: number, y: number) => string,
    ): TextArt => {
      const rows = range(0, lines - 1).map((y) =>
        range(0, columns - 1)
          .map((x) => glyphAt(x, y))
          .join(''),
      );
      return new TextArt({ s: attribute(colour) }, ...rows.map((row): ArtRow => [row, row.replace(/\S/g, 's')]));
    };
    const radius = Math.max(2, planetRadius(DOTS_PER_LINE * height));
    this.hasBelt = hasBelt;
    this.nebula = artOf(
      2 * width,
      height,
      BLUE,
      (x, y) => glyphs.nebula[nebulaDensity(x / width, y / height, stretch)],
    );
    this.planet = artOf(4 * radius, radius, textColour, (x, y) => {
      const spot = planetSpot((x + 0.5) / radius - 2, (DOTS_PER_LINE * (y + 0.5)) / radius - 1, planet, hasRing);
      if (!spot) return ' ';
      return spot.isRing ? glyphs.ring : glyphs.globe[clamp(Math.floor(5 * spot.light), 0, 4)];
    });
  }

  draw(pane: Pane, steps: number): void {
    const { nebula, planet } = this;
    const shift = shiftOf('nebula', steps, pane.width) % nebula.width;
    pane.fill(' ', SPACE_ATTRIBUTE);
    pane.draw(nebula, -shift, 0);
    if (shift > pane.width) pane.draw(nebula, nebula.width - shift, 0);
    pane.draw(planet, planetColumn(steps, pane.width, planet.width), Math.round(PLANET_TOP * pane.height));
    if (this.hasBelt) for (const { x, y, width } of beltRocks(pane, steps)) pane.put(x, y, width > 1 ? ',' : '.', DUST);
  }
}

/** Stars are mere dots, and never bright in mono, so that none is taken for a shot. */
export function writeStars(pane: Pane, steps: number, isFree: (x: number, y: number) => boolean = () => true): void {
  for (const { count, fg, shift } of starLayers(pane, steps)) {
    const style = attribute(fg, BLACK, 'normal');
    for (let star = 0; star < count; star++) {
      const bits = scramble(star, count + fg);
      const x = Math.floor(wrap((bits >>> 12) / 16 - shift, pane.width));
      const y = bits % pane.height;
      if (isFree(x, y)) pane.put(x, y, '·', style);
    }
  }
}

/** The moving sky in an area of a frame. It keeps its scenery, and draws that anew only when some of it has moved. */
export class TextSky {
  private readonly scenery = new Memo<TextScenery>();
  private readonly backdrop = new Memo<Frame>();

  /** It takes the area's whole lines, and has the desktop on both sides. */
  draw(frame: Frame, area: Rect, stretch: number, steps: number): void {
    const { width, look } = frame;
    const pane = new Pane(frame, area);
    const scenery = this.scenery.get([area.width, area.height, look, stretch], () => new TextScenery(pane, stretch));
    const shifts = (['nebula', 'planet', 'belt'] as const).map((layer) => shiftOf(layer, steps, area.width));
    const backdrop = this.backdrop.get([scenery, width, area.x, ...shifts], () => {
      // The desktop leaves a frame's last line free.
      const lines = new Frame(width, area.height + 1, look);
      if (area.width < width) drawDesktop(lines);
      scenery.draw(new Pane(lines, { ...area, y: 0 }), steps);
      return lines;
    });
    frame.copy(backdrop, area.y, area.height);
    writeStars(pane, steps, (x, y) => backdrop.glyphs[y * width + area.x + x] === SPACE);
  }
}
