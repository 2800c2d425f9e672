// In the overview and in a shifted view, the ground is dark beyond `edge`, the column at which a player's screen ends.

import { range } from '../../../core/numbers';
import { t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import type { Canvas } from '../../../video/canvas';
import { attribute } from '../../../video/attributes';
import { BLACK, BLUE, GREEN, GREY, LIGHT_CYAN } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { darkInk, ink } from '../../../video/ink';
import type { ColourMode } from '../../../video/look';
import type { Pane } from '../../../video/pane';
import { GRASS_ROW, HOME_ROW } from '../rules/world';
import { lineOfRow, type Layout } from '../view/layout';
import { cellsOfRow } from '../view/text/layout';
import { strew, texture } from '../view/text/terrain';

type Ground = 'water' | 'lawn' | 'road';

const INKS = { water: darkInk(0x0c2058, BLACK), lawn: darkInk(0x102c14, BLACK), road: darkInk(0x101014, BLACK) };
const EDGE_INK = ink(0x80e8f0, LIGHT_CYAN);
const TEXTURES = {
  water: texture('~'.padEnd(24), BLUE, BLACK),
  lawn: texture('"'.padEnd(8), GREEN, BLACK),
  road: texture(' ', GREY, BLACK),
};
const EDGE = attribute(LIGHT_CYAN, BLACK);

function groundOf(row: number): Ground {
  if ([0, GRASS_ROW, HOME_ROW].includes(row)) return 'lawn';
  return row < GRASS_ROW ? 'road' : 'water';
}

export function paintOffScreen(canvas: Canvas, { rows }: Layout, edge: number, colours: ColourMode): void {
  canvas.rect(edge, 0, canvas.width - edge, canvas.height, INKS.lawn[colours]);
  rows.forEach(({ top, height }, row) =>
    canvas.rect(edge, top, canvas.width - edge, height, INKS[groundOf(row)][colours]),
  );
  canvas.rect(edge, 0, 0.5, canvas.height, EDGE_INK[colours]);
}

export function writeOffScreen(pane: Pane, layout: Layout, edge: number): void {
  for (const row of range(0, HOME_ROW))
    strew(pane, { ...cellsOfRow(layout, row), x: edge, width: pane.width - edge }, TEXTURES[groundOf(row)]);
  pane.fill('│', EDGE, { x: edge, y: 0, width: 1, height: pane.height });
}

/** Names both parts on the grass, where they have room. */
export function labelOverview(frame: Frame, layout: Layout, edge: number): void {
  const { area } = layout;
  const line = lineOfRow(layout, GRASS_ROW);
  const label = (words: string, from: number, to: number, fg: number): void => {
    if (textWidth(words) < to - from) frame.centred(line, words, { fg, bg: BLACK }, area.x + (from + to + 1) / 2);
  };
  label(` ◄ ${t('What a player sees')} ► `, 0, edge, LIGHT_CYAN);
  label(` ${t('Off screen')} `, edge, area.width, GREY);
}
