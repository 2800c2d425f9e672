import type { Rect } from '../../../../../core/geometry';
import { attribute, type Attribute } from '../../../../../video/attributes';
import {
  BROWN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
} from '../../../../../video/colour';
import { dotsIn } from '../../../../../video/dots';
import type { Frame } from '../../../../../video/frame';
import { ink } from '../../../../../video/ink';
import { Pane } from '../../../../../video/pane';
import { Art } from '../../../../../video/sprite';
import { TextArt, type ArtRow } from '../../../../../video/text-art';

/** One thing for a card or the shop, in both kinds. */
export interface Picture {
  blocks: Art;
  text: TextArt;
}

const INKS = {
  o: ink(0xc88800, BROWN),
  N: ink(0x9c6430, BROWN),
  n: ink(0x60381c, BROWN),
  B: ink(0x4080f8, LIGHT_BLUE),
  G: ink(0x50e070, LIGHT_GREEN),
  P: ink(0xf890c0, PINK),
  M: ink(0x787090, GREY),
};

/** By the letters of the inks. */
const ATTRIBUTES: Record<string, Attribute> = {
  Y: attribute(YELLOW),
  W: attribute(WHITE),
  e: attribute(GREY),
  N: attribute(BROWN),
  R: attribute(LIGHT_RED),
  C: attribute(LIGHT_CYAN),
  P: attribute(PINK),
};

/** Each line of `characters` is ASCII, with a letter after it that names its colour. */
export function picture(pixels: string, ...characters: [glyphs: string, colour: string][]): Picture {
  const rows = characters.map(([glyphs, colour]): ArtRow => [glyphs, glyphs.replace(/\S/g, colour)]);
  return { blocks: new Art(INKS, pixels), text: new TextArt(ATTRIBUTES, ...rows) };
}

/** In blocks it fills some cells. In characters it has one size, and stands in the middle of their lowest line. */
export function drawPicture(frame: Frame, { blocks, text }: Picture, cells: Rect): void {
  if (frame.look.kind === 'text')
    return new Pane(frame, cells).draw(text, (cells.width - text.width) >> 1, cells.height - text.height);
  const canvas = frame.canvasFor(cells);
  canvas.draw(blocks, { x: 0, y: 0, ...dotsIn(cells) }, frame.look.colours);
  frame.addLayer(canvas, cells.x, cells.y);
}
