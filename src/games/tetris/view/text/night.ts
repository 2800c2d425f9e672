import type { Point, Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { attribute } from '../../../../video/attributes';
import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREY, MAGENTA, RED, WHITE, type Colour } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import type { Pane } from '../../../../video/pane';
import { TextArt } from '../../../../video/text-art';
import { drawSkyline, type Ceiling, type Palette } from './skyline';

const INKS = {
  m: attribute(GREY, BLACK),
  c: attribute(DARK_GREY, BLACK),
  f: attribute(MAGENTA, BLACK),
  s: attribute(BROWN, BLACK),
};

const MOON = new TextArt(INKS, ['▀▒▄ ', 'mmm ', '"-. '], [' ▒▒▌', ' mmm', ' ) )'], ['▄▒▀ ', 'mmm ', "_.' "]);
const CLOUD = new TextArt(
  INKS,
  ['   ░░░░    ', '   cccc    ', '   .--.    '],
  ['░░░░░░░░░░ ', 'cccccccccc ', '.-(    )-. '],
  ['  ░░░░░░░░░', '  ccccccccc', " '--------'"],
);
const SNOWFLAKE = new TextArt(INKS, [' \\ / ', ' m m '], ['- * -', 'm m m'], [' / \\ ', ' m m ']);
const ROCKET = new TextArt(INKS, ['· \\ | / ·', 'f s s s f'], ['· - ☼ - ·', 'f s f s f'], ['· / | \\ ·', 'f s s s f']);

/** The town changes every few levels. */
interface Season extends Palette {
  /** What hangs in the sky, and what is strewn over it. */
  sight: TextArt;
  specks: string;
  haze: Colour;
}

/** No other part of the picture has this character, so a star that is not hidden can be found again. */
const STAR = '∙';
const SEASONS: Season[] = [
  { stone: BLUE, domes: [BROWN, CYAN, BROWN], sight: MOON, specks: `${STAR}·`, haze: BLUE },
  { stone: BLUE, domes: [MAGENTA, BROWN, RED], sight: CLOUD, specks: `${STAR}~`, haze: MAGENTA },
  { stone: BLUE, domes: [GREY, CYAN, GREY], sight: SNOWFLAKE, specks: `${STAR}**`, haze: DARK_GREY },
  { stone: RED, domes: [BROWN, CYAN, MAGENTA], sight: ROCKET, specks: `${STAR}+`, haze: BLUE },
];
const LEVELS_PER_SEASON = 3;
const TWINKLE_TICKS = 40;
const SPECK = attribute(DARK_GREY, BLACK);
const TWINKLE = attribute(WHITE, BLACK, 'normal');

export function seasonAt(level: number): number {
  return Math.floor(level / LEVELS_PER_SEASON) % SEASONS.length;
}

function speckPlace(speck: number, { width, height }: Size): Point {
  return { x: scramble(speck, 1) % width, y: scramble(speck, 2) % Math.ceil(0.7 * height) };
}

const speckCount = ({ width, height }: Size): number => (width * height) >> 6;

export function drawNight(pane: Pane, season: number, ceiling: Ceiling): void {
  const { sight, specks, haze, ...palette } = SEASONS[season];
  const { width, height } = pane;
  for (const speck of range(1, speckCount(pane))) {
    const { x, y } = speckPlace(speck, pane);
    pane.put(x, y, specks[speck % specks.length], SPECK);
  }
  const horizon = Math.round(0.72 * height);
  if (!pane.isMono && !pane.isPlain) pane.fill('░', attribute(haze, BLACK), { x: 0, y: horizon, width, height });
  const hang = (x: number, y: number): void => {
    if (range(x, x + sight.width - 1).every((column) => ceiling(column) <= y)) pane.draw(sight, x, y);
  };
  hang(width - sight.width - 1 - (width >> 6), height >> 4);
  if (sight !== MOON) hang(width >> 5, height >> 4);
  drawSkyline(pane, palette, ceiling);
}

/** A few of the stars that can be seen in a finished frame shine brighter, in turns. */
export function twinkle(frame: Frame, pane: Pane, ticks: number): void {
  if (frame.look.isCalm) return;
  const stride = 7;
  for (let speck = Math.floor(ticks / TWINKLE_TICKS) % stride; speck <= speckCount(pane); speck += stride) {
    const { x, y } = speckPlace(speck, pane);
    if (frame.glyphs[y * frame.width + x] === STAR.charCodeAt(0)) pane.put(x, y, '+', TWINKLE);
  }
}
