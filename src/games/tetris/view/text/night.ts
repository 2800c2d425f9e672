import type { Point, Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { attribute } from '../../../../video/attributes';
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  MAGENTA,
  RED,
  WHITE,
  type Colour,
} from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import type { Pane } from '../../../../video/pane';
import { TextArt } from '../../../../video/text-art';
import type { Place, Stage } from '../journey';
import { drawSkyline, type Ceiling, type Palette } from './skyline';
import { drawStrait } from './strait';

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
const SUN = new TextArt(
  INKS,
  ['\\  |  /', 's  s  s'],
  ['- ▄█▄ -', 's sss s', '- .-. -'],
  ['═▐███▌═', 'sssssss', '=(   )='],
);
const BALLOON = new TextArt(
  INKS,
  ['▄▒█▒▄', 'fmfmf', '.-"-.'],
  ['▀▒█▒▀', 'fmfmf', '(_|_)'],
  [' \\ / ', ' c c '],
  ['  ■  ', '  s  ', '  U  '],
);
const SNOWFLAKE = new TextArt(INKS, [' \\ / ', ' m m '], ['- * -', 'm m m'], [' / \\ ', ' m m ']);
const ROCKET = new TextArt(INKS, ['· \\ | / ·', 'f s s s f'], ['· - ☼ - ·', 'f s f s f'], ['· / | \\ ·', 'f s s s f']);

/** How a stage of the journey looks in characters. */
interface Season extends Palette {
  /** What hangs in the sky, and what is strewn over it. */
  sight: TextArt;
  specks: string;
  haze: Colour;
}

/** No other part of the picture has this character, so a star that is not hidden can be found again. */
const STAR = '∙';
const SEASONS: Record<Stage, Season> = {
  night: { stone: BLUE, domes: [BROWN, CYAN, BROWN], sight: MOON, specks: `${STAR}·`, haze: BLUE },
  dawn: { stone: BLUE, domes: [RED, BROWN, MAGENTA], sight: SUN, specks: 'v  ', haze: RED },
  summer: { stone: BROWN, domes: [CYAN, GREEN, RED], sight: BALLOON, specks: '~ ', haze: GREEN },
  storm: { stone: BLUE, domes: [MAGENTA, GREEN, CYAN], sight: CLOUD, specks: '/', haze: DARK_GREY },
  winter: { stone: BLUE, domes: [GREY, CYAN, GREY], sight: SNOWFLAKE, specks: `${STAR}**`, haze: CYAN },
  festival: { stone: RED, domes: [BROWN, CYAN, MAGENTA], sight: ROCKET, specks: `${STAR}+`, haze: MAGENTA },
};
const TWINKLE_TICKS = 40;
const SPECK = attribute(DARK_GREY, BLACK);
const TWINKLE = attribute(WHITE, BLACK, 'normal');

function speckPlace(speck: number, { width, height }: Size): Point {
  return { x: scramble(speck, 1) % width, y: scramble(speck, 2) % Math.ceil(0.7 * height) };
}

const speckCount = ({ width, height }: Size): number => (width * height) >> 6;

export function drawNight(pane: Pane, place: Place, stage: Stage, ceiling: Ceiling): void {
  const { sight, specks, haze, ...palette } = SEASONS[stage];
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
  const isOnlyOne = place === 'town' && (sight === MOON || sight === SUN);
  if (!isOnlyOne) hang(1 + (width >> 6), height >> 4);
  if (place === 'strait') drawStrait(pane, palette, ceiling);
  else drawSkyline(pane, palette, ceiling);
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
